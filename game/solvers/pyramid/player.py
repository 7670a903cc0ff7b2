"""The fair Pyramid player: it plays each move out against many guesses at the stock's order."""

from functools import cache

from ...cards import KING, PACK, shuffled
from ...rules.base import DRAW
from ...rules.pyramid import TOTAL, Pyramid, cards_of
from ..base import Advice, Search
from ..bits import mask_of
from .shape import BLOCKED, free_places

_PLAYOUTS = 2400  # for one hint, over all its moves
_ROUND = 24  # guesses between one weeding of the moves and the next
_PACE = 4

_NUMBERS = {card: number for number, card in enumerate(PACK)}
_RANK_OF_NUMBER = bytes(card.rank for card in PACK).ljust(256)


@cache
def _order(guess: int) -> bytes:
    """A fixed order of the pack. Every second one is the last reversed, so that luck evens out."""
    if guess % 2:
        return _order(guess - 1)[::-1]
    # Neighbouring seeds give related deals, so these are far apart.
    return bytes(_NUMBERS[card] for card in shuffled((guess + 1) * 2654435761 % 2**31))


class _Habits(dict[int, tuple[int, list[int]]]):
    """What quick play does with each shape of one pyramid, worked out when first needed.

    That is the shape after its best discard from the pyramid alone, and the shape after taking
    each rank from the waste. Either is -1 where there is no such discard.
    """

    def __init__(self, state: Pyramid) -> None:
        self._ranks = [card.rank if card else 0 for card in state.places]

    def __missing__(self, standing: int) -> tuple[int, list[int]]:
        ranks = self._ranks
        with_waste = [-1] * (KING + 1)
        with_waste[KING] = standing
        alone = -1
        # The card that holds up most others comes last, and so is the one that is taken.
        for place in sorted(free_places(standing), key=lambda place: BLOCKED[place].bit_count()):
            rest = standing ^ 1 << place
            if ranks[place] == KING:
                self[standing] = rest, [-1] * (KING + 1)
                return self[standing]
            with_waste[TOTAL - ranks[place]] = rest
            if with_waste[ranks[place]] >= 0:
                alone = rest & with_waste[ranks[place]]
        self[standing] = alone, with_waste
        return alone, with_waste

    def play_out(self, standing: int, waste: list[int], stock: bytes) -> int:
        """How many cards quick play leaves. The waste has a 0 under it, which pairs with none."""
        alone, with_waste = self[standing]
        drawn = iter(stock)
        while standing:
            if with_waste[waste[-1]] >= 0:
                standing = with_waste[waste.pop()]
            elif alone >= 0:
                standing = alone
            else:
                for rank in drawn:
                    waste.append(rank)
                    if with_waste[rank] >= 0:
                        break
                else:
                    break
                continue
            alone, with_waste = self[standing]
        return standing.bit_count()


def advise(state: Pyramid) -> Search[Advice | None]:
    if not state.legal:
        return None
    for move in state.legal:
        if move != DRAW and "+" not in move:
            return Advice(move, "a king goes alone, and keeping it never helps")
    # Among equals the first is chosen, and a discard looks more sensible than a draw.
    moves = sorted(state.legal, key=lambda move: move == DRAW)
    move = yield from _race(state, moves)
    return Advice(move, _reason(state, move))


def _race(state: Pyramid, moves: list[str]) -> Search[str]:
    """The move that leaves fewest cards on average. Those clearly behind drop out early."""
    habits = _Habits(state)
    stock = set(state.stock)  # which cards are unseen is plain to anyone who has been counting
    seen = bytes(number for card, number in _NUMBERS.items() if card not in stock)
    starts = {move: _after(state, move) for move in moves}
    results: dict[str, list[int]] = {move: [] for move in moves}
    guesses = playouts = 0
    while len(results) > 1 and playouts < _PLAYOUTS:
        for guess in range(guesses, guesses + _ROUND):
            order = _order(guess).translate(_RANK_OF_NUMBER, delete=seen)
            for move, left in results.items():
                standing, waste = starts[move]
                if move == DRAW:
                    left.append(habits.play_out(standing, [*waste, order[0]], order[1:]))
                else:
                    left.append(habits.play_out(standing, waste.copy(), order))
                playouts += 1
                if playouts % _PACE == 0:
                    yield
        guesses += _ROUND
        leader = min(results.values(), key=sum)
        for move, left in list(results.items()):
            if left is not leader and _is_beaten(left, leader):
                del results[move]
            yield
    return min(results, key=lambda move: sum(results[move]))


def _is_beaten(left: list[int], leader: list[int]) -> bool:
    """Whether a move trails by three standard errors, or has tied for long enough."""
    gaps = [ours - theirs for ours, theirs in zip(left, leader, strict=True) if ours != theirs]
    if not gaps:
        return len(left) >= 4 * _ROUND
    return sum(gaps) ** 2 > 9 * sum(gap * gap for gap in gaps)


def _after(state: Pyramid, move: str) -> tuple[int, list[int]]:
    """The standing places and the waste's ranks after a discard, or just before a draw."""
    after = state if move == DRAW else state.play(move)
    standing = mask_of(place for place, card in enumerate(after.places) if card)
    return standing, [0, *(card.rank for card in after.waste)]


def _reason(state: Pyramid, move: str) -> str:
    if move == DRAW:
        if len(state.legal) == 1:
            return "nothing in play makes 13"
        return "waiting is likely to clear more than pairing now"
    after = state.play(move)
    if after.won:
        return "clears the pyramid"
    freed = [card for card in after.in_play if card not in state.in_play]
    if from_pyramid := [card.name for card in freed if card in after.places]:
        if len(from_pyramid) > 2:
            return f"frees {len(from_pyramid)} cards"
        return f"frees the {' and the '.join(from_pyramid)}"
    if freed:
        return f"uncovers the {freed[0].name} in the waste"
    if state.waste and state.waste[-1] in cards_of(move):
        return f"uses the {state.waste[-1].name} from the waste"
    return "takes two cards off the pyramid"
