"""Nothing is lost: reloads, other games, two tabs, failing storage, export and import."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..known import start, win
from .player import PHONE, Player

EXPORT = Path(__file__).parents[1] / "storage/version-1/export.json"


def test_a_position_and_its_history_outlive_every_other_screen_and_a_reload(visit):
    player = Player(visit("montana/26151", **PHONE))
    player.play(["8C", "2C:4", "3C"])
    expect(player.captions).to_contain_text("All four gaps are dead")
    before = player.cards
    player.play("s")
    shuffled = start("montana", 26151).after(["8C", "2C:4", "3C", "s"])
    assert list(player.cards.values()) == [str(card) for card in shuffled.places if card]
    after = player.cards
    player.keys("Control+z")
    player.accept_help()

    for sheet in ("help", "settings"):
        player.choose(sheet, "dismiss")
    for game in ("mountain", "pyramid", "montana"):
        player.choose("quit", f"game:{game}")
        expect(player.page).to_have_title(f"{game.title()} · Summit Solitaire")
    player.page.goto("about:blank")
    player = Player(visit(beside=player.page))
    assert player.cards == before
    player.keys("Control+y")
    assert player.cards == after
    player.keys("Control+z", "Alt+s")
    assert player.cards == after


def test_a_bad_address_or_number_gives_a_message_and_leaves_the_game(visit):
    player = Player(visit("pyramid/617"))
    player.play(["KD", "d"])
    cards = player.cards
    for address, message in (("<i>golf/1", "no game called “<i>golf”"), ("pyramid/%", "“%”")):
        player.open(address)
        expect(player.dialog).to_contain_text(message)
        player.keys("Escape")
    player.press("new")
    player.answer("number")
    player.page.keyboard.type("12x\n")
    expect(player.dialog).to_contain_text("“12x” is not a deal number")
    assert (player.cards, player.page.url.split("#")[1]) == (cards, "pyramid/617")
    player.dialog.get_by_role("textbox").fill(" 1,000 ")
    player.keys("Enter")
    expect(player.captions).to_contain_text("#1000")


def test_two_tabs_keep_each_others_scores_and_count_a_game_once(visit):
    (number, line), (other_number, other_line) = win("pyramid"), win("pyramid", 1)
    one = Player(visit(f"pyramid/{number}"))
    two = Player(visit(f"pyramid/{number}", beside=one.page))
    one.play(line[:-1])
    expect(two.table).to_have_attribute("data-score", one.table.get_attribute("data-score"))
    two.play(line[-1:])
    expect(one.table).to_have_attribute("data-status", "won")

    one.open(f"pyramid/{other_number}")
    one.play(other_line)
    two.page.wait_for_function("localStorage['summit:records:pyramid'].match(/won/g).length == 2")
    two.open("pyramid/1")
    records = two.stored("records:pyramid")
    assert [result["outcome"] for result in records["results"]] == ["won", "won"]
    assert {high["deal"] for high in records["highs"]} == {number, other_number}


DENIED = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } })"
FULL = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other:${n++}`, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.mark.parametrize("fault", [DENIED, FULL], ids=["denied", "full"])
def test_without_storage_play_goes_on_with_a_notice(visit, fault):
    player = Player(visit("pyramid/617", init_script=fault))
    player.play(["KD"])
    expect(player.table).to_have_attribute("data-score", "1")
    expect(player.captions).to_contain_text("not being saved")


def test_damaged_data_is_set_aside_and_newer_data_is_left_alone(visit):
    damaged, newer = "[" * 5000 + "\ud800", '{"version":2}'
    script = f"""localStorage["summit:records:pyramid"] = {json.dumps(damaged)};
        localStorage["summit:game:pyramid"] = {json.dumps(newer)};"""
    player = Player(visit("pyramid/617", init_script=script))
    player.play(["KD"])
    expect(player.table).to_have_attribute("data-score", "1")
    expect(player.captions).to_contain_text("newer version")
    player.press("close")
    expect(player.captions).to_contain_text("damaged")
    assert player.page.evaluate(
        f"""localStorage["summit:damaged:records:pyramid:1"] === {json.dumps(damaged)}
        && localStorage["summit:game:pyramid"] === {json.dumps(newer)}"""
    )


def test_export_and_import_in_a_clean_profile_and_then_half_a_file(visit, tmp_path):
    def take_in(player, path):
        with player.page.expect_file_chooser() as chooser:
            player.choose("settings", "import")
        chooser.value.set_files(path)

    first = Player(visit())
    take_in(first, EXPORT)
    expect(first.dialog).to_contain_text("adding 72 results")
    first.keys("Enter")
    with first.page.expect_download() as download:
        first.choose("settings", "export")

    second = Player(visit())
    take_in(second, download.value.path())
    expect(second.dialog).to_contain_text("adding 72 results")
    second.keys("Enter")
    for part in ("results", "tallies", "highs", "days"):
        assert second.stored("records:mountain")[part] == first.stored("records:mountain")[part]

    before, half = second.storage, tmp_path / "half.json"
    half.write_bytes(EXPORT.read_bytes()[:3000])
    take_in(second, half)
    expect(second.dialog).to_contain_text("cut off")
    assert second.storage == before


def test_an_exception_in_a_frame_is_reported_and_the_game_goes_on(visit, problems):
    problems.allow("ZeroDivisionError")
    player = Player(visit("pyramid/617"))
    player.picture()
    player.page.evaluate(
        """pyodide.runPython(`
        from game.view.painter import Painter
        paint = Painter.paint
        def broken(*_):
            Painter.paint = paint
            1 / 0
        Painter.paint = broken`)"""
    )
    player.press("stock")
    expect(player.dialog).to_contain_text("Something went wrong")
    player.keys("Enter")
    player.play(["KD"])
    expect(player.table).to_have_attribute("data-score", "1")
    assert len(problems.seen) == 1
