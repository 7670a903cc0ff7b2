"""Each game is won by touch, by mouse and by keyboard, and its high score outlives a reload."""

import pytest
from playwright.sync_api import expect

from benchmarks.taps import taps_for
from game.games.catalogue import GAMES

from ..known import start, win
from .player import DESK, PHONE, Player

NAME = "<b>Zoë</b> 山 ليلى"


def finish(player, game, number, line):
    expect(player.table).to_have_attribute("data-status", "won")
    score = start(game, number).after(line).score
    expect(player.table).to_have_attribute("data-score", str(score))
    expect(player.captions).to_contain_text(GAMES[game].triumph)
    player.page.wait_for_selector('[data-action="share"]')


@pytest.mark.parametrize("game", GAMES)
def test_by_touch_and_the_high_score_is_there_after_a_reload(visit, axe, game):
    number, line = win(game)
    player = Player(visit(f"{game}/{number}", permissions=["clipboard-write"], **PHONE))
    player.press(*taps_for(GAMES[game], start(game, number), line))
    finish(player, game, number, line)
    assert axe(player.page) == []
    player.look()
    player.press("share")
    player.page.keyboard.insert_text(NAME)
    player.answer("share")
    expect(player.dialog).to_have_count(0)

    player.reload()
    expect(player.table).to_have_attribute("data-status", "won")
    if game == "mountain":
        expect(player.page.locator("#champion bdi")).to_have_text(NAME)
    player.choose("progress:scores")
    expect(player.dialog.get_by_role("row").nth(1)).to_contain_text(NAME)
    assert player.page.locator("table b, bdi b").count() == 0
    assert axe(player.page) == []
    again = player.dialog.get_by_role("button", name=f"#{number}").first
    player.answer(again.get_attribute("data-answer"))  # which differs when it is the daily deal
    expect(player.table).to_have_attribute("data-status", "playing")


@pytest.mark.parametrize("game", GAMES)
def test_by_mouse_dragging_every_card(visit, game):
    number, line = win(game, 1)
    player = Player(visit(f"{game}/{number}", **DESK))
    mouse, state = player.page.mouse, start(game, number)
    for move in line:
        source, *target = GAMES[game].table.involved(state, move)
        if target:
            mouse.move(*player.centre(source))
            mouse.down()
            mouse.move(*player.centre(target[0]), steps=2)
            mouse.up()
        elif game == "mountain":
            mouse.click(20, 400, button="right")
        else:
            player.press(source)
        state = state.play(move)
    finish(player, game, number, line)


@pytest.mark.parametrize("game", GAMES)
def test_by_keyboard_knowing_only_the_accessible_names(visit, game):
    number, line = win(game, 2)
    player = Player(visit(f"{game}/{number}", viewport={"width": 640, "height": 480}))

    def press(words):
        """Tab to the button whose name has these words, and press Space."""
        for tabs in range(60):
            if words in (player.page.evaluate("document.activeElement.ariaLabel") or ""):
                if tabs == 0 and words != "stock":
                    player.look()
                return player.keys("Space")
            player.keys("Tab")
        raise AssertionError(f"Tab never reaches {words}")

    state = start(game, number)
    for move in line:
        after = state.play(move)
        if move == "d":
            press("stock")
        elif game == "mountain":
            press("the peak" if move == "7.1" else f"level {move[0]}, slot {move[2]}")
        elif game == "pyramid":
            for card in (card for card in state.in_play if str(card) in move.split("+")):
                press(card.name)
        elif game == "montana":
            source, gap = state.ends(move)
            if ":" in move:
                press(f"{state.places[source].name}, line")
            if ":" not in move or player.page.get_by_role("button", pressed=True).count():
                press(f"gap, line {gap // 13 + 1}, place {gap % 13 + 1}, wants")
        else:
            for place in taps_for(GAMES[game], state, [move]):
                press(player.page.locator(f'[data-place="{place}"]').get_attribute("aria-label"))
        assert GAMES[game].table.narrate(state, move, after) in player.heard
        state = after
    finish(player, game, number, line)
