"""The files at fixed addresses, which name all the others: the page, its worker and manifest."""

import base64
import hashlib
import json
import re
from html import escape

from . import files
from .files import Files
from .steps import BuildError

ENTRIES = ("index.html", "sw.js")  # they name the other files, and are not in their own list
DECLARATION = "const RELEASE = "
LARGE = (".wasm", ".zip", ".mjs", ".ttf", "lock.json")  # the progress bar counts these
SECOND_WAVE = (".apk.zip", "pygame.zip")  # these download while the interpreter starts
PICTURES = "pictures"


def address(typed: str) -> str:
    """Where the site will be published, ending in a slash; or nothing, if that is not known."""
    if not (url := typed.strip()):
        return ""
    if not re.fullmatch(r"https?://[^/\s?#]+[^\s?#]*", url, re.IGNORECASE):
        raise BuildError(f"“{typed}” is not a site's address, such as https://example.org/summit/.")
    return url.removesuffix("index.html").removesuffix("/") + "/"


def build(
    page: bytes, site: Files, folders: dict[str, str], url: str, languages: dict[str, object]
) -> Files:
    pictures = files.under(PICTURES, files.read(files.PROJECT / "web" / PICTURES))
    shell = files.read(files.PROJECT / "web/shell")
    manifest = {"manifest.webmanifest": _with_shortcuts(shell["manifest.webmanifest"])}
    site = site | manifest
    version = files.fingerprint(site | shell | {"languages": repr(languages).encode()})
    large = [name for name in site if name.endswith(LARGE)]
    large.sort(key=lambda name: -len(site[name]))  # the longest download starts first
    plan = {
        **folders,
        **languages,
        "version": version,
        "sizes": {name: len(site[name]) for name in large},
        "firstWave": [name for name in large if not name.endswith(SECOND_WAVE)],
    }
    index = _fill(
        page,
        **folders,
        url=escape(url),
        plan=json.dumps(plan, ensure_ascii=False).replace("<", r"\u003c"),  # it is in a <script>
        style=_fill(shell["loading.css"], **folders).decode(),
        script=shell["loading.js"].decode(),
    )
    digests = {name: _integrity(site[name]) for name in sorted(site)}
    release = json.dumps(
        {
            "version": version,
            "runtime": folders["runtime"],
            "files": digests,
            "online": sorted(pictures),  # listed only so that the next build may replace them
        }
    )
    return {
        **pictures,
        "index.html": index,
        **manifest,
        "sw.js": f"{DECLARATION}{release};\n\n".encode() + shell["sw.js"],
    }


def _with_shortcuts(manifest: bytes) -> bytes:
    """Add a shortcut to each game. The catalogue is read as text: the builder imports no game."""
    app, catalogue = json.loads(manifest), files.PROJECT / "game/games/catalogue.py"
    app["shortcuts"] = [
        {"name": game.capitalize(), "url": f"./#{game}", "icons": app["icons"][:1]}
        for game in re.findall(r"(\w+)\.GAME\b", catalogue.read_text("utf-8"))
    ]
    return json.dumps(app).encode()


def _fill(template: bytes, **values: str) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template.decode()).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
