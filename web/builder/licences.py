"""licences.txt: the terms of everything that the site carries."""

import json
from importlib import metadata
from pathlib import Path

from . import files, fonts, page, tools
from .steps import BuildError, run

PREFACE = f"""\
Summit Solitaire is made with the free software below.

Pyodide {tools.PYODIDE}, whose source is at https://github.com/pyodide/pyodide, is CPython built
with Emscripten and musl, and has zlib, bzip2, libffi, Expat and libmpdec linked in: see
https://docs.python.org/3/license.html. Its standard library is here in part, as bytecode.

pygame-ce, whose source is at https://github.com/pygame-community/pygame-ce, is the separate file
pygame.zip, with SDL and FreeType linked in, and without some modules that the game does not use.
You may replace it with a build of your own.

Portions of this software are copyright The FreeType Project (https://freetype.org). All rights
reserved.
"""

# Pyodide's npm package has no licence files. The build's tools have the same two texts.
FIND_TEXTS = """
import json, sys, sysconfig
from importlib.metadata import distribution
terms = distribution("pyodide-build").read_text("licenses/LICENSE")
print(json.dumps([terms, sysconfig.get_path("stdlib"), sys.base_prefix]))
"""


def text(pygame_folder: Path) -> bytes:
    found = run(tools.python(), "-c", FIND_TEXTS, failure="Could not find Python's licence.")
    pyodide, stdlib, root = json.loads(found)
    libraries = files.read(pygame_folder / "licences")
    sections = {
        "Summit Solitaire": _own(),
        "Barlow": fonts.licence(),
        **{name: _of_library(folder) for name, folder in page.libraries().items()},
        "Pyodide": pyodide,
        "Python": of_python(Path(stdlib), Path(root)),
        **{name: libraries[name].decode(errors="replace") for name in sorted(libraries)},
    }
    parts = [f"{name}\n{'=' * len(name)}\n\n{terms.strip()}\n" for name, terms in sections.items()]
    return "\n\n".join([PREFACE, *parts]).encode("utf-8-sig")  # file servers name no charset


def of_python(stdlib: Path, root: Path) -> str:
    """Python's licence. It lies with the standard library, or on Windows in the root folder."""
    for path in (stdlib / "LICENSE.txt", root / "LICENSE_PYTHON.txt", root / "LICENSE.txt"):
        if path.exists():
            return path.read_text("utf-8")
    raise BuildError(f"The Python in {root} has no LICENSE.txt, which the site has to carry.")


def _of_library(folder: Path) -> str:
    """A JavaScript library's licence, with its NOTICE, which the Apache licence requires."""
    paths = (*folder.glob("NOTICE"), folder / "LICENSE")
    return "\n\n".join(path.read_text("utf-8") for path in paths)


def _own() -> str:
    in_checkout = files.PROJECT / "LICENSE"
    if in_checkout.exists():
        return in_checkout.read_text("utf-8")
    return metadata.distribution("summit-solitaire").read_text("licenses/LICENSE") or ""
