"""Compile pygame-ce and its libraries into one Pyodide side module."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from .. import machine, tools
from ..cache import cached
from ..steps import BuildError, run, say
from . import recipe, sources

MODULE = f"base.cpython-{tools.PYTHON.replace('.', '')}-wasm32-emscripten.so"


def get() -> Path:
    settings = {name: value for name, value in vars(recipe).items() if name.isupper()}
    inputs = (settings, sources.SHA256, sources.LIBRARIES, tools.PYODIDE)
    return cached("pygame-compiled", inputs, _make)


def _make(folder: Path) -> None:
    if obstacle := machine.this().obstacle_to_compiling:
        raise BuildError(f"{obstacle} Build with --pygame published.")
    say("Compiling pygame-ce for the browser. This takes a minute or two, and is done only once.")
    with TemporaryDirectory(dir=folder) as scratch:  # the toolchain's 2 GB are not kept
        work = Path(scratch)
        sources.unpack(sources.pygame(), work / "pygame")
        sources.fetch_libraries(work)
        say("Fetching Emscripten")
        tools.conda_install(work / "toolchain", recipe.EMSCRIPTEN, f"python={tools.PYTHON}")
        tools.npm_install(work, recipe.BINARYEN)
        _write_headers(work)
        _cut(work)
        package = shutil.copytree(work / "pygame/src_py", folder / "packages/pygame")
        _link(work, _compile(work), package / MODULE)
        (folder / "licences").mkdir()
        for name, pattern in recipe.LICENCES.items():
            shutil.copyfile(next(work.glob(pattern)), folder / "licences" / name)


def _tool(work: Path, program: str, *arguments: str | Path) -> str:
    return run(
        work / "toolchain/bin" / program,
        *arguments,
        cwd=work,
        env={
            "PATH": f"{work}/toolchain/bin{os.pathsep}{os.environ['PATH']}",
            "EM_BINARYEN_ROOT": f"{work}/node_modules/binaryen",
        },
        failure=f"{program} failed on pygame-ce. To do without it, build with --pygame published.",
    )


def _write_headers(work: Path) -> None:
    """FreeType's list of modules, and Python's headers with Pyodide's settings for the host's."""
    headers = work / "generated/python"
    shutil.copytree(work / f"toolchain/include/python{tools.PYTHON}", headers)
    config = headers / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", config.read_text("utf-8"))))
    values = json.loads((tools.pyodide() / "interpreter.json").read_bytes())["config"]
    config.write_text("".join(f"#define {n} {values[n]}\n" for n in names if values.get(n)))
    (work / "generated/ftmodules.h").write_text(recipe.FREETYPE_MODULES, "utf-8")


def _cut(work: Path) -> None:
    for name, pattern in recipe.CUTS.items():
        lines = (work / name).read_text("utf-8").splitlines(keepends=True)
        kept = [line for line in lines if not re.search(pattern, line, re.VERBOSE)]
        (work / name).write_text("".join(kept), "utf-8")


def _c_files(work: Path, part: recipe.Part) -> list[Path]:
    return [
        file.relative_to(work)
        for pattern in part.patterns.split()
        for file in sorted(work.glob(f"{part.folder}/{pattern}.c"))
    ]


def _compile(work: Path) -> dict[recipe.Part, list[Path]]:
    """Each part's object files."""
    version = _tool(work, "python", "pygame/buildconfig/get_version.py", "--macros")
    files = {part: _c_files(work, part) for part in (recipe.PYGAME, *recipe.LIBRARIES)}

    def compile_one(job: tuple[recipe.Part, Path]) -> None:
        part, file = job
        flags = f"{recipe.COMPILE} {version} {part.flags}".split()
        _tool(work, "emcc", *flags, "-c", file, "-o", file.with_suffix(".o"))

    jobs = [(part, file) for part in files for file in files[part]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(tqdm(pool.map(compile_one, jobs), "Compiling", len(jobs), unit="file", mininterval=1))
    return {part: [file.with_suffix(".o") for file in files[part]] for part in files}


def _link(work: Path, objects: dict[recipe.Part, list[Path]], module: Path) -> None:
    say("Linking")
    # An archive, so that the linker takes only the members that pygame uses.
    _tool(work, "emar", "qcs", "libraries.a", *(o for p in recipe.LIBRARIES for o in objects[p]))
    _tool(work, "embuilder", "--pic", "build", "libhtml5")
    sysroot = Path(_tool(work, "em-config", "CACHE").strip(), "sysroot")
    archives = ("libraries.a", sysroot / "lib/wasm32-emscripten/pic/libhtml5.a")
    _tool(work, "emcc", *recipe.LINK.split(), *objects[recipe.PYGAME], *archives, "-o", module)
