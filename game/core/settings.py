"""The player's choices."""

from typing import NamedTuple

KINDS = ("easy", "medium", "hard", "random", "daily")
SYSTEM = "system"  # a choice that is left to the device
THEMES = (SYSTEM, "light", "dark")
TIMER_SECONDS = {"slow": 6, "medium": 4, "fast": 2}


class Settings(NamedTuple):
    name: str = ""  # to put to high scores
    asked: bool = False  # for that name
    language: str = SYSTEM  # or a tag, such as "pt-BR"
    theme: str = SYSTEM
    sound: bool = True
    haptics: bool = True
    reduced_motion: bool = False  # the system's own setting is honoured as well
    left_handed: bool = False
    four_colour: bool = False
    mark_moves: bool = True
    mark_gaps: bool = True
    mark_wants: bool = True
    mark_fits: bool = True
    big_cards: bool | None = None  # None leaves it to the screen's shape
    large_index: bool = False
    felt: bool = False  # in place of the landscapes
    timer: bool = False
    speed: str = "medium"
    aim: str = ""  # of hints and the Demo, in a game that has several
    warned: bool = False  # of what assistance does to a game's record
    install_offered: bool = False
    trail: str = ""  # the game whose puzzles Home continues
    offered: str = ""  # the rules whose lesson has been taken or declined, with spaces between


# The game notes these for itself. A player would not call them settings.
NOT_CHOSEN = {"asked", "warned", "install_offered", "trail", "offered"}
