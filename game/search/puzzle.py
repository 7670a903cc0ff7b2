"""What a game shows to the searches, and their memory of where they have been."""

from typing import Protocol

from .pausing import Search

# Merit (higher is better), the whole position packed exactly into an integer, and the trail of
# steps that led to it. The garbage collector soon stops visiting a flat tuple of these types.
Node = tuple[int, int, bytes]

_SHARDS, _SHARD_SIZE = 61, 1200
FREED_AT_ONCE = 1000
NO_FLOOR = -(2**30 - 1)  # below every merit, and still a quick integer


class Puzzle(Protocol):
    """A game with every card known, in a form that is quick to search."""

    start: Node
    pace: int  # how many nodes can be expanded between pauses

    def children(self, node: Node, floor: int) -> list[Node]:
        """What can follow a node: nothing, if it is won. Pruning never loses the last win.

        Those whose merit is not above the floor will be thrown away, and so need not be made.
        """

    def is_won(self, node: Node) -> bool: ...

    def line(self, node: Node) -> tuple[str, ...]:
        """The moves from the start to a node, as the rules spell them."""


class Seen:
    """Positions already met, spread over small sets: one big set stalls a frame when it grows.

    A full set is emptied. That bounds the memory, and can only cause work to be repeated.
    """

    def __init__(self) -> None:
        self._shards: list[set[int]] = [set() for _ in range(_SHARDS)]

    def is_new(self, position: int) -> bool:
        """Whether this is the first meeting. The next will not be."""
        shard = self._shards[position % _SHARDS]
        if position in shard:
            return False
        if len(shard) == _SHARD_SIZE:
            shard.clear()
        shard.add(position)
        return True

    def release(self) -> Search[None]:
        """Free the memory a little at a time."""
        freed = 0
        while self._shards:
            freed += len(self._shards.pop())
            if freed > FREED_AT_ONCE:
                freed = 0
                yield
