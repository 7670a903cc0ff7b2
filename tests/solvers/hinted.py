"""Games played by following hints, made once for all the tests that look at them."""

from functools import cache

from game.core.cards import numbered
from game.games.catalogue import GAMES, RULESETS
from game.search.pausing import finish
from game.search.plan_cache import Follower

from .positions import wander

EFFORT = 1  # little, since hardly anything here depends on how well it plays
_GAMES, _FEWER = 12, {"montana": 3, "mountain": 6}  # those two are slow to play


def guide_of(key):
    return GAMES[RULESETS[key].game].guide()


PLAYERS = [(key, guide_of(key).aims[0]) for key in RULESETS] + [("montana", "moves")]


@cache
def hinted_games(key, aim):
    """From where a careless player left off: each position with its hint, and then the end."""
    rules, games = RULESETS[key], []
    for number in range(1, _FEWER.get(rules.game, _GAMES) + 1):
        state = wander(rules.start(numbered(number)), 3 * (number % 4), number)
        follower, steps = Follower(guide_of(key), aim, EFFORT), []
        while len(steps) < 1000 and (advice := finish(follower.advise(state))):
            steps.append((state, advice))
            state = state.play(advice.move)
        games.append((steps, state))
    return games
