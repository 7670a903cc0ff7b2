"""Which places overlap which. A set of places is a bit mask, with the apex as bit 0."""

from functools import lru_cache

from ....search.bits import mask_of, members
from ..rules import COVERS, SIZE

_COVERS = tuple(map(mask_of, COVERS))


def _blockers() -> tuple[int, ...]:
    blockers = list(_COVERS)
    for place in reversed(range(SIZE)):
        for cover in COVERS[place]:
            blockers[place] |= blockers[cover]
    return tuple(blockers)


# For each place: all that must go before it is in play, and all that must wait for it.
BLOCKERS = _blockers()
BLOCKED = tuple(
    mask_of(other for other in range(SIZE) if BLOCKERS[other] >> place & 1) for place in range(SIZE)
)


@lru_cache(maxsize=None)  # noqa: UP033 - a pyramid has only 1,430 shapes
def free_places(standing: int) -> tuple[int, ...]:
    """The places that nothing overlaps, from the base up."""
    return tuple(place for place in members(standing) if not standing & _COVERS[place])
