"""Every touch and key does what the player meant, and nothing else."""

import asyncio
import random
import time

import pygame
import pytest

from game.games.catalogue import GAMES, RULESETS
from game.ui.actions import Do
from game.ui.double_taps import ENDING, MOMENT, DoubleTapFilter, Target
from game.ui.events import Answer, Cancel, Drag, Key, Press, Release, Viewport

from ..habits import EDGE, Hand, any_move, fidget, hurry, make
from ..known import win


class Fingers(Hand):
    """With a clock of their own, far ahead of the real one, so a slow machine changes nothing."""

    def __init__(self, seat):
        self.seat, self.centre = seat, seat.centre
        self.now = time.monotonic() + 10_000
        self.points = {}

    def down(self, finger, point):
        self.points[finger] = point
        self.pause(0.01)
        self.seat.send(Press(*point, finger, self.now, finger=True))

    def move(self, finger, point):
        self.points[finger] = point
        self.seat.send(Drag(*point, finger))

    def up(self, finger):
        self.seat.send(Release(*self.points.pop(finger), finger, self.now))

    def cancel(self):
        self.seat.send(Cancel())

    def pause(self, seconds):
        self.now += seconds

    def look(self):
        self.pause(MOMENT + 0.01)

    def view(self):
        return self.seat.mode.state, self.seat.app.scene.held

    def keys(self, *names, repeat=False):
        for name in names:
            self.pause(0.1)
            self.seat.send(Key(name, self.now, repeat))


@pytest.fixture
def play(sit):
    def start(address):
        seat = sit(address)
        return seat, Fingers(seat)

    return start


def place_of(seat, code):
    return next(place.name for place in seat.app.scene.places if str(place.card) == code)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_no_gesture_makes_more_than_the_move_that_it_meant(play, rules):
    seat, hand = play(f"{rules.key}/617")
    rng, state = random.Random(rules.key), seat.mode.state
    assert state.parameters == rules.parameters
    for _ in range(40):
        if not state.legal:
            break
        done = fidget(hand, [place.name for place in seat.app.scene.places], rng)
        assert (seat.mode.state, seat.sheet, seat.app.scene.held) == (state, None, ""), done
        move = any_move(state, rng)
        if rng.random() < 0.25:
            done = hurry(hand, GAMES[rules.game], state, move)
            state = state.after(done)
        else:
            done = make(hand, GAMES[rules.game], state, move, rng)
            state = state.play(move)
        assert hand.view() == (state, ""), done
    assert len(seat.moves) > 20


def test_a_double_tap_moves_one_card_and_a_second_look_moves_the_next(play):
    seat, hand = play("montana/756")
    ten = place_of(seat, "TC")
    hand.tap(ten, times=2)
    assert seat.moves == ("TC",)
    hand.tap(ten)
    assert len(seat.moves) == 2


def test_the_same_goes_for_a_key_and_for_shuffle(play):
    seat, hand = play("montana/756")
    while seat.app.scene.pointer != place_of(seat, "TC"):
        hand.keys("tab")
    hand.keys("enter", "enter")
    hand.tap("shuffle", times=2)
    assert seat.moves == ("TC", "s")
    hand.keys("alt+s", "alt+s")
    assert seat.moves == ("TC", "s", "s")


def test_a_double_tap_on_the_waste_does_not_lift_the_card_beneath(play):
    seat, hand = play("pyramid/29167")
    seat.play(["AC+QC", "d", "d"])
    hand.tap(place_of(seat, "9C"))
    hand.tap("waste", times=2)
    hand.tap(place_of(seat, "2S"))
    hand.tap(place_of(seat, "JD"))
    assert seat.moves[4:] == ("2S+JD",)


def test_a_double_tap_lifts_a_card_once(play):
    seat, hand = play("pyramid/617")  # the bottom row is 8D 3D TC KD 5H 9S 3C
    hand.tap("7.1", times=2)
    hand.tap("7.5")
    assert (seat.moves, seat.app.scene.held) == (("5H+8D",), "")


def test_a_tap_that_makes_no_pair_lifts_its_card_or_discards_a_king(play):
    seat, hand = play("pyramid/232")
    for code in "2S 2C JD 2S JH".split():
        hand.tap(place_of(seat, code))
    assert seat.moves == ("2C+JD", "2S+JH")
    seat, hand = play("pyramid/617")
    hand.tap("7.1")
    hand.tap("7.4")
    assert (seat.moves, seat.app.scene.held) == (("KD",), "")


def test_with_a_home_two_lifted_a_gap_that_wants_another_card_fetches_it(play):
    seat, hand = play("montana/5")
    hand.tap(place_of(seat, "2C"))
    assert seat.app.scene.held == "2.1"
    hand.tap("1.10")
    assert (seat.moves, seat.app.scene.held) == (("6C",), "")
    hand.wobble("2.1", points=24)  # A slide only lifts it, too.
    assert (seat.moves, seat.app.scene.held) == (("6C",), "2.1")


