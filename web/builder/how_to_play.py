"""How each game is played, for the loading screen: the start of its help, in every language.

The words are the game's own. The builder does not import the game, so another process asks it.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from . import files
from .steps import run

# Writes TAG.json into the given folder: for each set of rules, its help as far as the examples.
EXPORT = """
import json, pathlib, sys
from game.core import words
from game.games.catalogue import RULESETS
from game.host.page_sheets import plain
from game.host.po import PoFiles
from game.sheets import menus

def opening(rules):
    sheet = plain(menus.rules(rules, keyboard=False), {})
    end = [block["type"] for block in sheet["blocks"]].index("Examples") + 1
    return {"rules": rules.key, "title": sheet["title"], "blocks": sheet["blocks"][:end]}

for translation in (words.SOURCE, *map(PoFiles().translation, PoFiles().translated())):
    words.speak(translation)
    text = json.dumps([opening(rules) for rules in RULESETS.values()], ensure_ascii=False)
    pathlib.Path(sys.argv[1], f"{translation.language}.json").write_text(text, "utf-8")
"""


def pages() -> files.Files:
    with TemporaryDirectory() as scratch:
        run(
            *(sys.executable, "-B", "-c", EXPORT, scratch),
            env={"PYTHONPATH": str(files.PROJECT)},
            cwd=Path(scratch),
            failure="Could not read the game's help.",
        )
        return files.read(Path(scratch))
