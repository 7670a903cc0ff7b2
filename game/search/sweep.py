"""The solver's search, known as cyclic best-first search.

A game sorts its positions into stages, such as the number of moves made, and their heuristic is
compared only within a stage. A sweep goes through the stages in order, and expands the best few
positions that wait at each. So the first sweep is a narrow beam, which often wins at once. Each
later sweep takes up what was passed over, and no work is done twice. When nothing waits, the game
is lost.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, Generic, Protocol, TypeVar

from .pausing import Search

# The heuristic (higher is better), stage, and then whatever describes the position.
N = TypeVar("N", bound=tuple[int, int, *tuple[Any, ...]])

_GROWTH, _WIDEST = 4, 100  # positions a stage: how many more in each sweep, and the most
FREED_AT_ONCE = 500
_SHARDS, _SHARD_SIZE = 61, 1200
_heuristic = itemgetter(0)


class Tree(Protocol[N]):
    """A game with every card known, in a form that is quick to search."""

    stages: int  # a child's stage is always later than its parent's
    pace: int  # how many nodes can be expanded between pauses
    complete: bool  # whether its pruning never loses the last win, so that it can prove a loss

    def roots(self) -> Search[list[N]]:
        """Prepare the tree, and return its first node, or none if the game is plainly lost."""

    def children(self, node: N) -> list[N]:
        """What can follow a node: nothing, if it is won."""

    def is_won(self, node: N) -> bool: ...

    def moves(self, win: N) -> Iterator[str]:
        """The moves from the start to a won node, as the rules spell them."""

    def release(self) -> Search[None]:
        """Free the tree's memory a little at a time."""


class Sweeps(Generic[N]):
    """A search of one tree. Once about `room` nodes wait, the latest stages are finished first.

    That loses nothing. With `drops`, the worst nodes are thrown away instead. That is better for
    finding a win in a tree that is too big to finish.
    """

    def __init__(self, tree: Tree[N], room: int, *, drops: bool = False) -> None:
        self.expanded = 0
        self.win: N | None = None
        self.proved_lost = False
        self.tree, self._room, self._drops = tree, room, drops
        self._complete = tree.complete  # becomes False once a node is dropped
        self._waiting: list[list[N]] = [[] for _ in range(tree.stages + 1)]

    def run(self, nodes: float) -> Search[None]:
        for root in (yield from self.tree.roots()):
            self._waiting[root[1]].append(root)
        yield from self._sweep(nodes)
        self.proved_lost = self._complete and not self.win and not any(self._waiting)
        for waiting in self._waiting:
            while waiting:
                del waiting[-FREED_AT_ONCE:]
                yield
        yield from self.tree.release()

    def _sweep(self, nodes: float) -> Search[None]:
        tree, by_stage = self.tree, self._waiting
        width, until_pause = 0, tree.pace
        while stages := self._stages():
            width = min(width + _GROWTH, _WIDEST)
            for stage in stages:
                if not by_stage[stage]:
                    continue
                best = self._take_best(by_stage[stage], width)
                if self.expanded + len(best) > nodes:
                    self._complete = False
                    return
                self.expanded += len(best)
                for node in best:
                    children = tree.children(node)
                    if not children and tree.is_won(node):
                        self.win = node
                        return
                    for child in children:
                        by_stage[child[1]].append(child)
                    if not (until_pause := until_pause - 1):
                        until_pause = tree.pace
                        yield
            if by_stage[-1]:  # beyond the last stage, where only going round in circles leads
                by_stage[-1].clear()
                self._complete = False

    def _stages(self) -> range:
        """The stages that the next sweep visits."""
        busy = [stage for stage, waiting in enumerate(self._waiting) if waiting]
        if not busy:
            return range(0)
        crowded = not self._drops and sum(map(len, self._waiting)) > self._room
        return range(busy[-1] if crowded else busy[0], self.tree.stages)

    def _take_best(self, waiting: list[N], width: int) -> list[N]:
        waiting.sort(key=_heuristic)  # quick, since all but the newcomers are in order
        best = waiting[: -width - 1 : -1]
        del waiting[-width:]
        if self._drops and (excess := len(waiting) - self._room // self.tree.stages) > 0:
            del waiting[:excess]
            self._complete = False
        return best


class TranspositionTable:
    """Positions already met, spread over small tables: one big one stalls a frame when it grows.

    A full table is emptied. That bounds the memory, and can only cause work to be repeated.
    """

    def __init__(self) -> None:
        self._shards: list[dict[int, int]] = [{} for _ in range(_SHARDS)]

    def is_new(self, position: int, time: int = 0) -> bool:
        """Record a position. Returns whether it is new, or reached earlier than ever before."""
        shard = self._shards[position % _SHARDS]
        if position in shard and shard[position] <= time:
            return False
        if len(shard) == _SHARD_SIZE:
            shard.clear()
        shard[position] = time
        return True

    def release(self) -> Search[None]:
        """Free the memory a little at a time."""
        freed = 0
        while self._shards:
            freed += len(self._shards.pop())
            if freed > 2 * FREED_AT_ONCE:
                freed = 0
                yield
