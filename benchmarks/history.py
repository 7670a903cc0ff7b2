"""A long history of play, made quickly, for measuring what it costs to keep."""

import random
from itertools import cycle, islice

from game.core.attempt import Attempt
from game.core.settings import KINDS
from game.games.catalogue import GAMES, RULESETS
from game.journal import codec, documents
from game.journal.copies import Copy
from game.journal.recording import ending_of, position_of
from game.journal.transfer import APP
from game.search.plan_cache import play

_PLAYED = 140  # games that are really played; a longer history goes round them
_LEFT = 0.2  # the share that are left unfinished
_DEVICE = "a" * 12
_START = 1_600_000_000_000


def export_of(count: int) -> bytes:
    """An export of so many games by simple play, under every set of rules, one a minute."""
    rng = random.Random(count)
    pool = [_played(key, rng) for key in islice(cycle(RULESETS), min(count, _PLAYED))]
    lines = []
    for index, (attempt, played) in enumerate(islice(cycle(pool), count)):
        at = _START + 60_000 * index
        copy = played._replace(id=f"{index:012x}", began=at, touched=at, earlier=index // _PLAYED)
        if attempt.finished:
            copy = copy._replace(endings=(ending_of(attempt, copy, _DEVICE, at),), name="Ann")
        lines.append(codec.write_copy(copy))
    head = documents.dump({"app": APP, "version": codec.VERSION}).removesuffix("}")
    return (head + ',"attempts":[\n' + ",\n".join(lines) + "\n]}\n").encode()


def _played(key: str, rng: random.Random) -> tuple[Attempt, Copy]:
    rules = RULESETS[key]
    attempt = Attempt.begin(rules, rng.randrange(1, 10**6), rng.choice(KINDS[:-1]))
    moves = [move for move, _ in play(attempt.state, GAMES[rules.game].guide().simple)]
    for move in moves[: len(moves) // 2] if rng.random() < _LEFT else moves:
        attempt = attempt.play(move)
    copy = Copy("", f"{_DEVICE}-0000", key, len(moves), deal=attempt.deal, kind=attempt.kind)
    return attempt, position_of(attempt._replace(millis=rng.randrange(10**6)), copy)
