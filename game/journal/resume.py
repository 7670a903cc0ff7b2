"""Screens as JSON, for a tab or a device to resume. JSON with no "screen" field is a Game."""

from contextlib import suppress
from dataclasses import fields
from datetime import date
from typing import get_args

from ..games.catalogue import GAMES, RULESETS
from ..ui.screens import Game, Screen
from . import codec

_SCREENS = {screen.__name__: screen for screen in get_args(Screen)}
_CHECKS = codec.FIELDS | {
    "rules": codec.one_of(RULESETS),
    "game": codec.one_of(GAMES),
    "tab": codec.matches("[a-z]+"),
    **dict.fromkeys(("page", "number", "step", "stage"), codec.is_count),
}


def write_screen(screen: Screen) -> str:
    given = {name: str(v) if name == "day" else v for name, v in vars(screen).items() if v}
    return codec.dump({"screen": type(screen).__name__} | given)


def read_screen(text: object) -> Screen | None:
    """Parse a stored screen. Returns None if it is damaged, or from a later release."""
    with suppress(codec.Damaged, KeyError, TypeError):
        document = {name: value for name, value in codec.load(str(text)).items() if value}
        screen = _SCREENS[document.get("screen", Game.__name__)]
        given = codec.checked(document, {each.name: _CHECKS[each.name] for each in fields(screen)})
        if "day" in given:
            given["day"] = date.fromisoformat(given["day"])
        found: Screen = screen(**given)
        return found
    return None
