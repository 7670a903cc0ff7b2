"""A long history of play, made quickly, for measuring what it costs to keep."""

import random
from collections.abc import Mapping
from datetime import date, timedelta

from game.core.records import DAY_WON, High, Result
from game.core.session import new_id
from game.core.settings import KINDS
from game.games import deals
from game.games.catalogue import GAMES
from game.storage.keeper import Keeper
from game.storage.shelf import now

_YEARS = 10


def play_out(keeper: Keeper, count: int) -> tuple[int, int]:
    """Record so many finished games, with every table full of the longest names, every listed
    deal dealt, and ten years of daily deals. Returns the number won and the points scored.
    """
    rng, device, won, points = random.Random(count), new_id(), 0, 0
    for turn, game in enumerate(GAMES.values()):
        kept = keeper.shelf(game).records
        records, highs = kept.value, []
        for index in range(turn, count, len(GAMES)):
            outcome, score = rng.choice(("won", "lost")), rng.randint(1, game.top_score)
            result = Result(f"{index:012x}", device, now(), outcome, score, True)
            records = records.with_result(result)
            won, points = won + (outcome == "won"), points + score
            moves, shuffles, kind = rng.randint(60, 300), rng.randint(0, 15), rng.choice(KINDS)
            high = High(result.id, result.at, "2026-12-31", 2**31 - 1, kind, score, moves, shuffles)
            highs.append(high._replace(name="𝒜" * 24, named=result.at))
        records = records.with_highs(highs, game.boards)
        for day in range(365 * _YEARS):
            records = records.with_day(date(2026, 1, 1) + timedelta(day), DAY_WON)
        for grade in deals.GRADES:
            for deal in deals.numbers(game.original, grade):
                records = records.with_dealt(deal)
        kept.value = records
        kept.change(lambda value: value)
    return won, points


def stored_bytes(store: Mapping[str, str]) -> int:
    """As localStorage counts them: two for each UTF-16 unit."""
    return sum(len((key + text).encode("utf-16-le")) for key, text in store.items())
