"""What each table says, and what a tap or a drop on it means, under every set of rules."""

import random
import re
from itertools import pairwise

import pytest

from game.core.cards import CARDS, PACK, numbered
from game.games.catalogue import GAMES, RULESETS
from game.games.mountain.rules import fit
from game.ui.blocks import Examples, Heading, Text
from game.ui.events import Drag, Focus, Link, Press, Release, Viewport
from game.ui.scene import CORAL, GOLD, ICE, INK, Box, Face, Number, Ribbon, Slot

from ..known import loss, win

each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def place_of(seat, code):
    return next(place.name for place in seat.app.scene.places if str(place.card) == code)


def wander(rules, number):
    """Each move of a game that is played at random, with the position before it."""
    state, choose = rules.start(numbered(number)), random.Random(number).choice
    for _ in range(150):
        if state.legal:
            move = choose(state.legal)
            yield state, move
            state = state.play(move)


def help_text(rules):
    told = GAMES[rules.game].help(rules)
    texts = [block.text for block in told.rules if isinstance(block, Text | Heading)]
    for block in told.rules:
        if isinstance(block, Examples):
            texts += [f"{example.title} {example.caption}" for example in block.examples]
    return " ".join([*texts, *(text for _, text in told.lesson.steps), told.lesson.closing])


@each_ruleset
def test_every_move_is_asked_for_and_told_in_whole_sentences(rules):
    table = GAMES[rules.game].table
    for state, move in wander(rules, 617):
        for text in (table.describe(state, move), table.narrate(state, move, state.play(move))):
            assert re.fullmatch(r"[A-Z][^{}]*[^.]\.", text)


@each_ruleset
def test_a_whole_game_and_the_lesson_can_be_played_by_taps(sit, rules):
    seat = sit(f"{rules.key}/617")
    seat.tap("lesson")
    for move, text in GAMES[rules.game].help(rules).lesson.steps:
        assert text in seat.words
        seat.play([move])
    seat.tap("stop")
    seat.play([move for _, move in wander(rules, 617)])


@each_ruleset
def test_only_the_keys_section_of_help_speaks_of_a_keyboard(rules):
    assert not re.search(r"\b(keys?|click|Enter|Return|Space|Escape|Alt)\b", help_text(rules))


@each_ruleset
def test_a_miniature_is_the_table_and_a_pictogram_counts_its_progress(rules):
    table = GAMES[rules.game].table
    *_, (state, _) = wander(rules, 3)
    rows = table.miniature(state, state)
    assert any(code != "_" for row in rows for code in row)
    drawn = table.diagram(state).replace("10", "T").replace("..", "_").splitlines()
    assert [list(row) for row in rows] == [line.split() for line in drawn[: len(rows)]]
    picture = table.pictogram(state)
    assert re.fullmatch(r"([🟩⬜🟦🟨🟫🟪]{4,12}\n?){2,6}", picture)
    assert len(set(map(len, picture.splitlines()))) == 1
    done = sum(map(bool, state.slots)) if rules.game == "mountain" else state.score
    assert picture.count("🟩") + picture.count("🟨") == done > 0


def test_a_cleared_pyramids_miniature_shows_what_was_cleared():
    number, line = win("pyramid")
    table, start = GAMES["pyramid"].table, RULESETS["pyramid"].start(numbered(number))
    assert table.miniature(start.after(line), start) == table.miniature(start, start)
    assert "_" in table.miniature(start.after(line[:-1]), start)[-1]


@pytest.mark.parametrize("key", ["montana", "montana.addiction", "montana.gaps"])
def test_montanas_words_are_true_either_way_up_and_give_its_own_limit(sit, key):
    rules, table, seat = RULESETS[key], GAMES["montana"].table, sit(f"{key}/26151")
    limit = rules.parameters.shuffles
    said = [help_text(rules), *(place.label for place in seat.app.scene.places)]
    for state, move in wander(rules, 26151):
        said += table.describe(state, move), table.narrate(state, move, state.play(move))
    for place in seat.app.scene.places:
        if not place.in_play or not place.card:
            seat.tap(place.name)
            said.append(seat.words)
            seat.keys("escape")
    assert not re.findall(
        r"\b(?:rows?|columns?|(?:its|the) left|(?:its|to the|on the) right)\b", " ".join(said)
    )
    assert f"up to {limit} times" in said[0]
    seat.tap("shuffle")
    assert f"Shuffles left {limit - 1}/{limit}" in seat.words


def test_a_montana_card_that_cannot_move_lights_the_one_that_it_follows(sit):
    def lit():
        return [str(piece.card) for piece in seat.app.scene.pieces if piece.glow == ICE]

    seat = sit("montana/26151")
    seat.tap(place_of(seat, "9H"))
    assert (lit(), seat.moves) == (["8H"], ())
    seat.play(["8C"])
    assert lit() == []


