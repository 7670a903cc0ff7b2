"""The shipped deals, each of which the guide wins. `summit grade` writes the files that this reads.

RULES.txt has a row for each deal: its number, its grade, the percentages of their games that the
casual and the careful player win, and for each aim the Demo's score, moves and shuffles, as in
`617 easy 62/91 score=74/49/0`. A house rule's list has only the casual player's percentage.
RULES.lines.txt has the number and a winning line. It is far bigger, so it is read only on demand.
"""

from functools import cache

from ..core.files import ASSETS
from ..core.result import Result
from ..core.ruleset import Ruleset
from ..core.words import _
from .catalogue import PRESETS

GRADES = ("easy", "medium", "hard")
FOLDER = ASSETS / "deals"


@cache
def _rows(name: str) -> dict[int, str]:
    """The rest of each row of a file, by the deal number that begins it."""
    rows = (row.split(" ", 1) for row in (FOLDER / name).read_text("utf-8").splitlines())
    return {int(number): rest for number, rest in rows}


def _index(rules: Ruleset) -> dict[int, str]:
    return _rows(f"{rules.key}.txt")


@cache
def numbers(rules: Ruleset, grade: str) -> tuple[int, ...]:
    """A grade's deals, in the order in which to offer them: Easy has its most forgiving first."""
    return tuple(number for number, rest in _index(rules).items() if rest.startswith(f"{grade} "))


def grade_of(rules: Ruleset, number: int) -> str | None:
    rest = _index(rules).get(number)
    return rest.split()[0] if rest else None


def casual_rate(rules: Ruleset, number: int) -> int:
    """The percentage of its games on a listed deal that the casual player wins."""
    return read_rates(_index(rules)[number].split()[1])[0]


def rates(rules: Ruleset, number: int) -> tuple[int, int] | None:
    """The percentages that the casual and the careful player win: in Montana, in three shuffles.

    Only the listed deals of the original rules have both.
    """
    rest = _index(rules).get(number)
    found = read_rates(rest.split()[1]) if rest else ()
    return found if len(found) == 2 else None


def read_rates(word: str) -> tuple[int, ...]:
    return tuple(map(int, word.split("/")))


def description(rules: Ruleset, grade: str) -> str:
    """What a grade means under these rules, as a label with no full stop."""
    return _(PRESETS[rules.key].grades[grade])


def pars(rules: Ruleset, number: int) -> dict[str, Result]:
    """The Demo's best result on a listed deal, by aim. An unlisted deal has none."""
    return read_pars(_index(rules).get(number, "").split()[2:])


def par(rules: Ruleset, number: int) -> int | None:
    """Par as one figure: Montana's fewest moves, or else the score."""
    results = pars(rules, number)
    if "moves" in results:
        return results["moves"].moves
    return results["score"].score if results else None


def read_pars(words: list[str]) -> dict[str, Result]:
    found = {}
    for word in words:
        aim, score, moves, shuffles = word.replace("=", "/").split("/")
        found[aim] = Result(True, int(score), int(moves), int(shuffles))
    return found


def line(rules: Ruleset, number: int) -> tuple[str, ...] | None:
    """Moves that win a listed deal. Under Montana's house rules they may include shuffles."""
    if number not in _index(rules):
        return None
    return tuple(_rows(f"{rules.key}.lines.txt")[number].split())
