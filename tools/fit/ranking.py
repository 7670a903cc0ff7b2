"""Fitting a solver's heuristic to its own wins.

Each node on a winning line is set against a few others that the search made at the same stage. The
weights are moved to make it the likeliest of them, with a heuristic read as 100 times a log of
odds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, count
from math import exp
from random import Random
from typing import Any, NamedTuple

from game.core.ruleset import Ruleset
from game.games.catalogue import GAMES
from game.search.pausing import finish
from game.search.sweep import Sweeps, Tree

from .climber import Climber
from .weights import Weights

_SCALE = 100
_RIVALS = 7
_STRIDE, _CAUTION = 15, 6

# How often each weight counts in a node's heuristic, by its index.
Uses = dict[int, int]


class Ranking(NamedTuple):
    rules: Ruleset
    weights: Weights
    heuristic: Callable[[Any, Any], int]  # of a tree's node, afresh: a plain sum of weights
    nodes: int  # for each deal
    batch: int
    steps: int
    measure: str = "share of deals won within the nodes"

    def score(self, start: Any) -> float:
        search = self._search(start)
        finish(search.run(self.nodes))
        return search.win is not None

    def fit(self, values: Sequence[float], batches: Iterable[Sequence[Any]]) -> list[float]:
        chance = Random(0)
        climber = Climber(values, [_STRIDE] * len(values), _CAUTION)
        for starts in batches:
            self.weights.install(climber.values)
            contests = [contest for start in starts for contest in self._contests(start, chance)]
            chance.shuffle(contests)
            # With weight n set to 256 ** n, byte n of a heuristic counts that weight's uses.
            self.weights.install([1 << 8 * index for index in range(len(values))])
            for tree, nodes in contests:
                uses = [_uses(self.heuristic(tree, node), len(values)) for node in nodes]
                climber.step(_slopes(climber.values, uses))
        return climber.values

    def _search(self, start: Any) -> Sweeps[Any]:
        return next(GAMES[self.rules.game].solver().searches(start, self.nodes))

    def _contests(self, start: Any, chance: Random) -> Iterator[tuple[Tree[Any], list[Any]]]:
        """Nodes of a winning line, each followed by its rivals."""
        search = self._search(start)
        tree, parents, by_stage = search.tree, {}, defaultdict(list)
        plain_children = tree.children

        def children(node: Any) -> list[Any]:
            made = plain_children(node)
            for child in made:
                parents[id(child)] = node
                by_stage[child[1]].append(child)
            return made

        tree.children = children  # type: ignore[method-assign]
        finish(search.run(self.nodes))
        del tree.children
        node = search.win
        while node := parents.get(id(node)):
            # Neighbours on a line are so alike that half of them teach as much as all.
            if len(rivals := by_stage[node[1]]) > _RIVALS and chance.random() < 0.5:
                yield tree, [node, *chance.sample(rivals, _RIVALS)]


def _uses(heuristic: int, weights: int) -> Uses:
    counts = heuristic.to_bytes(weights, "little")
    return {index: counts[index] for index in compress(count(), counts)}


def _slopes(values: Sequence[float], contest: Sequence[Uses]) -> dict[int, float]:
    """Of the log of the chance that a softmax picks the first node."""
    heuristics = [sum(values[index] * times for index, times in uses.items()) for uses in contest]
    odds = [exp((heuristic - max(heuristics)) / _SCALE) for heuristic in heuristics]
    slopes: dict[int, float] = defaultdict(float, contest[0])
    for uses, odd in zip(contest, odds, strict=True):
        share = odd / sum(odds)
        for index, times in uses.items():
            slopes[index] -= share * times
    return slopes