def counts(seat, sprites):
    """The number on each slot that has one, by place."""
    return {
        seat.app.scene.control_at(box.centre[0], box.y + 2).name: look.fitting
        for look, box in sprites
        if isinstance(look, Slot) and look.fitting is not None
    }


def unseen_fits(state, slot):
    level, index = map(int, slot.split("."))
    rows = GAMES["mountain"].table.rows(state)[::-1]
    unseen = set(PACK) - {*state.slots, *state.waste}
    return sum(bool(fit(card, *rows[level - 2][index - 1 : index + 1])) for card in unseen)


def test_an_open_slot_counts_the_unseen_cards_that_would_fit(sit):
    seat = sit("mountain/617")
    seat.play("d 2.1 d d".split())
    slots, state = ["2.2", "2.3", "2.4", "2.5", "2.6"], seat.mode.state
    expected = {slot: unseen_fits(state, slot) for slot in slots}
    assert counts(seat, seat.app.scene.under) == expected
    assert f"{expected['2.4']} cards to come would fit" in seat.app.scene.control("2.4").label
    seat.stage.journal.choose(mark_fits=False)
    seat.send(Viewport(390, 844))
    assert counts(seat, seat.app.scene.under) == {}


def test_aiming_at_a_slot_counts_those_that_it_would_open(sit):
    seat = sit("mountain/939")
    seat.play("d 2.4 d 2.5 d d d".split())
    after = seat.mode.state.play("2.3")
    expected, slot = {"3.3": unseen_fits(after, "3.3")}, seat.centre("2.3")
    for aim, away in (
        ([Drag(*slot)], [Drag(0, 0)]),  # the mouse alone
        ([Press(*seat.centre("waste")), Drag(*slot)], [Drag(0, 0), Release(0, 0)]),
        ([Focus("2.3")], [Focus("stock")]),
    ):
        seat.send(*aim)
        assert counts(seat, seat.app.scene.tips) == expected
        seat.send(*away)
        assert seat.app.scene.tips == ()


def test_a_home_run_is_one_ribbon_and_a_whole_suit_earns_a_star(sit):
    number, line = win("montana")
    seat = sit(f"montana/{number}")
    for move in line[:-1]:
        seat.mode.play(move)
    seat.send(Viewport(390, 844))
    scene, state = seat.app.scene, seat.mode.state
    lengths = [sprite for sprite in scene.under if isinstance(sprite.look, Ribbon)]
    assert len(lengths) == state.score
    for one, following in pairwise(lengths):
        assert bool(one.box.overlap(following.box)) != one.look.last == following.look.first
    marks = [piece.look.mark for piece in scene.pieces]
    assert (len(scene.awards), marks.count("complete"), marks.count("playable")) == (3, 36, 1)


def test_an_earlier_move_is_marked_differently_from_a_hint(sit, monkeypatch):
    seat = sit("pyramid/617")
    monkeypatch.setattr(type(seat.mode), "marked", "5H+8D")
    seat.mode.suggested = "KD"
    seat.send(Viewport(390, 844))
    rings = {str(piece.card): piece.glow for piece in seat.app.scene.pieces if piece.glow}
    assert rings == {"5H": CORAL, "8D": CORAL, "KD": GOLD}


def test_only_the_hinted_cards_are_lit_during_a_hint(sit):
    def lit():
        pieces = (piece for piece in seat.app.scene.pieces if isinstance(piece.look, Face))
        return {str(piece.card) for piece in pieces if piece.look.mark == "playable"}

    seat = sit("pyramid/617")
    assert len(lit()) == 6
    seat.tap("hint")
    seat.think()
    assert lit() == {"KD"}


@pytest.mark.parametrize(
    ("key", "told"),
    [("mountain", "peak.*Count is"), ("pyramid", "jack is 11"), ("pyramid.three-pass", "is 11")],
)
def test_a_lesson_gives_what_a_first_game_needs(key, told):
    lesson = GAMES[RULESETS[key].game].help(RULESETS[key]).lesson
    assert re.search(told, " ".join(text for _, text in lesson.steps))


def test_count_is_explained_early_in_a_newcomers_game_and_the_waste_is_listed_after_it(sit):
    seat = sit("mountain/617")
    seat.tap("close")  # the offer of a lesson
    assert "Count 7/52" in seat.words
    assert "Count is how many" in seat.words
    seat.rush(loss("mountain", 617))
    seat.keys("escape")
    seat.tap("waste")
    assert "The waste, from the top: " in seat.words
    seat.send(Link("mountain/1"))
    assert "Count is how many" not in seat.words


