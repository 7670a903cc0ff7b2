"""A finished game's result, as it is shown on the table."""

from typing import NamedTuple

from .table import Figure, Tool


class ResultPanel(NamedTuple):
    headline: str
    stars: tuple[bool, ...] = ()  # of a daily: whether each is earned
    figures: tuple[Figure, ...] = ()  # three at most
    note: str = ""  # a sentence or two
    tools: tuple[Tool, ...] = ()  # one or two; the urgent one takes the keyboard's focus
    glad: bool = False  # the cards celebrate
