"""Every shipped puzzle, proved by the rules alone."""

import gzip
import json
from fractions import Fraction
from functools import cache
from itertools import groupby, islice

import pytest

from game.commands import puzzles as command
from game.commands.cli import main
from game.core.cards import CARDS
from game.games import puzzles
from game.games.catalogue import GAMES
from game.games.mountain.rules import NAMES, SUPPORTS, fit
from game.search.pausing import finish

from ..known import start

each_game = pytest.mark.parametrize("game", GAMES)


def to_come(state, slots, slot):
    return [card for card in state.stock if fit(card, *(slots[under] for under in SUPPORTS[slot]))]


def rivals(state, move):
    return to_come(state, state.slots, NAMES.index(move))


def room(state, move):
    after = state.play(move)
    opened = set(after.open_slots) - set(state.open_slots)
    return min((len(to_come(state, after.slots, slot)) for slot in opened), default=99)


def own(state, move, other):
    """If two pairs share one card, where the first one's other card is."""
    cards = [{CARDS.get(code) for code in each.split("+")} for each in (move, other)]
    if len(cards[0] & cards[1]) == 1 and len(cards[0]) == 2:
        return "pyramid" if cards[0] - cards[1] <= set(state.places) else "waste"
    return ""


def behind_king(state, move):
    source = state.ends(move)[0]
    return source % 13 and str(state.play(move).places[source - 1]).startswith("K")


# What each idea's advice says of a position, a move that wins there, and one that loses.
MEANS = {
    "fit-above": lambda s, right, wrong: right != "d" and room(s, wrong) < min(3, room(s, right)),
    "hold-back": lambda s, right, wrong: right == "d" and rivals(s, wrong),
    "hard-slot": lambda s, right, wrong: (
        right != "d" and len(rivals(s, right)) < len(rivals(s, wrong))
    ),
    "save-the-ace": lambda s, right, wrong: s.waste[-1].rank == 1 and rivals(s, wrong),
    "right-partner": lambda s, right, wrong: (
        own(s, right, wrong) == own(s, wrong, right) == "pyramid"
    ),
    "waste-first": lambda s, right, wrong: own(s, right, wrong) == "waste",
    "two-at-once": lambda s, right, wrong: (
        own(s, wrong, right) == "waste" and s.play(right).score == s.score + 2
    ),
    "let-it-wait": lambda s, right, wrong: right == "d" and "+" in wrong,
    "behind-a-king": lambda s, right, wrong: behind_king(s, wrong) and not behind_king(s, right),
    "not-too-soon": lambda s, right, wrong: s.play(wrong).score > s.play(right).score,
    "fill-it-first": lambda s, right, wrong: s.ends(wrong)[0] + 1 == s.ends(right)[1],
    "clear-the-way": lambda s, right, wrong: s.ends(right)[0] - 1 in s.home,
}


def casual_moves(state):
    plays = [move for move in state.legal if move not in "ds"]
    if state.counters:
        plays = [move for move in plays if state.ends(move)[0] not in state.home]
        return [move for move in plays if state.play(move).score > state.score] or plays
    return plays or list(state.legal)


def position(puzzle):
    return start(puzzle.game, puzzle.deal).after(puzzle.moves[0])


@cache
def proof(puzzle):
    """Its winning first moves, the casual player's chance, the fewest choices in a win, and whether
    every win needs its idea.
    """
    known = {}

    def solve(state):
        if state.won:
            return [], 1, 0, False
        key = state.places if state.counters else state
        if key not in known:
            wins = {m: won for m in state.legal if m != "s" and (won := solve(state.play(m)))}
            known[key] = wins and summed(state, wins)
        return known[key]

    def summed(state, wins):
        casual = casual_moves(state)
        traps = [move for move in casual if move not in wins]
        return (
            list(wins),
            Fraction(sum(wins[move][1] for move in casual if move in wins), len(casual)),
            bool(traps) + min(won[2] for won in wins.values()),
            all(
                won[3] or any(MEANS[puzzle.idea](state, move, trap) for trap in traps)
                for move, won in wins.items()
            ),
        )

    return solve(position(puzzle))


