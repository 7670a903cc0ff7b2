"""licences.txt: the terms of everything that the site carries."""

import json
from importlib import metadata
from pathlib import Path

from . import files, fonts, page, tools
from .steps import run

PREFACE = f"""\
Summit Solitaire is made with the free software below.

Pyodide {tools.PYODIDE}, whose source is at https://github.com/pyodide/pyodide, is CPython built
with Emscripten and musl, and has zlib, bzip2, libffi, Expat and libmpdec linked in: see
https://docs.python.org/3/license.html. Its standard library is here in part, as bytecode.

pygame-ce, whose source is at https://github.com/pygame-community/pygame-ce, is the separate file
pygame.zip, with SDL and FreeType linked in. You may replace it with a build of your own.

Portions of this software are copyright The FreeType Project (https://freetype.org). All rights
reserved.
"""

# Pyodide's npm package has no licence files. These are the same two texts, from the build's tools.
FIND_TEXTS = """
import json, pathlib, sysconfig
from importlib.metadata import distribution
print(json.dumps({
    "Pyodide": distribution("pyodide-build").read_text("licenses/LICENSE"),
    "Python": pathlib.Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8"),
}))
"""


def text(pygame_folder: Path) -> bytes:
    found = run(tools.python(), "-c", FIND_TEXTS, failure="Could not find Python's licence.")
    libraries = files.read(pygame_folder / "licences")
    sections = {
        "Summit Solitaire": _own(),
        "Barlow": fonts.licence(),
        **{name: (path / "LICENSE").read_text("utf-8") for name, path in page.libraries().items()},
        **json.loads(found),
        **{name: libraries[name].decode(errors="replace") for name in sorted(libraries)},
    }
    parts = [f"{name}\n{'=' * len(name)}\n\n{terms.strip()}\n" for name, terms in sections.items()]
    return "\n\n".join([PREFACE, *parts]).encode("utf-8-sig")  # file servers name no charset


def _own() -> str:
    in_checkout = files.PROJECT / "LICENSE"
    if in_checkout.exists():
        return in_checkout.read_text("utf-8")
    return metadata.distribution("summit-solitaire").read_text("licenses/LICENSE") or ""
