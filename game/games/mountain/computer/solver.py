"""Mountain with the stock's order known.

Cards are numbered from 1: those on the mountain, then up the waste and on through the stock. So in
a set of cards, those below `drawn` are the waste, and the highest of them is its top.

In a node the waste's top fits somewhere, and a step places it or passes it over. Placing a card
sooner never hurts, so one that is passed over is struck from the slots that are open then. Each
mountain is therefore built in just one order, and the search needs no memory of where it has been.
The tree is complete: it leaves out only moves that no win needs, so it can prove a loss.

An out is a card other than an ace that can still go in a slot. It is good if each slot that it
would open has an out later in the stock.
"""

from collections.abc import Iterator, Sequence

from ....core.state import DRAW
from ....search.bits import below, mask_of, members
from ....search.monte_carlo import NUMBERS
from ....search.pausing import Search
from ....search.solver import Solver
from ....search.sweep import Sweeps
from ..rules import BASE, NAMES, SLOTS, SUPPORTS, Mountain, Parameters
from .fits import ABOVE, ACES, CONE, PEAK, fitting
from .heuristic import ACES_LEFT, GOOD_OUTS, OUTS, PLACED, WAIT

# Each open slot, with the cards that can still go in it.
Open = Sequence[tuple[int, int]]
# The heuristic, the stage (`drawn` plus the cards placed), the card in each slot or 0, the open
# slots, the set of unplaced cards, and `drawn`.
Node = tuple[int, int, bytes, Open, int, int]

_CARDS = len(NUMBERS) + 1
_BELOW = tuple(below(number) for number in range(_CARDS + 1))
_BYTES = tuple(bytes([number]) for number in range(_CARDS))
_FLOOR = 1  # the set of card 0, which lies under the waste and fits nowhere
_STAGES = _CARDS + len(SUPPORTS) + 1


def _padded(weights: Sequence[int]) -> tuple[int, ...]:
    """A table whose last weight holds for every greater count too."""
    return (*weights, *[weights[-1]] * _CARDS)


def _outlook(slot: int) -> tuple[int, int, tuple[int, ...]]:
    """A slot's two neighbours, and its heuristic by its outs. PEAK stands for no neighbour."""
    one, other, *_rest = *(beside for _, beside in ABOVE[slot]), PEAK, PEAK
    level, _ = SLOTS[slot]
    return one, other, _padded(OUTS[level - 2])


_OUTLOOK = {slot: _outlook(slot) for slot in SUPPORTS}
_GOOD_OUTS, _WAIT = _padded(GOOD_OUTS), _padded(WAIT)

_ROOM = 12_000


