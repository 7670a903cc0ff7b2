"""The player's choices."""

from typing import NamedTuple

KINDS = ("easy", "medium", "hard", "random", "daily")
SYSTEM = "system"  # a choice that is left to the device
THEMES = (SYSTEM, "light", "dark")
TIMER_SECONDS = {"slow": 6, "medium": 4, "fast": 2}


class Settings(NamedTuple):
    name: str = ""  # the name that goes on high scores
    asked: bool = False  # the player has been asked for a name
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
    felt: bool = False  # a plain felt table in place of the landscapes
    timer: bool = False
    speed: str = "medium"
    aim: str = ""  # what hints and the Demo play for, in a game with several tables of scores
    warned: bool = False  # the player has been told what help does to a game's record
    install_offered: bool = False
    trail: str = ""  # the game whose puzzles Home continues
    offered: str = ""  # space-separated keys of the rules whose lesson was taken or declined


# Fields that the game sets for itself. An import does not count them as changed settings.
NOT_CHOSEN = {"asked", "warned", "install_offered", "trail", "offered"}
