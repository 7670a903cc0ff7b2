"""Put the site together.

    index.html, sw.js, manifest.webmanifest, licences.txt, icons/
    pictures/       for shared links and install prompts; no part of the offline copy
    runtime-HASH/   Pyodide and pygame.zip
    app-HASH/       page/, assets/, languages/, how-to-play/ and summit.apk.zip

A folder's name changes with its content, so no cache can hand one version another's files.
"""

import gzip
import os
from pathlib import Path

from . import (
    files,
    fonts,
    game,
    how_to_play,
    icons,
    languages,
    licences,
    machine,
    output,
    page,
    runtime,
    shell,
)
from .files import Files
from .pygame_ce import compiled, published
from .steps import BuildError, need

ROUTES = {"compiled": compiled.get, "published": published.get}


def default_route() -> str:
    if chosen := os.environ.get("SUMMIT_PYGAME"):
        if chosen not in ROUTES:
            raise BuildError(f"SUMMIT_PYGAME is “{chosen}”, but must be {' or '.join(ROUTES)}.")
        return chosen
    return "published" if machine.this().obstacle_to_compiling else "compiled"


def build(
    out: Path, route: str | None = None, archive: Path | None = None, url: str | None = None
) -> Files:
    """Write the site to `out`, in place of the one that was there, and to a zip file if asked."""
    output.check(out)
    url = shell.address(url or os.environ.get("SUMMIT_URL", ""))
    for program in ("node", "npm"):
        need(program)
    site = assemble(ROUTES[route or default_route()](), url)
    output.write(out, site)
    if archive:
        files.write(archive.parent, {archive.name: files.zipped(site)})
    return site


def assemble(pygame_folder: Path, url: str) -> Files:
    code, game_imports = game.code()
    assets = files.under("assets", files.read(files.PROJECT / "assets"))
    sounds = files.only(assets, "assets/sounds/")  # which the page plays, and not pygame
    apart = sounds | files.only(assets, languages.FOLDER)
    catalogs = languages.read()
    packed = game.pack(code | {name: data for name, data in assets.items() if name not in apart})
    app = {
        **files.under("page", page.bundles()),
        **files.only(assets, "assets/art/"),
        **sounds,
        **files.under("languages", languages.compiled(catalogs)),
        **files.under("how-to-play", how_to_play.pages()),
        **files.under("assets/fonts", fonts.subsets()),
        f"{game.NAME}.apk.zip": packed.archive,
    }
    interpreter = runtime.build(pygame_folder, game_imports)
    folders = {
        "app": f"app-{files.fingerprint(app)}",
        "runtime": f"runtime-{files.fingerprint(interpreter)}",
    }
    site = {
        **files.under(folders["app"], app),
        **files.under(folders["runtime"], interpreter),
        **files.under("icons", icons.render()),
        "licences.txt": licences.text(pygame_folder),
    }
    return site | shell.build(packed.page, site, folders, url, languages.plan(catalogs))


def gzipped_size(site: Files) -> int:
    """The size of all that a player downloads, from a host that compresses every file."""
    downloaded = (site[name] for name in site if not name.startswith(f"{shell.PICTURES}/"))
    return sum(len(gzip.compress(content, 6)) for content in downloaded)
