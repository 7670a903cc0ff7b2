"""Choosing a move without seeing the stock: play each one out against many guesses at its order."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache

from ..core.cards import PACK, Card, card_order
from .pausing import Search

NUMBERS = {card: number for number, card in enumerate(PACK)}

# The score of one quick game, given the numbers of the stock's cards in the order of drawing. It
# is a whole number, since versions of Python differ in how they round a sum of floats.
Playout = Callable[[bytes], int]

_ROUND = 16  # guesses between one elimination of trailing moves and the next
_TURNS = 8  # orders made from each shuffle, by cutting and reversing, so that luck evens out
_SERIES = 10_000  # shuffles set aside for each seed: more than any race uses


def order_of(cards: Iterable[Card]) -> bytes:
    return bytes(NUMBERS[card] for card in cards)


@cache
def _pack(count: int) -> bytes:
    # Neighbouring seeds give related deals, so spread the seeds far apart.
    return bytes(card_order((count + 1) * 2654435761 % 2**31))


def guess(count: int, seen: bytes, seed: int = 0) -> bytes:
    """Guess number `count` in an endless series of orders for the cards not in `seen`."""
    shuffle, turn = divmod(count, _TURNS)
    order = _pack(shuffle + seed * _SERIES).translate(None, delete=seen)
    cut = len(order) * (turn // 2) * 2 // _TURNS
    order = order[cut:] + order[:cut]
    return order[::-1] if turn % 2 else order


def race(
    playouts: Mapping[str, Playout], unseen: Collection[Card], budget: int, seed: int = 0
) -> Search[str]:
    """The move with the best mean score, or the first of equals, in about `budget` playouts.

    All the moves meet the same guesses, which depend on which cards are unseen but not on their
    order. A move that is clearly behind drops out, and leaves its playouts to the others.
    """
    seen = order_of(set(PACK).difference(unseen))
    scores: dict[str, list[int]] = {move: [] for move in playouts}
    guesses = 0
    while len(scores) > 1 and budget > 0:
        for count in range(guesses, guesses + _ROUND):
            order = guess(count, seen, seed)
            for move, record in scores.items():
                record.append(playouts[move](order))
                yield
        guesses += _ROUND
        budget -= _ROUND * len(scores)
        leader = max(scores.values(), key=sum)
        for move, record in list(scores.items()):
            if record is not leader and _is_beaten(record, leader):
                del scores[move]
            yield
    return max(scores, key=lambda move: sum(scores[move]))


def best_on(playouts: Mapping[str, Playout], stock: tuple[Card, ...]) -> str:
    """The move after which quick play does best on a known stock, or the first of equals."""
    order = order_of(stock)
    return max(playouts, key=lambda move: playouts[move](order))


def _is_beaten(record: list[int], leader: list[int]) -> bool:
    """Whether a move trails by two and a half standard errors, or has tied for long enough."""
    gaps = [best - score for score, best in zip(record, leader, strict=True) if score != best]
    if not gaps:
        return len(record) >= 4 * _ROUND
    return 4 * sum(gaps) ** 2 > 25 * sum(gap * gap for gap in gaps)
