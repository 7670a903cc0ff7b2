"""The files at fixed addresses, which name all the others: the page, its worker and manifest."""

import base64
import hashlib
import json
import re

from . import files
from .files import Files

ENTRIES = ("index.html", "sw.js")  # they name the other files, and are not in their own list
DECLARATION = "const RELEASE = "


def build(site: Files, folders: dict[str, str]) -> Files:
    shell = files.read(files.PROJECT / "web/shell")
    site = site | {"manifest.webmanifest": shell["manifest.webmanifest"]}
    version = files.fingerprint(site | shell)
    large = [name for name in site if name.endswith((".wasm", ".zip"))]
    large.sort(key=lambda name: -len(site[name]))  # the longest download starts first
    plan = {
        **folders,
        "version": version,
        "sizes": {name: len(site[name]) for name in large},
    }
    index = _fill(
        shell["index.html"],
        **folders,
        plan=json.dumps(plan),
        style=_fill(shell["loading.css"], **folders).decode(),
        script=shell["loading.js"].decode(),
    )
    digests = {name: _integrity(site[name]) for name in sorted(site)}
    release = json.dumps({"version": version, "runtime": folders["runtime"], "files": digests})
    return {
        "index.html": index,
        "manifest.webmanifest": shell["manifest.webmanifest"],
        "sw.js": f"{DECLARATION}{release};\n\n".encode() + shell["sw.js"],
    }


def _fill(template: bytes, **values: str) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], template.decode()).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
