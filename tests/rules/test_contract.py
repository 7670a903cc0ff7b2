"""What holds under every set of rules, on random deals and random play."""

import subprocess
import sys
from dataclasses import fields
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import CARDS, LAST_DEAL, PACK, Card, numbered, read_deck
from game.core.settings import Settings
from game.core.state import Refused
from game.games.catalogue import GAMES, RULESETS
from game.search.guide import Guide
from game.search.judging import Judge
from game.search.models import Model
from game.search.solver import Solver
from game.ui.help import Help
from game.ui.scene import Box

from ..known import cases

# To be tried in any game, along with each move that is legal at some point in it.
SOME_MOVES = (
    *"drs",
    *CARDS,
    *(f"{level}.{slot}" for level in range(9) for slot in range(9)),
    *(f"2{suit}:{row}" for suit in "CDHS" for row in range(6)),
    *(f"{one}+{other}" for one, other in combinations(PACK, 2)),
)

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
deal_numbers = st.integers(1, LAST_DEAL)
choices = st.lists(st.integers(0, 99), min_size=20, max_size=120)


def played(rules, number, picks):
    """Each position of a random game, and the moves between them."""
    states, moves = [rules.start(numbered(number))], []
    for pick in picks:
        if legal := states[-1].legal:
            moves.append(legal[pick % len(legal)])
            states.append(states[-1].play(moves[-1]))
    return states, moves


def cards_in(state):
    def within(value):
        if isinstance(value, Card):
            return [value]
        return [card for part in value for card in within(part)] if type(value) is tuple else []

    return sorted(within(tuple(getattr(state, field.name) for field in fields(state))))


@each_ruleset
@settings(max_examples=15)
@given(deal_numbers, choices)
def test_cards_and_rules_are_conserved(rules, number, picks):
    states, moves = played(rules, number, picks)
    for before, move, after in zip(states, moves, states[1:], strict=False):
        discarded = [CARDS[code] for code in move.split("+") if code in CARDS]
        assert cards_in(before) in (cards_in(after), sorted(cards_in(after) + discarded))
        assert after.parameters == rules.parameters
    layout = GAMES[rules.game].table.lay_out(states[-1], Box(0, 0, 400, 600), Settings())
    assert sorted(piece.card for piece in layout.pieces) == sorted(PACK)


@each_ruleset
@settings(max_examples=8)
@given(deal_numbers, choices)
def test_every_legal_move_applies_and_all_others_are_refused_with_a_reason(rules, number, picks):
    states, _ = played(rules, number, picks)
    state, met = states[-1], {move for each in states for move in each.legal}
    assert len(set(state.legal)) == len(state.legal)
    for move in sorted(met.union(SOME_MOVES)):
        if move in state.legal:
            assert GAMES[rules.game].table.narrate(state, move, state.play(move))
            assert state.play(move) != state
        else:
            with pytest.raises(Refused, match=r"\w+ .*\.$"):
                state.play(move)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_known_lines_reach_their_known_scores(game):
    known = [case for case in cases(game.id) if case["line"]]
    assert len(known) >= 5
    for case in known:
        end = game.original.start(read_deck(case["deck"])).after(case["line"].split())
        assert (end.score, end.won) == (case["best"], case["winnable"])


@each_ruleset
def test_every_part_that_is_found_by_name_is_of_its_kind(rules):
    game = GAMES[rules.game]
    assert isinstance(game.help(rules), Help)
    assert isinstance(game.guide(), Guide)
    assert isinstance(game.solver(), Solver)
    assert isinstance(game.judge(), Judge)
    assert isinstance(game.model(), Model)


def test_the_catalogue_loads_neither_help_nor_computer_play():
    command = sys.executable, "-c", "import sys, game.games.catalogue; print(*sys.modules)"
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert {f"game.games.{game}.table" for game in GAMES} <= set(loaded)
    assert not {"game.search", "game.ui.help"} & set(loaded)