class MountainTree:
    stages = _STAGES
    pace = 24
    complete = True

    def __init__(self, state: Mountain) -> None:
        self._state = state
        cards = (*filter(None, state.slots), *state.waste, *state.stock)
        self._numbers = {card: number for number, card in enumerate(cards, 1)}
        self._in_play = {NUMBERS[card]: number for card, number in self._numbers.items()}
        self._aces = self._renumbered(ACES)
        self._plain = below(_CARDS) ^ self._aces
        self._fits = [[0] * _CARDS for _ in range(_CARDS)]  # the cards that fit, by both supports
        self._good_beside = [-1] + [0] * len(cards)  # good outs by neighbour; with none, all

    def roots(self) -> Search[list[Node]]:
        yield from self._learn_fits()
        state = self._state
        slots = bytes(self._numbers[card] if card else 0 for card in state.slots)
        built = len(slots) - slots.count(0)
        left = below(len(self._numbers) + 1) - below(built + 1) | _FLOOR
        supports = ((slot, *SUPPORTS[slot]) for slot in state.open_slots)
        opened = [(slot, self._fits[slots[one]][slots[other]]) for slot, one, other in supports]
        root = self.node(slots, opened, left, built + len(state.waste) + 1, built - BASE)
        return [root] if root else []

    def children(self, node: Node) -> list[Node]:
        _, stage, slots, opened, left, drawn = node
        placed = stage - drawn
        top = (left & _BELOW[drawn]).bit_length() - 1
        card, fits = 1 << top, self._fits[top]
        children = []
        passed = list(opened)
        for index, (slot, fit) in enumerate(opened):
            if not fit & card:
                continue
            passed[index] = slot, fit ^ card
            built = slots[:slot] + _BYTES[top] + slots[slot + 1 :]
            if slot == PEAK:
                return [(0, _STAGES - 1, built, (), left, drawn)]
            still_open = list(opened)
            del still_open[index]
            for upper, beside in ABOVE[slot]:
                if slots[beside]:
                    still_open.append((upper, fits[slots[beside]]))
            if child := self.node(built, still_open, left ^ card, drawn, placed + 1):
                children.append(child)
        if child := self.node(slots, passed, left, drawn, placed):
            children.append(child)
        return children

    def node(self, slots: bytes, opened: Open, left: int, drawn: int, placed: int) -> Node | None:
        """The node after drawing until a card fits, unless the peak is plainly out of reach."""
        wanted = 0
        for _, fit in opened:
            wanted |= fit
        top = (left & _BELOW[drawn]).bit_length() - 1
        if not wanted >> top & 1:
            if not (coming := wanted >> drawn):
                return None
            drawn += (coming & -coming).bit_length()  # `lowest`, without the cost of a call
            top = drawn - 1
        in_sight = left >> top << top
        aces = (in_sight & self._aces).bit_count()
        plain, good_beside = in_sight & self._plain, self._good_beside
        heuristic = PLACED * placed + ACES_LEFT[aces]
        doubtful = []
        for slot, fit in opened:
            one, other, by_outs = _OUTLOOK[slot]
            outs = fit & plain
            if outs and (good := outs & good_beside[slots[one]] & good_beside[slots[other]]):
                wait = ((good & -good) >> drawn).bit_length()
                heuristic += by_outs[outs.bit_count()] + _GOOD_OUTS[good.bit_count()] + _WAIT[wait]
            else:
                heuristic += by_outs[outs.bit_count()] + _GOOD_OUTS[0]
                doubtful.append((slot, fit))
        if len(doubtful) > aces and self._lacks_aces(slots, doubtful, left, drawn, placed):
            return None
        # The garbage collector soon stops visiting a tuple of numbers, but never a list.
        return heuristic, drawn + placed, slots, tuple(opened), left, drawn

    def is_won(self, node: Node) -> bool:
        return bool(node[2][PEAK])

    def moves(self, win: Node) -> Iterator[str]:
        """The moves of a win, in which each card goes to its slot at its first chance."""
        state = self._state
        names = dict(zip(win[2], NAMES, strict=True))
        while state.legal:
            placing = names.get(self._numbers[state.waste[-1]]) if state.waste else None
            move = placing if placing and placing in state.legal else DRAW
            yield move
            state = state.play(move)

    def release(self) -> Search[None]:
        yield

    def _lacks_aces(self, slots: bytes, doubtful: Open, left: int, drawn: int, placed: int) -> bool:
        """Whether more slots need an ace, in them or just above them, than there are in reach.

        A card in the waste is in reach of a slot only if all those on top of it could go first, and
        they cannot go in the slot's cone: the slots that depend on it.
        """
        empty, waste = len(SUPPORTS) - placed, left & _BELOW[drawn]
        needy, aces = 0, self._aces >> drawn << drawn
        for slot, fit in doubtful:
            room_above = self._room_for_ace_above(slots, slot, fit, left, waste, empty)
            if room_above is None:
                continue
            needy += 1
            room, buried = empty - CONE[slot], self._aces & waste
            while buried:
                ace = buried.bit_length() - 1
                over = (waste >> ace + 1).bit_count()
                if over <= room_above or (over <= room and fit >> ace & 1):
                    aces |= 1 << ace
                buried ^= 1 << ace
        return needy > aces.bit_count()

    def _room_for_ace_above(
        self, slots: bytes, slot: int, fit: int, left: int, waste: int, empty: int
    ) -> int | None:
        """How many cards may lie on an ace that has to go above one of a slot's outs.

        Returns -1 if no out is in reach, and None if some out needs no ace above it.
        """
        plain, room, most = left & self._plain, empty - CONE[slot], -1
        outs = fit & plain
        while outs:
            out = outs.bit_length() - 1
            outs ^= 1 << out
            if (waste >> out + 1).bit_count() > room:
                break
            waste_then = (waste | left & _BELOW[out]) & ~(1 << out)
            for upper, beside in ABOVE[slot]:
                if neighbour := slots[beside]:
                    past_last = (self._fits[out][neighbour] & plain).bit_length()
                    room_above = empty - CONE[upper]
                    # The out itself takes one of the slots that the covering cards need.
                    if not past_last or (waste_then >> past_last).bit_count() >= room_above:
                        most = max(most, room_above)
                        break
            else:
                return None
        return most

    def _renumbered(self, cards: int) -> int:
        return mask_of(self._in_play[card] for card in members(cards) if card in self._in_play)

    def _learn_fits(self) -> Search[None]:
        for card, one in self._in_play.items():
            for neighbour, other in self._in_play.items():
                if other >= one:
                    break
                fit = self._renumbered(fitting(card, neighbour))
                self._fits[one][other] = self._fits[other][one] = fit
                last_out = (fit & self._plain).bit_length() - 1
                if last_out > one:
                    self._good_beside[other] |= 1 << one
                if last_out > other:
                    self._good_beside[one] |= 1 << other
            if one % 4 == 0:
                yield


class MountainSolver(Solver[Mountain]):
    def supports(self, state: Mountain) -> bool:
        # The solver sees the stock whether or not the player does.
        return state.parameters == Parameters(open_stock=state.parameters.open_stock)

    def searches(self, state: Mountain, nodes: float) -> Iterator[Sweeps[Node]]:
        yield Sweeps(MountainTree(state), _ROOM)