@each_game
def test_every_puzzle_is_what_it_is_said_to_be(game):
    trail = puzzles.trail(game)
    assert len({puzzle.deal for puzzle in trail}) == len(trail) >= 100
    for puzzle in trail:
        (moves, line), state = puzzle.moves, position(puzzle)
        winning, casual, choices, needs_idea = proof(puzzle)
        assert state.after(line).won and "s" not in moves + line
        assert len(line) <= (24 if game == "montana" else 16)
        assert set(state.legal) - {"s", *winning} and casual <= Fraction(1, 2) and needs_idea
        if puzzle.number > len(trail) * 3 / 4:
            assert casual <= Fraction(1, 10) and choices >= 2


@each_game
def test_the_stages_rise_and_no_habit_solves_one(game):
    stages = [list(stage) for _, stage in groupby(puzzles.trail(game), lambda p: p.stage)]
    fewest = [min(proof(puzzle)[2] for puzzle in stage) for stage in stages]
    assert fewest == sorted(fewest) and (fewest[0], fewest[-1]) == (1, 3)
    assert {s[0].idea for s in stages} == {idea.name for idea in GAMES[game].tagger().ideas}
    for stage in stages:
        assert sum("d" in proof(puzzle)[0] for puzzle in stage) <= len(stage) / 2
        for pick in (0, -1):
            ends = list(map(position, stage))
            for _ in range(60):
                ends = [s.play(plays[pick]) if (plays := casual_moves(s)) else s for s in ends]
            assert sum(end.won for end in ends) <= len(stage) / 2


@each_game
def test_the_solver_settles_each_first_move_and_what_a_wrong_one_spoils_is_true(game):
    solver, tagger = GAMES[game].solver(), GAMES[game].tagger()
    for puzzle in puzzles.trail(game)[::7]:
        state = position(puzzle)
        for move in solver.moves(state):
            wins = move in proof(puzzle)[0]
            assert finish(solver.solve(state.play(move))).verdict == (
                "winnable" if wins else "lost"
            )
            lost = not wins and finish(solver.reachable(state.play(move), 200))
            if lost and (spoiled := tagger.spoiled(state, lost)):
                row, index = map(int, spoiled.place.split("."))
                if game == "mountain":
                    assert not any(s.slots[NAMES.index(spoiled.place)] for s in lost)
                    continue
                card = GAMES[game].table.rows(state)[row - 1][index - 1]
                assert card.name in spoiled.after
                assert not any(s.places.index(card) in getattr(s, "home", ()) for s in lost)


def test_the_generator_finds_the_shipped_puzzles_again(tmp_path, monkeypatch):
    """Those of its first games, which do not depend on the games after them."""
    wins = command._wins
    monkeypatch.setattr(command, "_wins", lambda game: islice(wins(game), 20))
    assert main(["puzzles", "mountain", "--find", str(tmp_path)]) == 0
    found, shipped = (
        set((folder / "mountain.lines.txt").read_text().splitlines())
        for folder in (tmp_path, puzzles.FOLDER)
    )
    assert len(found) > 15 and found < shipped


def test_the_command_lists_a_trail(capsys):
    assert main(["puzzles", "Pyramid", "--json"]) == 0
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [row["deal"] for row in rows] == [puzzle.deal for puzzle in puzzles.trail("pyramid")]
    assert all(start("pyramid", row["deal"]).after(row["start"] + row["line"]).won for row in rows)
    assert set(rows[0]) == {"deal", "start", "line", "idea"}
    assert main(["puzzles", "pyramid", "--rules", "three-pass"]) == 1
    assert "original rules only" in capsys.readouterr().err


def test_the_trails_are_small():
    assert sum(len(gzip.compress(path.read_bytes())) for path in puzzles.FOLDER.iterdir()) < 25_000
