"""Breadth first, keeping only the most promising positions. It finds wins, and short ones."""

from heapq import heappop, heappush, heappushpop

from .beam_problem import NO_FLOOR, BeamProblem, Node
from .pausing import Search
from .seen import FREED_AT_ONCE, Seen

_SORTED_AT_ONCE = 250


class Beam:
    def __init__(self, puzzle: BeamProblem, width: int) -> None:
        self.layer = [puzzle.start]  # the best comes last, and is expanded first
        self.expanded = 0
        self.win: Node | None = None
        self._puzzle = puzzle
        self._width = width
        self._seen = Seen()

    def advance(self) -> Search[None]:
        """Replace the layer with the best of its children, or stop at a win that it holds."""
        puzzle, is_new, width, parents = self._puzzle, self._seen.is_new, self._width, self.layer
        kept: list[Node] = []  # a heap, with the worst at the front
        floor = NO_FLOOR
        while parents:
            for _ in range(min(puzzle.pace, len(parents))):
                parent = parents.pop()
                self.expanded += 1
                children = puzzle.children(parent, floor)
                if not children and puzzle.is_won(parent):
                    self.win = parent
                    parents += kept
                    return
                for child in children:
                    if child[0] > floor and is_new(child[1]):
                        if len(kept) < width:
                            heappush(kept, child)
                        else:
                            heappushpop(kept, child)
                            floor = kept[0][0]
            yield
        while kept:
            parents += [heappop(kept) for _ in range(min(_SORTED_AT_ONCE, len(kept)))]
            yield

    def release(self) -> Search[None]:
        """Free the memory a little at a time."""
        while self.layer:
            del self.layer[-FREED_AT_ONCE:]
            yield
        yield from self._seen.release()
