from datetime import date

import pygame
import pytest

from game.games.catalogue import RULESETS
from game.sheets import home, progress
from game.ui.actions import Do, Start
from game.ui.blocks import Field, Text
from game.ui.events import Answer
from game.ui.screens import Day, Progress

from ..journal.conftest import Tab
from .player import scene
from .sample_sheets import MENU, RESULT, RULES, SETTINGS

OUTSIDE = (2, 2)


def actions(told):
    return [answer.action for answer in told if isinstance(answer, Answer)]


def test_escape_close_and_a_click_outside_dismiss_but_only_the_game_closes(player):
    player.host.show(RESULT)
    told = (
        player.keys("escape") + player.click(player.find(Do.DISMISS).centre) + player.click(OUTSIDE)
    )
    assert told == [Answer(Do.DISMISS, {"name": "Ada"})] * 3
    assert player.dialog


def test_a_click_must_begin_and_end_on_the_same_thing(player):
    player.down(OUTSIDE)
    player.host.show(SETTINGS)
    done = player.find("done").centre
    told = player.up(OUTSIDE) + player.down(done) + player.up(OUTSIDE)
    assert actions(told + player.down(OUTSIDE) + player.up(done)) == []
    assert actions(player.click(done)) == ["done"]


def test_enter_takes_the_primary_button_unless_another_has_the_focus(player):
    player.host.show(RESULT)
    assert actions(player.keys("return", "tab", "return", "space")) == ["done", "review", "review"]


def test_tab_goes_round_everything_that_is_enabled(player):
    player.host.show(SETTINGS)
    assert actions(player.keys(*["tab", "return"] * 11)) == (
        "menu dismiss sound suits Easy Medium Hard Random Daily reset done".split()
    )
    player.keys("tab", mod=pygame.KMOD_SHIFT)
    assert player.focus == "reset"


def test_arrows_move_through_a_calendar(player):
    player.host.show(
        progress.progress(Tab().journal, Progress(day=date(2026, 1, 1)), RULESETS["mountain"], "")
    )
    player.click(player.find(Day(date(2026, 1, 6))).centre)
    visited = player.keys("down", "space", "right", "space", "up", "space", "left", "space")
    assert [action.day.day for action in actions(visited)] == [13, 14, 7, 6]


def test_home_can_be_worked_by_keys_and_by_mouse(player):
    player.host.show(home.home(Tab().journal))
    assert actions(player.keys("return", "tab", "return")) == [Do.CLIMB, Start("mountain")]
    assert actions(player.click(player.find(Start("pyramid")).centre)) == [Start("pyramid")]


def test_a_sheet_that_is_come_back_to_has_its_focus_and_scroll_but_not_one_opened_anew(player):
    player.host.show(MENU)
    player.keys(*["tab"] * 20)
    left = player.focus, player.dialog.scroll
    for kept in (True, False):
        player.host.show(SETTINGS)
        player.host.show(None)
        player.host.show(MENU._replace(returned=kept))
        assert ((player.focus, player.dialog.scroll) == left) == kept and left[1] > 0


def test_the_focus_and_the_hover_are_visible(player):
    player.host.show(SETTINGS)
    plain = player.picture()
    player.move(player.find("reset").centre)
    hovered = player.picture()
    player.keys("tab")
    assert len({plain, hovered, player.picture()}) == 3


def test_the_wheel_the_scrollbar_and_the_keys_all_reach_the_end(player):
    player.host.show(MENU)
    dialog, frame = player.dialog, player.dialog.frame
    player.send(pygame.MOUSEWHEEL, precise_y=-99)
    assert dialog.scroll == frame.overflow > 0
    assert actions(player.click(player.find("item:19").centre)) == ["item:19"]
    player.down(frame.thumb(dialog.scroll).moved(*frame.card[:2]).centre)
    assert player.move(OUTSIDE) + player.up(OUTSIDE) == []
    assert dialog.scroll == 0
    player.keys(*["page down"] * 3)
    assert dialog.scroll == frame.overflow


def test_what_is_scrolled_out_of_sight_cannot_be_clicked(player):
    player.host.show(MENU)
    player.keys("end")
    x, y = player.find("item:19").centre[0], player.find(Do.DISMISS).centre[1]
    assert player.click((x, y)) == []


def test_arrows_scroll_words_and_bring_the_focus_into_view(player):
    player.resize(320, 480)
    player.host.show(RULES)
    player.keys(*["down"] * 12)
    assert player.dialog.scroll == player.dialog.frame.overflow > 0
    player.host.show(MENU)
    player.keys(*["down"] * 22)
    assert player.focus == "item:19"
    assert player.find("item:19").bottom < player.dialog.frame.card.bottom


def test_a_sheet_shown_again_keeps_its_focus_scroll_and_text(player):
    long = RESULT._replace(blocks=MENU.blocks + RESULT.blocks)
    player.host.show(long)
    player.type("Grace")
    player.keys("tab")
    scroll = player.dialog.scroll
    player.host.show(long._replace(back="menu", blocks=(*long.blocks, Text("More."))))
    player.host.overlay(scene(dark=True))
    assert player.dialog.scroll == scroll > 0
    assert player.keys("return") == [Answer("review", {"name": "Grace"})]


def test_a_sheet_that_empties_leaves_its_buttons_where_they_were(player):
    player.host.show(SETTINGS)
    places = player.find("sound"), player.find("done")
    player.host.show(SETTINGS._replace(blocks=SETTINGS.blocks[:1]))
    assert (player.find("sound"), player.find("done")) == places


def test_an_error_takes_the_focus_back_to_its_field(player):
    player.host.show(RESULT)
    player.click(player.find("done").centre)
    player.host.show(RESULT._replace(blocks=(Field("name", "Name", error="Too long."),)))
    assert player.focus == "name"


class TestTyping:
    @pytest.fixture(autouse=True)
    def _open(self, player):
        player.host.show(RESULT)

    def submitted(self, player):
        (answer,) = player.keys("return")
        return answer.fields["name"]

    def test_editing_keys(self, player):
        player.type("Zoe\u0308 b")
        player.keys("left", "left", "backspace", "home", "delete")
        player.type("J")
        assert self.submitted(player) == "Jo b"

    def test_select_all_cut_and_paste(self, player):
        player.keys("end")
        player.keys("a", "x", "v", "v", mod=pygame.KMOD_CTRL)
        pygame.scrap.put_text("\n山田\n")
        player.keys("v", mod=pygame.KMOD_GUI)
        assert self.submitted(player) == "AdaAda 山田"

    def test_the_mouse_places_the_caret_and_selects(self, player):
        field = player.find("name")
        player.click((field.x + 2, field.y + 9))
        player.type("Lady ")
        assert self.submitted(player) == "Lady Ada"
        player.down((field.x + 2, field.y + 9))
        player.up(field.centre)
        player.keys("backspace")
        assert self.submitted(player) == ""

    def test_enter_belongs_to_the_input_method_while_it_composes(self, player):
        before = player.picture()
        player.send(pygame.TEXTEDITING, text="やまだ")
        assert player.picture() != before
        assert player.keys("return", "escape") == []
        player.type("山田")
        assert self.submitted(player) == "山田"
