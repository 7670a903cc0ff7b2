"""Every reason that a hint gives is checked against the position, by the rules alone."""

import re

import pytest

from game.games.catalogue import RULESETS
from game.search.pausing import finish
from game.search.plan_cache import Follower

from ..known import start
from .claims import CLAIMS, holds
from .hinted import PLAYERS, guide_of, hinted_games

WINS_IN = "It (?:reaches the peak|clears the pyramid|wins) in N moves"


@pytest.mark.parametrize(("key", "aim"), PLAYERS)
def test_every_reason_is_true(key, aim):
    for steps, end in hinted_games(key, aim):
        for index, (state, (move, reason)) in enumerate(steps):
            left = len(steps) - index if end.won else None
            claims = CLAIMS[RULESETS[key].game](state, move)
            claims[WINS_IN] = lambda count, left=left: count == left
            assert not reason or holds(claims, reason), (reason, move, state)


@pytest.mark.parametrize("key", ["mountain", "pyramid"])
def test_most_real_decisions_get_a_reason(key):
    games = hinted_games(key, "score")
    reasons = [why for steps, _ in games for state, (_, why) in steps if len(state.legal) > 1]
    assert reasons.count("") < len(reasons) / 3


def test_no_figure_wanders_from_one_montana_hint_to_the_next():
    state, follower = start("montana", 25193), Follower(guide_of("montana"), "shuffles")
    for _ in range(12):
        move, reason = finish(follower.advise(state))
        assert not re.search(r"\d", reason) or re.match(r"It (wins in|brings) \d+", reason)
        state = state.play(move)