def test_only_one_echo_is_ignored_however_long_the_player_keeps_tapping(play):
    seat, hand = play("montana/25193")
    old_place, ignored = hand.at(place_of(seat, "3S")), []
    hand.tap(old_place)
    for tap in range(9):
        before, seat.stage.toast = seat.moves, None
        hand.pause(0.25)
        hand.stroke(old_place)
        if seat.moves == before and not seat.stage.toast:
            ignored.append(tap)
    assert ignored == [0]


def test_return_in_rhythm_leaves_a_result_standing_but_not_for_ever():
    double_taps = DoubleTapFilter()
    double_taps.ignores(Key("enter", 1), Target("table"))
    times = [1 + 0.3 * beat for beat in range(1, 12)]
    ignored = [t for t in times if double_taps.ignores(Key("enter", t), Target("end", ended=True))]
    assert ignored == [t for t in times if t < 1 + ENDING]


@pytest.mark.parametrize("angle", [0, 2, 4.7])
@pytest.mark.parametrize(
    ("address", "before", "card", "moves"),
    [
        ("montana/756", "", "TC", ("TC",)),
        ("pyramid/617", "", "KD", ("KD",)),
        ("pyramid/617", "", "8D", ("5H+8D",)),
        ("pyramid/617", "", "TC", ()),  # It has two partners, and is lifted.
        ("mountain/1", "d", "", ("d", "2.5")),
    ],
)
def test_a_short_slide_makes_a_cards_only_move(play, address, before, card, moves, angle):
    seat, hand = play(address)
    seat.play(before)
    place = place_of(seat, card) if card else "waste"
    hand.wobble(place, angle, 24)
    assert (seat.moves, seat.app.scene.held) == (moves, "" if moves else place)


@pytest.mark.parametrize("key", ["mountain", "mountain.open", "pyramid", "pyramid.three-pass"])
def test_dragging_the_stock_to_the_waste_draws_and_nowhere_else_does(play, key):
    seat, hand = play(f"{key}/617")
    for _ in range(2):
        hand.drag("stock", "waste")
        hand.drag("stock", EDGE)
    assert seat.moves == ("d", "d")


@pytest.mark.parametrize(("seconds", "moves"), [(0.2, 1), (0.5, 2)])
def test_the_place_that_a_card_has_just_left_is_not_yet_a_gap(play, seconds, moves):
    seat, hand = play("montana/25193")
    card, gap = seat.mode.game.table.involved(seat.mode.state, "3S")
    hand.tap(gap)
    hand.pause(seconds - 0.05)
    hand.tap(card)
    assert len(seat.moves) == moves


def test_a_pinch_across_a_pair_is_no_move(play):
    seat, hand = play("pyramid/617")
    hand.pinch("7.1", "7.5")
    assert seat.moves == ()
    hand.drag("7.1", "7.5")
    assert seat.moves == ("5H+8D",)


@pytest.mark.parametrize(
    ("address", "button"),
    [("mountain/1", "stock"), ("mountain.open/1", "stock"), ("pyramid.three-pass/1", "draw")],
)
def test_five_quick_taps_draw_five(play, address, button):
    seat, hand = play(address)
    hand.tap(button, times=5)
    assert seat.moves == ("d",) * 5


def test_seven_quick_undos_from_a_result_all_count(play):
    number, line = win("pyramid")
    seat, hand = play(f"pyramid/{number}")
    seat.rush(line)
    hand.tap("undo", times=7)
    assert seat.moves == tuple(line[:-7])


def test_a_resting_thumb_blocks_nothing_and_plays_nothing(play):
    seat, hand = play("pyramid/617")  # the bottom row is 8D 3D TC KD 5H 9S 3C
    hand.down(1, hand.at("7.4"))
    hand.tap("stock", times=3)
    hand.up(1)
    hand.down(1, hand.at("7.4"))
    hand.pause(1)
    hand.tap("stock")
    hand.up(1)
    hand.down(1, hand.at("7.4"))
    hand.drag("7.1", "7.5")
    hand.up(1)
    assert seat.moves == ("d", "d", "d", "d", "5H+8D")


def test_a_slow_tap_counts_and_so_does_one_inside_another(play):
    seat, hand = play("pyramid/617")
    hand.down(0, hand.at("7.4"))
    hand.pause(3)
    hand.up(0)
    hand.down(1, hand.at("7.1"))
    hand.tap("7.5")
    hand.up(1)
    assert seat.moves == ("KD", "5H+8D")


@pytest.mark.parametrize(("address", "card"), [("montana/756", "TC"), ("pyramid/617", "KD")])
def test_a_card_dragged_away_and_back_is_not_played(play, address, card):
    seat, hand = play(address)
    place = place_of(seat, card)
    x, y = hand.at(place)
    hand.drag(place, EDGE, place)
    hand.drag(place, (x + 26, y), place)
    assert (seat.moves, seat.app.scene.held) == ((), "")


