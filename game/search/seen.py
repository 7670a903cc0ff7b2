"""A search's memory of where it has been."""

from .pausing import Search

FREED_AT_ONCE = 1000
_SHARDS, _SHARD_SIZE = 61, 1200


class Seen:
    """Positions already met, spread over small tables: one big one stalls a frame when it grows.

    A full table is emptied. That bounds the memory, and can only cause work to be repeated.
    """

    def __init__(self) -> None:
        self._shards: list[dict[int, int]] = [{} for _ in range(_SHARDS)]

    def is_new(self, position: int, time: int = 0) -> bool:
        """Whether this is the first meeting, or one at an earlier time than any before it."""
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
            if freed > FREED_AT_ONCE:
                freed = 0
                yield
