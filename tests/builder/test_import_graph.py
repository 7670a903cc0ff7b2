"""The site ships what the game can import, and nothing else."""

import re

import pytest

from web.builder import game, imports, library
from web.builder.steps import BuildError


def reached(source, **options):
    modules = {"app/main.py": source, "app/solvers/a.py": "import heapq", "app/other.py": ""}
    graph = imports.graph({path: text.encode() for path, text in modules.items()})
    return imports.reach(graph, ["app.main"], **options)


@pytest.mark.parametrize(
    "source",
    [
        "import heapq",
        "from heapq import heappush",
        "from .solvers import a",
        "from .solvers.a import *",
        "class A:\n def f(self):\n  import heapq",
        "import_module('heapq')",
        "if TYPE_CHECKING:\n pass\nelse:\n import heapq",
    ],
)
def test_every_way_of_importing_is_followed(source):
    assert "heapq" in reached(source)
    assert "app.other" not in reached(source)


@pytest.mark.parametrize("test", ["TYPE_CHECKING", '__name__ == "__main__"'])
def test_imports_that_never_run_are_not_followed(test):
    assert "heapq" not in reached(f"if {test}:\n import heapq")


def test_only_an_optional_import_can_be_passed_over():
    source = "import csv\ndef f():\n import csv, heapq"
    assert reached(source, follow_optional=lambda name: False) == {"app", "app.main", "csv"}


def test_the_solvers_ship_and_the_desktop_does_not():
    code, outside = game.code()
    assert {"game/games/montana/computer/solver.py", "game/games/pyramid/rules.py"} <= code.keys()
    assert not [path for path in code if re.search("/(desktop|window|canvas|commands)", path)]
    assert not {"argparse", "platformdirs"} & outside


@pytest.mark.usefixtures("site")
def test_a_new_import_brings_its_module_and_what_that_needs():
    before, after = library.pruned([], {}), library.pruned(["statistics"], {})
    assert {"statistics.py", "fractions.py", "numbers.py"} <= after.keys() - before.keys()


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize("name", ["platformdirs", "sqlite3"])
def test_an_import_that_the_browser_lacks_stops_the_build(name):
    with pytest.raises(BuildError, match=f"The game imports {name}"):
        library.pruned([name], {})
