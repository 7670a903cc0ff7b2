"""The facts about this computer that decide how it builds. As a value, tests can supply others."""

import platform
import shutil
from pathlib import Path
from typing import NamedTuple

_PROGRAMS = ("apt-get", "micromamba")


class Machine(NamedTuple):
    system: str  # Linux, Darwin or Windows
    processor: str
    distribution: str = ""  # of Linux, as /etc/os-release names it
    programs: tuple[str, ...] = ()  # those of the optional ones that are on the PATH

    @property
    def obstacle_to_compiling(self) -> str | None:
        if self.distribution != "debian":
            return "Compiling pygame-ce needs Debian, for its sources of SDL."
        if self.processor != "x86_64":
            return f"conda-forge has no Emscripten for {self.processor}."
        for program in _PROGRAMS:
            if program not in self.programs:
                return f"{program} was not found."
        return None

    def conda_python(self, prefix: Path) -> Path:
        return prefix / ("python.exe" if self.system == "Windows" else "bin/python")

    def venv_python(self, venv: Path) -> Path:
        return venv / ("Scripts/python.exe" if self.system == "Windows" else "bin/python")

    def npm_program(self, prefix: Path, name: str) -> Path:
        return prefix / "node_modules/.bin" / (f"{name}.cmd" if self.system == "Windows" else name)


def this() -> Machine:
    try:
        distribution = platform.freedesktop_os_release()["ID"]
    except OSError:
        distribution = ""
    programs = tuple(program for program in _PROGRAMS if shutil.which(program))
    return Machine(platform.system(), platform.machine(), distribution, programs)
