"""What a game shows to a beam."""

from typing import Protocol

# Merit (higher is better), the whole position packed exactly into an integer, and the trail of
# steps that led to it. The garbage collector soon stops visiting a flat tuple of these types.
Node = tuple[int, int, bytes]

NO_FLOOR = -(2**30 - 1)  # below every merit, and still a quick integer


class BeamProblem(Protocol):
    """A game with every card known, in a form that is quick to search."""

    start: Node
    pace: int  # how many nodes can be expanded between pauses

    def children(self, node: Node, floor: int) -> list[Node]:
        """What can follow a node: nothing, if it is won.

        Those whose merit is not above the floor will be thrown away, and so need not be made.
        """

    def is_won(self, node: Node) -> bool: ...

    def line(self, node: Node) -> tuple[str, ...]:
        """The moves from the start to a node, as the rules spell them."""
