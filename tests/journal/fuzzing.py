"""Spoiling documents, and then using whatever was made of them."""

from datetime import date

from hypothesis import strategies as st

from game.games.catalogue import RULESETS
from game.sheets import history, home, progress
from game.ui.screens import Progress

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
    journal = tab.journal
    views = [Progress("calendar", day=date(2026, 12, 1)), Progress("history")]
    views += [Progress(at, rules) for at in ("statistics", "scores") for rules in RULESETS]
    sheets = [home.home(journal), *map(history.one_game, journal.history())]
    sheets += [progress.progress(journal, view, RULESETS["mountain"], "") for view in views]
    assert all(sheet.blocks for sheet in sheets)
