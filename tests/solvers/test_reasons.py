"""Every reason that a hint gives is checked against the position, by the rules alone."""

import pytest

from game.games.catalogue import RULESETS

from .claims import CLAIMS, holds
from .hinted import PLAYERS, guide_of, hinted_games

BY_TRIAL = "The guide tried each move on many orders of the unseen cards. None did better"
TO_THE_END = "The guide played each move out to the end. None did better"


def of_the_guide(guessing, wins_in):
    return {
        "It (?:reaches the peak|clears the pyramid|wins) in N moves": lambda n: n == wins_in,
        BY_TRIAL: lambda: guessing,
        TO_THE_END: lambda: not guessing,
    }


@pytest.mark.parametrize(("key", "aim"), PLAYERS)
def test_every_reason_is_true(key, aim):
    for steps, end in hinted_games(key, aim):
        for index, (state, (move, reason)) in enumerate(steps):
            guessing = guide_of(key).guesses(state) and bool(state.stock)
            claims = CLAIMS[RULESETS[key].game](state, move, None)
            claims |= of_the_guide(guessing, len(steps) - index if end.won else None)
            assert holds(claims, reason), (reason, move, state)


@pytest.mark.parametrize("key", ["mountain", "pyramid"])
def test_most_real_decisions_get_a_count(key):
    games = hinted_games(key, "score")
    reasons = [why for steps, _ in games for state, (_, why) in steps if len(state.legal) > 1]
    assert sum(why.startswith("The guide") for why in reasons) < len(reasons) / 4