def test_a_card_that_is_drawn_over_drops_out_of_the_hand(play):
    seat, hand = play("mountain/617")
    hand.tap("stock")  # an ace
    hand.down(1, hand.at("waste"))
    hand.move(1, hand.at("2.1"))
    hand.tap("stock")
    hand.up(1)
    assert seat.moves == ("d", "d")
    assert not any(piece.lift for piece in seat.app.scene.pieces)


def test_the_card_under_the_finger_decides_a_drop(play):
    seat, hand = play("pyramid/222")
    seat.send(Viewport(844, 390))
    eight, covered = place_of(seat, "8D"), place_of(seat, "5H")
    hand.drag(eight, covered)
    assert (seat.moves, "5 of hearts is covered" in seat.words) == ((), True)
    hand.drag(place_of(seat, "TH"), place_of(seat, "3S"))
    assert (seat.moves, "10 of hearts is covered" in seat.words) == ((), True)


def test_a_right_click_during_a_drag_puts_the_card_back(play):
    seat, hand = play("mountain/617")
    hand.tap("stock")
    hand.down(0, hand.at("waste"))
    hand.move(0, hand.at("2.1"))
    seat.send(Press(*hand.at("2.1"), secondary=True))
    hand.up(0)
    assert seat.moves == ("d",)


def test_a_tap_on_the_fit_panel_only_closes_it(play):
    seat, hand = play("mountain/939")
    seat.send(Viewport(320, 568))
    seat.play("d 2.4 d 2.5 d d d 2.3 d 2.2 d 3.4 3.3".split())
    before = seat.moves
    for across in (0.1, 0.5, 0.9):
        for down in (0.1, 0.5, 0.9):
            hand.tap("4.3")
            panel = seat.app.scene.covers[-1]
            hand.tap((panel.x + across * panel.w, panel.y + down * panel.h), times=2)
            assert (seat.moves, seat.sheet, seat.app.scene.held) == (before, None, "")


def test_the_rest_of_a_double_tap_answers_no_sheet_and_misses_the_table_behind_one(play):
    seat, hand = play("mountain/1")
    hand.tap("menu", times=2)
    seat.send(Answer(Do.DISMISS, {}))
    assert seat.sheet
    stock = hand.at("stock")
    hand.stroke(stock)  # elsewhere, so it counts at once
    seat.send(Answer(Do.DISMISS, {}))
    assert not seat.sheet
    hand.stroke(stock)
    assert seat.moves == ()
    hand.look()
    hand.stroke(stock)
    assert seat.moves == ("d",)


def test_a_double_click_in_the_window_does_not_dismiss_the_sheet_that_it_opened(sit):
    seat = sit("mountain/1")
    asyncio.run(seat.host.events(0))  # the window's own size and address

    def click(times):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * times:
            pygame.event.post(pygame.Event(kind, pos=seat.centre("menu"), button=1))
        while pygame.event.peek():
            seat.send(*asyncio.run(seat.host.events(0)))

    click(times=2)
    assert seat.sheet
    time.sleep(MOMENT)
    click(times=1)
    assert not seat.sheet


def test_back_closes_a_sheet_whatever_the_last_tap_was(play):
    seat, hand = play("mountain/1")
    hand.tap("menu", times=2)
    seat.back()
    assert not seat.sheet


def test_a_held_key_moves_the_pointer_again_but_never_a_card(play):
    seat, hand = play("pyramid/617")
    for key in ("d", "enter", "right", "right"):
        hand.keys(key)
        hand.keys(key, repeat=True)
    assert (seat.moves, seat.app.scene.pointer) == (("d", "d"), "7.4")


def test_space_on_the_stock_does_not_bury_the_card_in_hand(play):
    seat, hand = play("pyramid/617")
    hand.keys("d", "tab", "space", "shift+tab", "space")
    assert (seat.moves, seat.app.scene.held) == (("d",), "waste")
    assert "put it back first" in seat.words


def test_after_a_lesson_return_draws(play):
    seat, hand = play("pyramid/617")
    for button in ("lesson", "stop"):
        while seat.app.scene.pointer != button:
            hand.keys("tab")
        hand.keys("enter")
    hand.keys("enter")
    assert seat.moves == ()
    hand.look()
    hand.keys("enter")
    assert (seat.moves, seat.sheet) == (("d",), None)


def test_on_a_slow_phone_the_moment_runs_from_when_the_change_is_shown():
    double_taps = DoubleTapFilter()
    double_taps.ignores(Press(9, 9, time=1), Target("table"))
    double_taps.shown(3)
    assert double_taps.ignores(Press(9, 9, time=2), Target("games"))
