"""Depth first, leaving nothing out. It proves losses, in little memory however many positions."""

from .pausing import LOST, UNKNOWN, Search, Verdict
from .puzzle import NO_FLOOR, Puzzle, Seen


class Dive:
    """The puzzle must have no cycles, since `Seen` forgets."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.expanded = 0
        self._puzzle = puzzle
        self._stack = [puzzle.start]
        self._seen = Seen()

    def run(self, nodes: float) -> Search[Verdict]:
        """Carry on from where the last run stopped, for so many more nodes."""
        puzzle, is_new, stack = self._puzzle, self._seen.is_new, self._stack
        limit = self.expanded + nodes
        while self.expanded + puzzle.pace <= limit:
            self.expanded += puzzle.pace
            for _ in range(puzzle.pace):
                if not stack:
                    return LOST
                node = stack.pop()
                if not is_new(node[1]):
                    continue
                if children := puzzle.children(node, NO_FLOOR):
                    stack += children
                elif puzzle.is_won(node):
                    return Verdict("winnable", puzzle.line(node))
            yield
        return UNKNOWN

    def release(self) -> Search[None]:
        return self._seen.release()
