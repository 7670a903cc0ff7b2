"""A first visit over a real link: its time on a phone's network, and the bytes that it costs."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from web.builder import files
from web.builder.site import gzipped_size

from .driver import HAS_SNAPSHOT, serve, wait_until
from .rig import Rig, Row, WithBarePage
from .starting import BARE, Start, against, in_turns, timed

LINK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}
SLOWED = 4
HOSTS = {
    "with validators": {"Cache-Control": "max-age=0", "ETag": '"unchanged"'},
    "cached for ever, no validators": {"Cache-Control": "max-age=31536000, immutable"},
    "no caching headers": {},
}


def throttled(rig: Rig) -> Iterator[Row]:
    with _compressing_host(rig, HOSTS["with validators"]) as (hosted, _sent):

        def first_visit(path: str) -> Start:
            with hosted.blank() as page:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", LINK)
                return timed(hosted, page, path, SLOWED)

        paths = {"Home": "", "a table": "#montana/617", BARE: rig.bare}
        took = in_turns({name: partial(first_visit, path) for name, path in paths.items()})
    for screen in ("Home", "a table"):
        yield f"first visit at 9 Mbit/s, slowed, {screen}", against(took, screen, BARE)


def traffic(rig: Rig) -> Iterator[Row]:
    """From a clean profile until the offline copy and the snapshot are both complete."""
    size = gzipped_size(files.read(rig.site))
    for name, headers in HOSTS.items():
        with _compressing_host(rig, headers) as (hosted, sent), TemporaryDirectory() as folder:
            with hosted.profile(Path(folder), service_workers="allow") as page:
                hosted.open(page, "#montana/617")
                wait_until(page, HAS_SNAPSHOT)
            yield f"bytes sent, {name}", f"{sum(sent) / size:.3f}× the site's size"


@contextmanager
def _compressing_host(rig: Rig, headers: dict[str, str]) -> Iterator[tuple[Rig, list[int]]]:
    """The site on a host that gzips every file, and the sizes of the bodies that it has sent."""
    sent: list[int] = []

    class Host(WithBarePage):
        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            if not file.is_file():
                self.send_error(404)
                return
            unchanged = "If-None-Match" in self.headers
            body = b"" if unchanged else _gzipped(file)
            self.send_response(304 if unchanged else 200)
            content = {"Content-Type": self.guess_type(file), "Content-Encoding": "gzip"}
            for name, value in (content | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
            sent.append(len(body))

    for name in files.read(rig.site):  # Compress them all now, so that no timed visit pays for it.
        _gzipped(rig.site / name)
    with serve(rig.site, Host) as url:
        yield rig._replace(url=url), sent


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)
