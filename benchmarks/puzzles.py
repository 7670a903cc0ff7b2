"""Measures the trails of puzzles: python -m benchmarks.puzzles

Along each shipped solution, every legal move is solved exactly, and each that loses is explained.
"""

import time
from statistics import mean, median

from game.core.cards import numbered
from game.games import puzzles
from game.games.catalogue import GAMES
from game.games.game import Game
from game.search.pausing import finish
from game.search.puzzle_finding import Analysis


def measure(game: Game, trail: tuple[puzzles.Listed, ...]) -> str:
    solver, tagger = game.solver(), game.tagger()
    solved, chores, losing, lengths, slowest = [], [], 0, [], 0.0
    for puzzle in trail:
        start, line = puzzle.moves
        state = game.original.start(numbered(puzzle.deal)).after(start)
        analysis = Analysis(solver, tagger)
        solved.append(analysis.solve(state))
        left = 0
        for index, right in enumerate(line):
            left = left or (len(line) - index) * finish(tagger.is_decided(solver, state))
            for move in solver.moves(state):
                if not analysis.solve(state.play(move)):
                    losing, began = losing + 1, time.process_time()
                    if failure := finish(tagger.failure(solver, state, move, line[index:])):
                        lengths.append(len(failure.line))
                    slowest = max(slowest, time.process_time() - began)
            state = state.play(right)
        chores.append(left)
    figures = [each for each in solved if each]
    return (
        f"at most {max(len(each.line) for each in figures)} moves, "
        f"{mean(each.choices for each in figures):.1f} choices, "
        f"casual {mean(each.casual for each in figures):.1%} "
        f"and at most {max(each.casual for each in figures):.1%}, "
        f"Finish plays {mean(chores):.0f}; "
        f"{len(lengths)} of {losing} losing moves explained, in a median of {median(lengths):.0f} "
        f"moves and at most {slowest:.2f} s"
    )


def main() -> None:
    for game in GAMES.values():
        trail = puzzles.trail(game.id)
        for first in range(0, len(trail), 40):
            print(game.id, f"{first + 1}-{first + 40}:", measure(game, trail[first : first + 40]))


if __name__ == "__main__":
    main()
