"""What holds for every game, on random deals and random play."""

from dataclasses import fields
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.cards import CARDS, LAST_DEAL, PACK, read_deck
from game.core.session import Session
from game.core.settings import Settings
from game.core.state import Refused
from game.games.catalogue import GAMES
from game.storage import documents, formats
from game.ui.scene import Box

from ..known import cases

EVERY_MOVE = (
    *"ds",
    *CARDS,
    *(f"{level}.{slot}" for level in range(9) for slot in range(9)),
    *(f"2{suit}:{row}" for suit in "CDHS" for row in range(6)),
    *(f"{one}+{other}" for one, other in combinations(PACK, 2)),
)

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
deal_numbers = st.integers(1, LAST_DEAL)
choices = st.lists(st.integers(0, 99), min_size=20, max_size=120)


def played(game, number, picks):
    session = Session.begin(game.original, number, "random")
    for pick in picks:
        if legal := session.state.legal:
            session = session.play(legal[pick % len(legal)])
    return session


def cards_in(state):
    piles = (getattr(state, field.name) for field in fields(state))
    return sorted(card for pile in piles if isinstance(pile, tuple) for card in pile if card)


@each_game
@settings(max_examples=25)
@given(deal_numbers, choices)
def test_cards_are_conserved(game, number, picks):
    session = played(game, number, picks)
    for before, move, after in zip(session.states, session.moves, session.states[1:], strict=False):
        discarded = [CARDS[code] for code in move.split("+") if code in CARDS]
        assert cards_in(before) in (cards_in(after), sorted(cards_in(after) + discarded))
    layout = game.table.lay_out(session.state, Box(0, 0, 400, 600), Settings())
    assert sorted(piece.card for piece in layout.pieces) == sorted(PACK)


@each_game
@settings(max_examples=15)
@given(deal_numbers, choices)
def test_every_legal_move_applies_and_all_others_are_refused_with_a_reason(game, number, picks):
    state = played(game, number, picks).state
    assert set(state.legal) <= set(EVERY_MOVE)
    assert len(set(state.legal)) == len(state.legal)
    for move in EVERY_MOVE:
        if move in state.legal:
            assert game.table.narrate(state, move, state.play(move))
            assert state.play(move) != state
        else:
            with pytest.raises(Refused, match=r"\w+ .*\.$"):
                state.play(move)


@each_game
@settings(max_examples=25)
@given(deal_numbers, choices, st.data())
def test_undo_restores_and_a_save_round_trips(game, number, picks, data):
    session = played(game, number, picks)
    cursor = data.draw(st.integers(0, session.cursor))
    undone = session.seek(cursor)
    assert undone.state == played(game, number, picks[:cursor]).state
    assert undone.seek(session.cursor).state == session.state
    text = documents.dump(formats.write_session(undone))
    assert formats.read_session(game, documents.load(text)) == (undone, True)


@each_game
def test_known_lines_reach_their_known_scores(game):
    known = [case for case in cases(game.id) if case["line"]]
    assert len(known) >= 5
    for case in known:
        end = game.original.start(read_deck(case["deck"])).after(case["line"].split())
        assert (end.score, end.won) == (case["best"], case["winnable"])
