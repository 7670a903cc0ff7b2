"""What the journal is made of: copies of attempts.

An attempt that is carried to another device can be played on in both places. So each device writes
only its own copy of it, with a rising revision. Merging is then a union that keeps each copy's
latest revision, and it gives the same journal however often and in whatever order it is done.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..core.result import Result

# From the worst to the best. "demo" is a game not won in which the Demo played, and "left" is one
# that format 1 counted as lost because the player left it.
Outcome = Literal["left", "demo", "lost", "assisted", "won"]
OUTCOMES: tuple[Outcome, ...] = ("left", "demo", "lost", "assisted", "won")
WINS = ("assisted", "won")

# A daily deal's marks, as bits. Any attempt that ends earns the first, and keeps the streak.
PLAYED, FINISHED, WON, MATCHED, WON_ON_REPLAY = 1, 2, 4, 8, 16

INHERITED = "v1"  # how the writer of a copy made from format 1 begins


class Ending(NamedTuple):
    """One time that an attempt ended. A loss can be undone, so there may be several."""

    outcome: Outcome
    at: int  # milliseconds since 1970, by a clock that may have been wrong
    device: str
    serial: int  # rises with each ending on that device, whatever its clock says
    score: int = 0
    moves: int = 0
    shuffles: int = 0
    millis: int = 0
    date: str = ""  # the local day
    fair: bool = False  # the score was made without help
    counts: bool = True  # in the statistics
    ranks: bool = False  # in the high scores
    marks: int = 0
    unknown: str = ""  # fields from a later release, as JSON

    @property
    def result(self) -> Result:
        return Result(self.outcome in WINS, self.score, self.moves, self.shuffles)

    @property
    def merit(self) -> tuple[int, bool, int, int, int]:
        """Higher for a better ending, and for the earlier of equals."""
        return OUTCOMES.index(self.outcome), self.fair, self.score, -self.moves, -self.at


class Copy(NamedTuple):
    id: str  # the attempt's
    writer: str  # the device, and a few digits in case it has two lines of play in one attempt
    rules: str  # a Ruleset's key
    revision: int = 0
    source: str = ""  # the version of another writer's copy that this one carried on from
    deal: int = 0  # format 1 kept results without their deal
    kind: str = ""
    day: str = ""
    began: int = 0
    touched: int = 0
    earlier: int = 0  # how many attempts at this deal came before
    retry: bool = False  # the same day's daily had been begun before
    moves: str = ""
    cursor: int = 0
    score: int = 0
    millis: int = 0
    assisted: bool = False
    demo: bool = False
    closed: bool = False  # it is won, over or given up
    given_up: bool = False
    endings: tuple[Ending, ...] = ()
    # The rest can be changed on any device, which then raises `amended` and not the revision.
    name: str = ""
    struck: bool = False  # from the high scores, by Reset Score
    deleted: bool = False
    folded: bool = False  # it is in an opening balance, and so must not be counted again
    amended: int = 0
    unknown: str = ""

    @property
    def key(self) -> tuple[str, str]:
        return self.id, self.writer

    @property
    def version(self) -> str:
        return f"{self.writer}/{self.revision}"

    @property
    def won(self) -> bool:
        return any(ending.outcome in WINS for ending in self.endings)

    def amend(self, **changes: str | bool) -> "Copy":
        changed = self._replace(**changes)  # type: ignore[arg-type]
        return self if changed == self else changed._replace(amended=self.amended + 1)


Copies = dict[tuple[str, str], Copy]


def _age(copy: Copy) -> tuple[int, int, int, Copy]:
    """Later versions are greater. The last two settle ties, and prefer a copy with its moves."""
    return copy.revision, copy.amended, len(copy.moves), copy


def merged(copies: Iterable[Copy]) -> Copies:
    """Each copy once, at its latest revision."""
    latest: Copies = {}
    for copy in copies:
        if copy.key not in latest or _age(copy) > _age(latest[copy.key]):
            latest[copy.key] = copy
    return latest


def restored(ours: Copy, theirs: Copy) -> Copy:
    """Two versions of a copy, merged for an import: whatever either still shows is shown."""
    older, latest = sorted((ours, theirs), key=_age)
    for copy in (ours, theirs):
        if latest.struck and copy.endings and not copy.struck:
            latest = latest.amend(struck=False, name=copy.name)
    return latest.amend(deleted=False, folded=latest.folded or older.folded)
