"""The site from the real nginx, with the table of file types that its package installs."""

import socket
import subprocess
import time
from pathlib import Path

import pytest

from ..programs import lacking, need
from .hosting import DEAL, draw, wait_for_status

# Debian's own settings, but for the port and the places where nginx reads and writes.
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    include {types};
    default_type application/octet-stream;
    sendfile on; gzip on; access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port};
        root "{site}";
        location / {{ try_files $uri $uri/ =404; }}
    }}
}}
"""


@pytest.fixture
def nginx(site, tmp_path):
    program = need("nginx")
    types = Path(program).parents[2] / "etc/nginx/mime.types"  # beside usr/sbin/nginx
    if not types.exists():
        lacking("Debian's nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(types=types, port=port, site=site))
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            while not (tmp_path / "nginx.pid").exists():  # written once it listens
                assert server.poll() is None
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def test_the_game_plays_and_is_stored_for_offline(nginx, visit):
    page = visit(DEAL, url=nginx, service_workers="allow")
    assert draw(page)
    wait_for_status(page, "offline")
