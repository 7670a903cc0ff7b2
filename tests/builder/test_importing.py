"""What a module works out as it is imported is frozen in the snapshot, for a whole release."""

import subprocess
import sys

from web.builder import files, game, imports

WATCH = """
import importlib, random, sys

def watch(frame, event, called):
    changing = "today now time time_ns localtime monotonic perf_counter urandom".split()
    if event == "c_call" and called.__name__ in changing:
        if frame.f_globals["__name__"].startswith("game."):
            print(frame.f_globals["__name__"], called.__name__)

chance = random.getstate()
sys.setprofile(watch)
for name in sys.argv[1:]:
    importlib.import_module(name)
if random.getstate() != chance:
    print("random")
"""


def test_no_module_reads_the_clock_or_takes_a_chance_as_it_is_imported():
    names = {imports.module_name(path) for path in game.code()[0]} - {"game.host.page_start"}
    command = [sys.executable, "-c", WATCH, *(n for n in names if not n.startswith("game.view"))]
    assert subprocess.check_output(command, cwd=files.PROJECT, text=True) == ""
