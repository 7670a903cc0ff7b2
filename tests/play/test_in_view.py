"""Nothing that the table says is cut off, or hides what it is about."""

import re

import pytest

from game.core import words
from game.games import deals
from game.games.catalogue import GAMES, RULESETS
from game.games.mountain.rules import NAMES
from game.ui.events import Activate, Link, Viewport
from game.ui.scene import Box, Cue
from game.view.effects import RISE, Effects
from game.view.looks import Looks
from game.view.words import stamps

from ..known import win

SMALL = [Viewport(320, 568), Viewport(568, 232), Viewport(568, 320), Viewport(844, 390)]
SCREENS = [*SMALL, Viewport(390, 844), Viewport(820, 1180), Viewport(1280, 800)]


class Longer:
    """The texts of a language in which every word is 40% longer."""

    def __contains__(self, message):
        return True

    def __getitem__(self, message):
        english = message.rpartition(words.CONTEXT)[2]
        return (re.sub(r"\{\w+\}|([A-Za-z]+)", stretched, english),)

    def get(self, message, default):
        return self[message]


def stretched(found):
    word = found[1]
    return word + word[: round(0.4 * len(word))].lower() if word else found[0]


def on_each(seat, screens):
    for viewport in screens:
        seat.app.handle(viewport)
        yield viewport, seat.app.scene


@pytest.mark.parametrize("key", RULESETS)
def test_longer_words_stay_in_their_boxes_and_off_the_cards(sit, monkeypatch, key):
    def check():
        for viewport, scene in on_each(seat, SMALL):
            for written, box in scene.words:
                lines = [line for line, _ in stamps(written, box, 2)]
                size = lines[0].height / 4  # a line's picture is twice as tall as its type
                assert size >= 8, (viewport, written.text)
                assert max(line.width for line in lines) <= 2 * box.w + 1, (viewport, written.text)
                assert len(lines) * size <= box.h, (viewport, written.text)
            for caption in scene.captions:
                assert not any(caption.box.overlap(place.whole) for place in scene.places)

    rules = RULESETS[key]
    seat = sit(f"{key}/2147483647")
    monkeypatch.setattr(words, "_in_use", [words.Translation("xx", Longer(), lambda count: 0)])
    check()
    seat.send(Activate("hint"))
    seat.think()
    assert "Menume" in [button.label for button in seat.app.scene.buttons]
    check()
    seat.choose("help", "lesson")
    for move, _ in GAMES[rules.game].help(rules).lesson.steps:
        check()
        seat.mode.play(move)
    check()


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("key", ["mountain", "mountain.open"])
def test_the_fit_panel_hides_neither_the_slot_its_supports_nor_the_piles(sit, key, left_handed):
    number, line = win("mountain")
    seat, panels = sit(f"{key}/{number}"), 0
    seat.stage.journal.choose(left_handed=left_handed)
    for move in line[:-1]:
        seat.play([move])
        state = seat.mode.state
        refused = [NAMES[slot] for slot in state.open_slots if NAMES[slot] not in state.legal]
        if move == "d" or not refused:
            continue
        slot = refused[-1]
        level, index = map(int, slot.split("."))
        needed = slot, f"{level - 1}.{index}", f"{level - 1}.{index + 1}", "stock", "waste"
        needed += tuple(move for move in state.legal if move != "d")
        seat.app.handle(Activate(slot))
        for viewport, scene in on_each(seat, SCREENS):
            (panel,) = scene.covers
            assert Box(0, 0, *viewport[:2]).overlap(panel) == pytest.approx(panel.w * panel.h)
            for control in (*map(scene.control, needed), *scene.buttons):
                assert panel.overlap(control.box) < 0.02 * control.box.area, (
                    viewport,
                    slot,
                    control.name,
                )
            panels += 1
    assert panels > 70


def test_the_fit_panel_hides_no_card_where_there_is_room_beside_them(sit):
    seat = sit("mountain.open/647593")
    seat.send(Viewport(844, 390))
    seat.play(deals.line(RULESETS["mountain.open"], 647593)[:40])
    seat.tap("4.4")
    (panel,) = seat.app.scene.covers
    assert not [
        p.name for p in seat.app.scene.places if panel.overlap(p.box) and (p.card or p.in_play)
    ]


def test_the_champions_name_gives_way_to_the_fit_panel(sit):
    number, line = win("mountain")
    seat = sit(f"mountain/{number}")
    seat.stage.journal.choose(name="W" * 24, asked=True, left_handed=True)
    seat.play(line)
    seat.send(Link("mountain/37425"), Viewport(320, 568))
    assert seat.app.scene.byline
    name = seat.app.scene.byline.box
    seat.rush("d" * 40).tap("waste")
    (panel,) = seat.app.scene.covers
    assert panel.overlap(name)
    assert not seat.app.scene.byline


@pytest.mark.parametrize("game", GAMES)
def test_rising_points_cover_no_card(sit, game):
    number, line = win(game)
    seat = sit(f"{game}/{number}")
    seat.play(line[:5])
    for _viewport, scene in on_each(seat, SCREENS):
        effects, looks = Effects(), Looks(1)
        effects.retarget(scene, [Cue("points", text="+12")], 0)
        for now in (0, 0.5 * RISE, 0.99 * RISE):
            (pill, corner), _ = effects.stamps(looks, now)
            assert min(corner) >= 0
            assert not any(Box(*corner, *pill.size).overlap(c.whole) for c in scene.places)
