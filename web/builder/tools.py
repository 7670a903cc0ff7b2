"""What every build needs from the registries: Pyodide, a Python of its version, and tools."""

import sys
from functools import partial
from pathlib import Path

from . import machine
from .cache import cached
from .steps import RETRY, need, run, say

PYODIDE = "0.29.5"
PYTHON = "3.13"  # Pyodide's own, because bytecode and C headers differ between versions
CONDA_PYTHON = "python=3.13.16"  # pinned, since a new release would change the runtime's hash
PYTHON_TOOLS = ("pygbag==0.9.3", "pyodide-build==0.39.2", "unearth", "deflate==0.9.0")
ESBUILD = "esbuild@0.28.2"

DESCRIBE = """
import { loadPyodide } from "pyodide";
const py = await loadPyodide();
console.log(py.runPython(`
import sys
modules = {"booted": sorted(sys.modules), "builtin": sys.builtin_module_names}
modules["frozen"] = [
    name for name, module in sys.modules.items()
    if getattr(module.__spec__, "origin", None) == "frozen"
]
import json, sysconfig
json.dumps({"config": sysconfig.get_config_vars(), **modules})
`));
"""


def conda_install(folder: Path, *packages: str) -> None:
    run(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", folder),
        *("--override-channels", "--channel", "conda-forge", *packages),
        failure=f"Could not install {' '.join(packages)} from conda-forge. {RETRY}",
    )


def npm_install(folder: Path, package: str) -> None:
    (folder / "package.json").write_text("{}", "utf-8")  # stops npm looking in parent folders
    run(
        *(need("npm"), "install", "--no-audit", "--no-fund", package),
        cwd=folder,
        failure=f"Could not install {package} with npm. {RETRY}",
    )


def pyodide() -> Path:
    """Pyodide's files, with interpreter.json: its settings, and the modules that it starts with."""
    inside = Path("node_modules", "pyodide")

    def install(folder: Path) -> None:
        node = need("node")
        say(f"Fetching Pyodide {PYODIDE}")
        npm_install(folder, f"pyodide@{PYODIDE}")
        (folder / "describe.mjs").write_text(DESCRIBE, "utf-8")
        facts = run(node, folder / "describe.mjs", failure="Pyodide needs Node.js 20 or later.")
        (folder / inside / "interpreter.json").write_text(facts, "utf-8")

    return cached("pyodide", (PYODIDE, DESCRIBE), install) / inside


def esbuild() -> Path:
    folder = cached("esbuild", ESBUILD, lambda into: npm_install(into, ESBUILD))
    return machine.this().npm_program(folder, "esbuild")


def python() -> Path:
    """A Python of Pyodide's version, with pygbag, pyodide-build and libdeflate."""
    here = machine.this()

    def install(folder: Path) -> None:
        say(f"Setting up Python {PYTHON} with pygbag and pyodide-build")
        python = here.venv_python(folder / "env")
        failure = f"Could not set up Python {PYTHON} with pygbag and pyodide-build. {RETRY}"
        if "micromamba" in here.programs:
            conda_install(folder / "conda", CONDA_PYTHON)
            run(here.conda_python(folder / "conda"), "-m", "venv", folder / "env", failure=failure)
            run(python, "-m", "pip", "install", "--quiet", *PYTHON_TOOLS, failure=failure)
        else:
            # uv takes the system's Python if that is of this version, and otherwise downloads one.
            uv = partial(run, sys.executable, "-m", "uv", cwd=folder, failure=failure)
            uv("venv", "--no-project", "--python", PYTHON, folder / "env")
            uv("pip", "install", "--python", python, *PYTHON_TOOLS)

    return here.venv_python(cached("python", (CONDA_PYTHON, PYTHON_TOOLS), install) / "env")
