"""The tray of a puzzle, a second try and Mountain's open rules."""

from itertools import combinations

import pytest

from game.core.cards import numbered
from game.core.settings import Settings
from game.games import puzzles
from game.games.catalogue import GAMES, RULESETS
from game.ui.events import Viewport
from game.ui.scene import Box, Face, Slot

from ..known import start

SIZES = (320, 200), (427, 213), (320, 568), (390, 664), (844, 390), (820, 1180), (1280, 720)


def in_view(pieces, cards):
    """Those of the cards that lie face up with nothing on them, in reading order."""
    tops = {piece.box[:2]: piece for piece in pieces if piece.shown}.values()
    faces = [p for p in tops if p.card in cards and isinstance(p.look, Face)]
    return sorted(faces, key=lambda piece: (round(piece.box.y), piece.box.x))


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("link", ["mountain/puzzle/111", "pyramid/puzzle/100", "mountain.open/617"])
def test_cards_keep_their_shape_and_their_own_place_on_any_screen(sit, link, left_handed):
    seat = sit(link)
    seat.stage.journal.choose(left_handed=left_handed)
    state = seat.mode.state
    for size in SIZES:
        seat.app.handle(Viewport(*size))
        scene = seat.app.scene
        stock = in_view(scene.pieces, state.stock)
        assert tuple(piece.card for piece in stock) == state.stock
        boxes = [piece.box for piece in stock + in_view(scene.pieces, state.waste_in_reach)]
        rows = [place.whole for place in scene.places if place.picture]
        for box in boxes:
            assert 1.39 < box.h / box.w < 1.53 and box.w >= (18 if "puzzle" in link else 11)
            assert Box(0, 0, *size).overlap(box) == pytest.approx(box.w * box.h)
            assert not any(box.overlap(other) for other in (*rows, *(b.box for b in scene.buttons)))
        assert all(one.overlap(other) < 1 for one, other in combinations(boxes, 2))
        if min(size) >= 320:
            assert min(min(place.box[2:]) for place in scene.places) >= 24, size


@pytest.mark.parametrize("game", ["mountain", "pyramid"])
def test_every_card_that_a_win_uses_is_shown_and_the_piles_stay_put(game):
    table, area = GAMES[game].table, Box(0, 0, 378, 490)
    for puzzle in puzzles.trail(game)[::9]:
        moves, line = puzzle.moves
        state = opening = start(game, puzzle.deal).after(moves)
        used = set(opening.waste) - set(opening.after(line).waste)
        first = table.lay_open(opening, opening, area, Settings())
        assert used <= {piece.card for piece in in_view(first.pieces, opening.waste)}
        for move in line[:-1]:
            state = state.play(move)
            layout = table.lay_open(state, opening, area, Settings())
            assert len({piece.card for piece in layout.pieces}) == len(layout.pieces) == 52
            assert [p.box for p in layout.places[:2]] == [p.box for p in first.places[:2]]
            shown = in_view(layout.pieces, state.waste_in_reach)
            assert tuple(piece.card for piece in shown) == state.waste_in_reach


def test_the_rest_of_the_waste_is_folded_away_and_no_slot_shows_a_count(sit):
    seat = sit("mountain/puzzle/1")
    assert "the top: ace of clubs, 6 of hearts, ace of spades, ace of diamonds." in seat.words
    assert "23 more are buried. The stock, in order: 6 of diamonds." in seat.words
    slots = [sprite.look for sprite in seat.app.scene.under if isinstance(sprite.look, Slot)]
    assert {slot.fitting for slot in slots} == {None}


def test_a_second_try_with_three_passes_has_its_draw_button():
    state = RULESETS["pyramid.three-pass"].start(numbered(617)).after("ddd")
    layout = GAMES["pyramid"].table.lay_open(state, state, Box(0, 0, 378, 490), Settings())
    ((tool, box),) = layout.buttons
    assert tool.name == "draw" and min(box.w, box.h) >= 40
    assert not any(box.overlap(piece.box) for piece in layout.pieces if piece.shown)
