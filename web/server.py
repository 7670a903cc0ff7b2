"""A plain file server for this machine only."""

import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    # Fixed here, because Windows' registry often calls scripts text/plain.
    extensions_map = {  # noqa: RUF012 (the base class declares it)
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed or reloaded during a download
            super().handle()

    def log_message(self, *_: object) -> None:
        """Keep quiet."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for dozens of files at once
    allow_reuse_address = os.name != "nt"  # On Windows this option would share a busy port.

    def __init__(self, folder: Path, port: int = 0, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, directory=str(folder)))
        self.url = f"http://localhost:{self.server_port}/"
