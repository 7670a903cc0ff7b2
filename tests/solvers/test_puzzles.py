"""Every shipped puzzle, proved by the rules alone."""

import gzip
import json
from fractions import Fraction
from functools import cache
from itertools import groupby
from zlib import crc32

import pytest

from game.commands.cli import main
from game.core.cards import CARDS
from game.games import puzzles
from game.games.catalogue import GAMES
from game.games.mountain.computer.ideas import MountainTagger
from game.games.mountain.rules import NAMES, SUPPORTS, fit
from game.search.models import win_rate
from game.search.pausing import finish
from game.search.puzzle_finding import Analysis

from ..known import start

each_game = pytest.mark.parametrize("game", GAMES)
CRCS = {"mountain": 3293544813, "montana": 911356491, "pyramid": 1739565697}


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
    """Its winning first moves, the casual player's chance, the fewest choices in a win, and which
    of its ideas every win needs.
    """
    known = {}

    def solve(state):
        if state.won:
            return [], 1, 0, set()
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
            {
                idea
                for idea in puzzle.ideas
                if all(
                    idea in won[3] or any(MEANS[idea](state, move, trap) for trap in traps)
                    for move, won in wins.items()
                )
            },
        )

    return solve(position(puzzle))


def proved(game):
    """The hard puzzles take long to prove, so one of each stage stands for them."""
    trail = puzzles.trail(game)
    return trail[:120] + trail[120::10]


@each_game
def test_every_puzzle_has_a_deal_of_its_own_and_a_short_win(game):
    trail = puzzles.trail(game)
    assert len({puzzle.deal for puzzle in trail}) == len(trail) == 200
    for puzzle in trail:
        (moves, line), hard = puzzle.moves, puzzle.number > 120
        assert start(game, puzzle.deal).after(moves + line).won and "s" not in moves + line
        assert len(line) <= 16 + 8 * (game == "montana") + 8 * hard
        assert len(puzzle.ideas) >= 2 if hard else len(puzzle.ideas) == 1


@each_game
def test_a_number_never_comes_to_mean_another_deal(game):
    deals = " ".join(str(puzzle.deal) for puzzle in puzzles.trail(game)[:120])
    assert crc32(deals.encode()) == CRCS[game]


@each_game
def test_every_win_needs_the_puzzles_ideas_and_careless_play_seldom_wins(game):
    for puzzle in proved(game):
        winning, casual, _choices, needed = proof(puzzle)
        assert set(position(puzzle).legal) - {"s", *winning} and needed == set(puzzle.ideas)
        assert casual * (20 if puzzle.number > 120 else 10 if puzzle.number > 80 else 2) <= 1


@each_game
def test_the_careful_model_seldom_wins_a_hard_puzzle(game):
    tagger, model = GAMES[game].tagger(), GAMES[game].model()
    for puzzle in proved(game)[120:]:
        assert win_rate(model, tagger.posed(position(puzzle)), "careful", 30, seed=1) <= 1 / 5


@each_game
def test_the_stages_rise_and_no_habit_solves_one(game):
    stages = [list(stage) for _, stage in groupby(proved(game), lambda p: p.stage)]
    fewest = [min(proof(puzzle)[2] for puzzle in stage) for stage in stages]
    assert fewest == sorted(fewest) and (fewest[0], fewest[11]) == (1, 3)
    assert fewest[12] >= 4 and fewest[-1] >= 7
    assert {s[0].ideas[0] for s in stages} == {idea.name for idea in GAMES[game].tagger().ideas}
    for stage in stages[:12]:
        assert sum("d" in proof(puzzle)[0] for puzzle in stage) <= len(stage) / 2
        for pick in (0, -1):
            ends = list(map(position, stage))
            for _ in range(60):
                ends = [s.play(plays[pick]) if (plays := casual_moves(s)) else s for s in ends]
            assert sum(end.won for end in ends) <= len(stage) / 2


def check_failure(game, state, failure):
    """What it says is lost is done in nothing that can follow, and the other card is as it says."""
    end, (other, *_) = state.after(failure.line), failure.needed
    future = finish(GAMES[game].solver().reachable(end, 20_000))
    assert other.name in failure.reason
    if game == "mountain":
        slot = NAMES.index(failure.lost)
        assert not any(later.slots[slot] for later in future)
        if "would do" in failure.reason:
            assert fit(other, *end.open_slots[slot]) and other not in state.slots
        else:
            assert failure.needed == end.open_slots[slot]
        gone = other in end.slots
    else:
        card = CARDS[failure.lost]
        assert card.name in failure.reason and card.name in failure.nudge
        assert all(card in later.places for later in future)
        gone = other not in end.places + getattr(end, "waste", ()) + getattr(end, "stock", ())
    if game == "montana":
        assert end.places.index(card) not in end.home and end.stuck
        assert end.places.index(other) % 13 == card.rank - 2
    elif "would do" in failure.reason:
        assert ("spent" if gone else "buried") in failure.reason and other not in end.stock
        assert game == "mountain" or card.rank + other.rank == 13


@each_game
def test_the_solver_settles_each_first_move_and_why_a_wrong_one_fails_is_true(game):
    solver, tagger = GAMES[game].solver(), GAMES[game].tagger()
    for puzzle in proved(game)[::5]:
        state = position(puzzle)
        for move in solver.moves(state):
            wins = move in proof(puzzle)[0]
            assert finish(solver.solve(state.play(move))).verdict == (
                "winnable" if wins else "lost"
            )
            if not wins:
                failure = finish(tagger.failure(solver, state, move, puzzle.moves[1]))
                assert failure.line[0] == move
                check_failure(game, state, failure)


@each_game
def test_a_puzzle_is_decided_only_once_careless_play_cannot_lose(game):
    solver, tagger = GAMES[game].solver(), GAMES[game].tagger()
    for puzzle in puzzles.trail(game)[:120:12]:
        state, offered = position(puzzle), 0
        for move in puzzle.moves[1]:
            decided = finish(tagger.is_decided(solver, state))
            assert decided == (Analysis(solver, tagger).solve(state).casual == 1)
            state, offered = state.play(move), offered + decided
        assert 0 < offered < len(puzzle.moves[1])


def test_the_finder_keeps_the_first_puzzles_and_finds_a_hard_one_again(tmp_path, monkeypatch):
    shipped = (puzzles.FOLDER / "mountain.txt").read_text().splitlines()
    first = min(shipped[120:], key=lambda row: int(row.split()[0]))
    monkeypatch.setattr(MountainTagger, "deals", int(first.split()[0]))
    assert main(["puzzles", "mountain", "--find", str(tmp_path)]) == 0
    found = (tmp_path / "mountain.txt").read_text().splitlines()
    assert found[:120] == shipped[:120] and first in found[120:]


def test_the_command_lists_a_trail(capsys):
    assert main(["puzzles", "Pyramid", "--json"]) == 0
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [row["deal"] for row in rows] == [puzzle.deal for puzzle in puzzles.trail("pyramid")]
    assert all(start("pyramid", row["deal"]).after(row["start"] + row["line"]).won for row in rows)
    assert set(rows[0]) == {"deal", "start", "line", "idea", "ideas"}
    assert main(["puzzles", "pyramid", "--rules", "three-pass"]) == 1
    assert "original rules only" in capsys.readouterr().err


def test_the_trails_are_small():
    assert sum(len(gzip.compress(path.read_bytes())) for path in puzzles.FOLDER.iterdir()) < 18_000
