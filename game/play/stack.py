"""Where the player is: a stack of screens, with Home at the bottom."""

from collections.abc import Callable
from dataclasses import dataclass

from ..journal.resume import read_screen, write_screen
from ..ui import screens
from ..ui.blocks import Sheet
from ..ui.screens import Screen, TableScreen

MAX_DEPTH = 30  # Each level takes an entry of the browser's history, which holds only 50.


@dataclass(frozen=True)
class Dialog:
    """A menu, a question or a message. Unlike a screen, it does not outlast a reload."""

    make: Callable[[], Sheet]  # called for every frame that needs it, so the sheet is never stale


Level = Screen | Dialog
Stack = tuple[Level, ...]

HOME: Stack = (screens.Home(),)


def table_of(stack: Stack) -> TableScreen | None:
    """The topmost screen that has cards, which the table shows under any sheets."""
    return next((level for level in reversed(stack) if isinstance(level, TableScreen)), None)


def opened(stack: Stack, level: Level) -> Stack:
    """The stack with a level on top. Two rules keep the way back short.

    A table closes any dialogs, which were about the previous table. And the next game, the next
    puzzle or another tab takes the place of the last.
    """
    if isinstance(level, TableScreen):
        stack = tuple(each for each in stack if not isinstance(each, Dialog))
    if isinstance(level, screens.Game | screens.Puzzle):
        while isinstance(stack[-1], TableScreen):
            stack = stack[:-1]
    elif isinstance(level, screens.Progress | screens.Trail) and type(stack[-1]) is type(level):
        stack = stack[:-1]
    if level in stack[-2:]:  # Opening the screen below this one is the same as Back.
        return stack if level == stack[-1] else stack[:-1]
    return (*HOME, *stack[1:][1 - MAX_DEPTH :], level)


def dismissed(stack: Stack) -> Stack:
    """The stack without the sheets that lie over the table, or over Home."""
    while len(stack) > 1 and not isinstance(stack[-1], TableScreen):
        stack = stack[:-1]
    return stack


def written(stack: Stack) -> str:
    """The resume point: what a reload builds its stack from."""
    return "\n".join(write_screen(level) for level in stack if not isinstance(level, Dialog))


def read(resume_point: str) -> Stack:
    return (*HOME, *filter(None, map(read_screen, resume_point.splitlines()[1:])))
