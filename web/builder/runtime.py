"""The part of the site that rarely changes: Pyodide, its library and pygame-ce."""

import json
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from . import files, library, tools
from .cache import cached
from .steps import say

AS_THEY_ARE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
# `import pygame` does without these. The default font and icon go too, since the game has its
# own; and so does pkgdata, which would import three slow modules to find them.
UNUSED_PYGAME = """*.dist-info/* *.pyi *.h *.ico *.icns *.ttf *.bmp */meson.build */py.typed
    pygame/__briefcase/* pygame/__pyinstaller/* pygame/docs/* pygame/examples/* pygame/tests/*
    pygame/_audio.py pygame/_sdl3_mixer.py pygame/_debug.py pygame/*camera*.py pygame/midi.py
    pygame/macosx.py pygame/ftfont.py pygame/pkgdata.py pygame/sndarray.py
    pygame/surfarray.py pygame/sprite.py pygame/_sprite.py""".split()


def build(pygame_folder: Path, game_imports: Iterable[str]) -> files.Files:
    pygame = {
        path: content
        for path, content in files.read(pygame_folder / "packages").items()
        if not any(fnmatch(path, pattern) for pattern in UNUSED_PYGAME)
    }
    pyodide = tools.pyodide()
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        **{name: (pyodide / name).read_bytes() for name in AS_THEY_ARE},
        "pyodide-lock.json": json.dumps({"info": lock["info"], "packages": {}}).encode(),
        "python_stdlib.zip": _compiled("python_stdlib.zip", library.pruned(game_imports, pygame)),
        "pygame.zip": _compiled("pygame.zip", pygame),
    }


def _compiled(name: str, source: files.Files) -> bytes:
    def make(folder: Path) -> None:
        say(f"Compiling the bytecode of {name}")
        (folder / name).write_bytes(files.zipped_tightly(files.as_bytecode(source)))

    recipe = (name, files.fingerprint(source), tools.python(), files.BYTECODE_SETTINGS)
    return (cached("bytecode", recipe, make) / name).read_bytes()
