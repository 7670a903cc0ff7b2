"""Spoiling documents, and then using whatever was made of them."""

from datetime import date

from hypothesis import strategies as st

from game.core.attempt import Attempt
from game.games.catalogue import RULESETS
from game.sheets import history, home, progress
from game.ui.actions import Browse

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=5,
)


def mutated(data, value):
    """The same document with one part, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 0:
        return data.draw(json_values)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = mutated(data, value[key])
    return value


def show_everything(tab):
    journal, table = tab.journal, Attempt.begin(RULESETS["mountain"], 1, "random")
    views = [Browse("calendar", day=date(2026, 12, 1)), Browse("history")]
    views += [Browse(at, rules) for at in ("statistics", "scores") for rules in RULESETS]
    sheets = [home.home(journal, table), *map(history.one_game, journal.unfinished())]
    sheets += [progress.progress(journal, view, table) for view in views]
    assert all(sheet.blocks for sheet in sheets)
