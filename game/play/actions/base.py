"""What an action is."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.cards import InputError
from ...sheets import menus
from ..stage import Stage


class Request(NamedTuple):
    argument: str
    fields: dict[str, str]


Action = Callable[[Stage, Request], None]


class Actions(dict[str, Action]):
    def add(self, function: Action) -> Action:
        """A decorator. The action's name is the function's, less any underscores at its ends."""
        self[function.__name__.strip("_")] = function
        return function


def complain(stage: Stage, title: str, error: InputError) -> None:
    sheet = menus.message(title, str(error))
    stage.sheet = lambda: sheet
