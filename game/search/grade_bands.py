"""What a list of deals must meet. Each game sets its own, which only `summit grade` reads.

A grade is defined by the casual player's mean rate over the list. A band bounds each deal's own
rate, and is set so that the mean falls well inside the definition.
"""

from typing import NamedTuple


class Band(NamedTuple):
    """The percentages of its games that the casual player may win on a deal of some grade."""

    low: int
    high: int
    batch: int  # deals to try at a time: enough to hold a few that pass


class Standard(NamedTuple):
    each: int  # deals of a grade
    bands: tuple[Band, ...] = ()  # Easy, Medium and Hard. With none, no deals are searched for.
    borrows: bool = False  # its deals are those of the original rules that the guide also wins
    rated_under: str = ""  # other rules for the casual player, if it nearly always wins under these
