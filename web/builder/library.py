"""Pyodide's standard library, cut down to what the site's code can import."""

import json
from collections.abc import Iterable
from pathlib import Path

from . import files, imports, tools
from .cache import cached
from .steps import BuildError, run

# What C code and the codec registry import, which no Python source shows. _strptime is left out on
# purpose: it costs 40 KB, and the game reads only ISO dates.
UNSEEN = {
    "encodings": "encodings.ascii encodings.cp437 encodings.latin_1 encodings.raw_unicode_escape "
    "encodings.unicode_escape encodings.utf_8_sig encodings.utf_16 encodings.utf_16_le",
    "sysconfig": "_sysconfigdata__emscripten_wasm32-emscripten",
}
# The library imports these only for what a game never does, such as help(), starting processes or
# running on Windows. Following those imports would bring in most of it. Each still ships if the
# game imports it, or if a module that ships cannot load without it.
RARELY_NEEDED = """_ios_support _pydatetime _pydecimal _pyrepl _threading_local argparse
    asyncio.windows_events concurrent.futures.process concurrent.futures.thread ctypes difflib
    doctest email encodings.mbcs getopt gzip hashlib http importlib.metadata importlib.readers
    locale multiprocessing pdb pickle plistlib py_compile pydoc pyodide.console pyodide.http
    rlcompleter statistics sysconfig tarfile tracemalloc unittest urllib xml""".split()


def _follow(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{package}.") for package in RARELY_NEEDED)


def _graph() -> imports.Graph:
    def read(folder: Path) -> None:
        listing = run(
            *(tools.python(), "-I", imports.__file__, tools.pyodide() / "python_stdlib.zip"),
            failure="Could not read Pyodide's standard library.",
        )
        (folder / "graph.json").write_text(listing, "utf-8")

    folder = cached("imports", (tools.PYODIDE, Path(imports.__file__).read_bytes()), read)
    graph: imports.Graph = json.loads((folder / "graph.json").read_bytes())
    for module, names in UNSEEN.items():
        graph.setdefault(module, {}).update(dict.fromkeys(names.split(), False))
    return graph


def pruned(game_imports: Iterable[str], pygame: files.Files) -> files.Files:
    """The source of each module that the interpreter, the game or pygame can reach."""
    interpreter = json.loads((tools.pyodide() / "interpreter.json").read_bytes())
    graph = _graph() | imports.graph(pygame)
    known = {*graph, *interpreter["builtin"], *interpreter["booted"], "js"}
    for name in sorted(game_imports):
        if name.partition(".")[0] not in known:
            raise BuildError(
                f"The game imports {name}, but the site has only pygame and Pyodide's standard "
                "library. Keep that import out of what main.py leads to on the site."
            )
    kept = imports.reach(graph, [*interpreter["booted"], *game_imports], _follow)
    kept -= set(interpreter["frozen"])  # the interpreter has these inside it
    library = files.unzipped(tools.pyodide() / "python_stdlib.zip")
    return {path: text for path, text in library.items() if imports.module_name(path) in kept}