def test_the_timer_counts_down_on_the_stock_and_asks_for_no_frame_when_it_is_off(sit):
    def count():
        looks = (sprite.look for sprite in seat.app.scene.over)
        return [look.text for look in looks if isinstance(look, Number) and look.colour == INK]

    seat = sit("mountain/617")
    seat.stage.journal.choose(reduced_motion=True)
    seat.tap("stock")
    assert (count(), seat.app.timeout) == ([], None)
    seat.stage.journal.choose(timer=True, speed="medium")
    seat.tap("stock")
    for seconds in "4321":
        assert (count(), len(seat.moves)) == ([seconds], 2)
        assert 0 < seat.app.timeout <= 1
        seat.wait(seat.app.timeout)
    assert len(seat.moves) == 3


def test_big_cards_is_the_default_only_on_an_upright_phone(sit):
    def big(width, height):
        seat.send(Viewport(width, height))
        return any(piece.look.bold for piece in seat.app.scene.pieces)

    seat = sit("montana/1")
    assert [big(390, 844), big(844, 390), big(820, 1180)] == [True, False, False]
    seat.stage.journal.choose(big_cards=False)
    assert not big(390, 844)


def test_an_open_stock_is_shown_and_spoken_in_order_and_a_hidden_one_is_not(sit):
    def in_tray(seat):
        faces = [p for p in seat.app.scene.pieces if p.shown and isinstance(p.look, Face)]
        faces.sort(key=lambda piece: (piece.box.y, piece.box.x))
        return tuple(face.card for face in faces if face.card in seat.mode.state.stock)

    seat = sit("mountain.open/617")
    seat.tap("stock", "stock")
    stock = seat.mode.state.stock
    assert (len(stock), in_tray(seat)) == (43, stock)
    assert seat.app.scene.control("stock").card == stock[0]
    assert ", ".join(card.name for card in stock) in seat.words
    seat = sit("mountain/617")
    assert (in_tray(seat), seat.app.scene.control("stock").card) == ((), None)
    coming = GAMES["mountain"].table.candidates(seat.mode.state, "2.4").groups[0].cards
    assert coming == sorted(coming)


def test_three_passes_are_drawn_by_the_button_and_turned_by_the_empty_stock(sit):
    seat = sit("pyramid.three-pass/617")
    first = seat.app.scene.control("stock").card
    assert first == seat.mode.state.stock[0]
    seat.tap("stock")
    assert (seat.moves, seat.app.scene.held) == ((), "stock")
    seat.tap(*["draw"] * 26)
    assert (seat.moves, "Passes left 2" in seat.words) == (("d",) * 24, True)
    seat.tap("stock")
    assert (seat.app.scene.control("stock").card, "Passes left 1" in seat.words) == (first, True)
    seat.keys(*["d"] * 24, "r", *["d"] * 24, "r")
    assert (seat.moves.count("r"), "last pass" in seat.words) == (2, True)


def test_pyramids_waste_can_be_looked_through(sit):
    seat = sit("pyramid/617")
    seat.tap("stock", "stock", "waste-viewer")
    shown = next(block for block in seat.sheet.blocks if isinstance(block, Examples))
    assert [CARDS[code] for code in shown.examples[0].rows[0]] == [*reversed(seat.mode.state.waste)]


def test_pyramid_refuses_covered_cards_and_a_king_as_a_partner(sit):
    seat = sit("pyramid/222")
    seat.send(Viewport(844, 390))
    seat.drag(place_of(seat, "8D"), place_of(seat, "5H"))
    assert "The 5 of hearts is covered" in seat.words
    seat.drag(place_of(seat, "TH"), place_of(seat, "3S"))
    assert "The 10 of hearts is covered" in seat.words
    seat.drag(place_of(seat, "KS"), place_of(seat, "3S"))
    assert "make 16, not 13" in seat.words
    king = seat.centre(place_of(seat, "KS"))
    seat.send(Press(*king), Drag(20, 100), Drag(*king), Release(*king))
    assert seat.moves == ()


@pytest.mark.parametrize("size", [(320, 568), (568, 232), (844, 390), (1280, 800)])
def test_a_card_carried_by_keys_and_the_index_under_it_stay_in_view(sit, size):
    seat = sit("pyramid/617")
    seat.send(Viewport(*size))
    seat.keys("right", "space")
    for key in [*["right"] * 9, *["up"] * 7]:
        seat.keys(key)
        scene = seat.app.scene
        card = next(piece.box for piece in scene.pieces if piece.lift)
        assert Box(0, 0, *size).overlap(card) == pytest.approx(card.w * card.h)
        under = scene.control(scene.pointer).whole
        assert scene.pointer == scene.held or card.overlap(under.upper_part(0.4 * under.h)) < 0.01
