"""A long history of play, made quickly, for measuring what it costs to keep."""

import random
from datetime import date
from itertools import cycle, islice

from game.core.attempt import Attempt
from game.core.result import FirstResult
from game.core.settings import KINDS
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.journal import codec
from game.journal.records import Record
from game.journal.transfer import APP

_PLAYED = 140  # games that are really played; a longer history goes round them
_LEFT = 0.2  # the share that are left unfinished
_START = 1_400_000_000_000
_VOLUME = 400  # games to a page of version 2


def records(count: int) -> list[Record]:
    """That many games by simple play, under every set of rules, one an hour."""
    rng = random.Random(count)
    pool = [_played(key, rng) for key in islice(cycle(RULESETS), min(count, _PLAYED))]
    games = []
    for index, played in enumerate(islice(cycle(pool), count)):
        at = _START + 3_600_000 * index
        day = str(date.fromtimestamp(at / 1000))
        first = played.first and played.first._replace(at=at, serial=at, date=day)
        games.append(played._replace(id=f"{index:012x}", touched=at, first=first))
    return games


def export_of(count: int) -> bytes:
    head = codec.dump({"app": APP, "version": codec.VERSION}).removesuffix("}")
    lines = ",\n".join(map(codec.write_record, records(count)))
    return f'{head},"attempts":[\n{lines}\n]}}\n'.encode()


def version_2_pages(count: int) -> dict[str, str]:
    lines = []
    for record in records(count):
        names = "id rules deal kind touched moves cursor score millis name".split()
        copy = {name: getattr(record, name) for name in names} | {"writer": "a", "revision": 1}
        if first := record.first:
            ending = first._asdict() | {"outcome": "won" if first.is_win else "lost"}
            copy["endings"] = [ending | {"device": "a" * 12, "fair": True, "ranks": True}]
        lines.append(codec.dump(copy))
    starts = range(0, count, _VOLUME)
    return {f"summit:2:volume:{n:012x}": "\n".join(lines[n : n + _VOLUME]) for n in starts}


def _played(key: str, rng: random.Random) -> Record:
    rules = RULESETS[key]
    kind = rng.choice(KINDS[:-1])
    numbers = deals.numbers(rules, kind) if kind in deals.GRADES else range(1, 10**6)
    attempt = Attempt.begin(rules, rng.choice(numbers), kind)
    guide = GAMES[rules.game].guide()
    while move := guide.simple(attempt.state):
        attempt = attempt.play(move)
    attempt = attempt._replace(millis=rng.randrange(10**6))
    record = Record("", key, (("a", attempt.cursor),), attempt.deal, attempt.kind)
    if rng.random() < _LEFT:
        half = attempt.cursor // 2
        return record.at(attempt._replace(moves=attempt.moves[:half], cursor=half))
    won, score, moves, shuffles = attempt.result
    first = FirstResult("won" if won else "over", 0, 0, "", score, moves, shuffles, attempt.millis)
    return record.at(attempt)._replace(first=first, name="Ann")
