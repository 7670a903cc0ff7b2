"""Taps, drags and keys."""

from game.games.montana.rules import TWOS
from game.ui.events import Cancel, Drag, Press, Release, Viewport

from ..known import start


def card_place(seat, code):
    return next(place.name for place in seat.app.scene.places if str(place.card) == code)


def test_mountain_right_click_draws_and_a_click_between_two_cards_places(sit):
    seat = sit("mountain/617")
    seat.send(Press(5, 200, secondary=True))
    assert seat.moves == ("d",)
    while len(seat.attempt.state.legal) == 1:
        seat.keys("d")
    slot = seat.attempt.state.legal[1]
    left, right = (seat.centre(f"1.{int(slot[2]) + step}") for step in (0, 1))
    between = (left[0] + right[0]) / 2, left[1]
    seat.send(Press(*between), Release(*between))
    assert seat.moves[-1] == slot


def test_mountain_an_empty_slot_shows_what_fits_and_what_is_gone(sit):
    seat = sit("mountain/617")
    seat.tap("stock", "stock", "2.4")
    assert (seat.moves, seat.app.scene.control("2.4").card) == (("d", "d"), None)
    assert "does not fit on the 3 of spades and the 5 of spades" in seat.words
    assert "4 of clubs" in seat.words
    assert "In waste: ace of hearts. Gone: ace of diamonds." in seat.words


def test_mountain_a_tap_on_the_waste_lists_it_and_the_next_tap_still_places_or_draws(sit):
    seat = sit("mountain/617")
    seat.tap("stock", "stock", "stock", "waste")
    assert "The waste, from the top: 7 of spades, 10 of diamonds, ace of hearts." in seat.words
    seat.tap("2.4", "waste", "stock")
    assert (seat.moves[3:], seat.app.scene.covers) == (("2.4", "d"), ())


def test_a_drag_places_and_a_miss_a_cancel_or_a_rotation_puts_back(sit):
    seat = sit("mountain/617")
    seat.tap("stock")  # an ace
    for interruption in (Cancel(), Viewport(844, 390)):
        seat.send(Press(*seat.centre("waste")), Drag(*seat.centre("2.1")))
        assert any(piece.lift == "dragged" for piece in seat.app.scene.pieces)
        seat.send(interruption)
        seat.send(Release(*seat.centre("2.1")))
        assert not any(piece.lift for piece in seat.app.scene.pieces)
    seat.drag("waste", (3, 3))
    assert seat.moves == ("d",)
    seat.drag("waste", "2.2")
    assert seat.moves == ("d", "2.2")


def test_montana_a_card_goes_to_its_gap_and_a_gap_fetches_its_card(sit):
    seat = sit("montana/26151")
    seat.tap(card_place(seat, "8C"), "4.1")
    assert "Any two can go here" in seat.words
    seat.tap(card_place(seat, "2C"), "4.2")
    assert seat.moves == ("8C", "2C:4", "3C")
    assert "All four gaps are dead" in seat.words
    seat.keys("alt+s")
    assert seat.moves[-1] == "s"


def test_montana_a_two_with_a_choice_or_at_home_is_lifted_first(sit):
    number = next(
        n for n in range(1, 999) if list(start("montana", n).gaps.values()).count(TWOS) == 2
    )
    first, second = (g // 13 + 1 for g in start("montana", number).gaps if g % 13 == 0)
    seat = sit(f"montana/{number}")
    seat.tap(card_place(seat, "2H"))
    assert (seat.moves, seat.app.scene.held) == ((), card_place(seat, "2H"))
    seat.tap(f"{second}.1", f"{second}.1")
    assert seat.moves == (f"2H:{second}",)
    seat.tap(f"{first}.1")
    assert seat.moves[-1] == f"2H:{first}"


def test_montana_a_drop_on_the_wrong_gap_says_what_it_takes(sit):
    seat = sit("montana/26151")
    seat.drag(card_place(seat, "8C"), "1.10")
    assert (seat.moves, "nothing follows a king" in seat.words) == ((), True)


def test_montana_arrows_follow_the_board_when_big_cards_turn_it(sit):
    seat = sit("montana/1")
    seat.keys("right", "right", "down")
    assert seat.app.scene.pointer == "3.2"
    seat.choose("settings", "choose:big_cards", "dismiss")
    seat.keys("right", "right", "down")
    assert seat.app.scene.pointer == "4.4"


def test_pyramid_keys_are_the_originals(sit):
    seat = sit("pyramid/617")  # the bottom row is 8D 3D TC KD 5H 9S 3C
    seat.keys("right", "space", "right")
    held = next(piece for piece in seat.app.scene.pieces if piece.lift)
    assert str(held.card) == "8D"
    assert held.box.overlap(seat.app.scene.control("7.2").box)
    seat.keys("enter", "escape")
    assert (seat.moves, seat.app.scene.held) == ((), "")
    seat.keys("space", "right", "space")
    assert seat.moves == ("3D+TC",)
    while seat.app.scene.pointer != "7.4":
        seat.keys("right")
    seat.keys("space", "enter")
    while seat.app.scene.pointer != "stock":
        seat.keys("left")
    seat.keys("space")
    assert seat.moves == ("3D+TC", "KD", "d", "d")


def test_pyramid_pairs_by_drag_and_explains_a_mismatch(sit):
    seat = sit("pyramid/617")
    seat.drag("7.1", "7.2")
    assert "make 11, not 13" in seat.words
    seat.tap("6.1")
    assert "is covered by" in seat.words
    seat.drag("7.1", "7.5")
    assert seat.moves == ("5H+8D",)


def test_the_empty_stock_never_recycles(sit):
    seat = sit("mountain/4")
    seat.play("d" * 45)
    emptied = seat.attempt.state
    for _ in range(10):
        seat.tap("stock")
        if seat.sheet:
            seat.answer("dismiss")
    seat.keys("ctrl+z", "ctrl+y")
    assert (seat.attempt.state, len(seat.moves)) == (emptied, 45)
