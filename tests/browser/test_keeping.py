"""Nothing is lost: reloads, other games, two tabs, failing storage, export and import."""

import json
import os
import re
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable
from benchmarks.history import export_of
from game.journal.transfer import MAX_BYTES

from ..known import start, win
from .player import CARDS, PHONE, Player

EXAMPLES = Path(__file__).parents[1] / "journal/version-1"


def compact(value):
    return json.dumps(value, separators=(",", ":"))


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
        player.choose("quit", f"start:{game}")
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
    for address, message in (("chess/1", "no game called “chess”"), ("pyramid/6x7", "“6x7”")):
        player.open(address)
        expect(player.dialog).to_contain_text(message)
        player.keys("Escape")
    player.press("new")
    player.answer("number")
    player.page.keyboard.type("12x\n")
    expect(player.dialog).to_contain_text("“12x” is not a deal number")
    assert (player.cards, "#" in player.page.url) == (cards, False)
    player.dialog.get_by_role("textbox").fill(" 1,000 ")
    player.keys("Enter")
    expect(player.captions).to_contain_text("#1000")


def statistics(player):
    """Won and played, from the line of totals."""
    player.choose("progress", "progress:statistics")
    line = player.dialog.get_by_text(re.compile(r"^Played \d")).inner_text()
    played, won = re.findall(r"\d+", line)[:2]
    player.answer("dismiss")
    return int(won), int(played)


def test_two_tabs_follow_one_game_count_it_once_and_each_reloads_to_its_own(visit):
    number, line = win("pyramid")
    one = Player(visit(f"pyramid/{number}"))
    two = Player(visit(f"pyramid/{number}", beside=one.page))
    one.play(line[:1])
    two.open(f"pyramid/{number}")
    one.play(line[1:-1])
    two.page.wait_for_function(
        f"(cards) => JSON.stringify({CARDS}) == cards", arg=compact(one.cards)
    )
    two.play(line[-1:])
    expect(one.table).to_have_attribute("data-status", "won")

    one.open("pyramid/1")
    one.play("dd")
    ours = one.cards
    two.open("pyramid/2")
    two.play("d")
    two.press("new")
    two.answer("start:pyramid:easy")
    one.reload()
    assert (one.cards, statistics(one)) == (ours, (1, 1))

    bookmark = Player(visit(url=one.page.url, beside=one.page))
    assert "#" not in one.page.url
    assert (bookmark.cards, statistics(bookmark)) == (ours, (1, 1))


def test_a_browser_that_is_killed_has_every_move_but_perhaps_the_last(profile, site_url):
    def sit(context, address):
        page = context.new_page()
        page.goto(site_url + address)
        wait_until_playable(page)
        return Player(page)

    context = profile(site_url)
    player = sit(context, "#mountain/1")
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for _ in range(12):
        player.page.wait_for_timeout(250)
        player.press("stock")
    with context.expect_event("close"):
        for process in processes["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
    with profile(site_url) as context:
        expect(sit(context, "").captions).to_contain_text(re.compile("Count 1[89]"))


NO_LOCAL = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no') } });"
)
NO_DATABASE = "Object.defineProperty(window, 'indexedDB', { value: undefined });"
FULL_LOCAL = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other:${n++}`, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.mark.parametrize("fault", [NO_LOCAL, NO_DATABASE], ids=["localStorage", "IndexedDB"])
def test_with_one_store_denied_the_game_still_saves(visit, fault):
    player = Player(visit("pyramid/617", init_script=fault))
    player.play(["KD", "d"])
    cards = player.cards
    assert Player(visit(beside=player.page, init_script=fault)).cards == cards
    expect(player.captions).not_to_contain_text("not being saved")


def test_when_both_stores_are_full_it_says_so_and_saves_once_there_is_room(visit, site_url):
    page = visit("pyramid/617", init_script=FULL_LOCAL, wait=False)
    devtools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    wait_until_playable(page)
    player = Player(page)
    player.play(["KD"])
    expect(player.captions).to_contain_text("not being saved")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    player.play("d")
    expect(player.captions).not_to_contain_text("not being saved")
    cards = player.cards
    player.reload()
    assert player.cards == cards


# Firefox fails each write's request, where Chromium fails the whole transaction.
FULL_AS_IN_FIREFOX = """const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row) {
        put.call(this, row);
        const error = new DOMException("full", "QuotaExceededError");
        return Object.defineProperty(this.add(row), "error", { value: error });
    }"""


def test_a_full_disk_is_told_as_full_however_the_browser_reports_it(visit):
    player = Player(visit("pyramid/617", init_script=f"{FULL_LOCAL};{FULL_AS_IN_FIREFOX}"))
    player.play(["KD"])
    player.choose("progress")
    warning = "document.querySelector('dialog[open]').textContent.match(/.*Storage is full.*/s)"
    assert "out of reach" not in player.page.wait_for_function(f"{warning}?.[0]").json_value()


def take_in(player, path, words):
    with player.page.expect_file_chooser() as chooser:
        player.choose("settings", "import")
    chooser.value.set_files(path)
    expect(player.dialog).to_contain_text(words)
    player.answer("dismiss")


def exported(player):
    with player.page.expect_download() as download:
        player.choose("settings", "export")
    player.answer("dismiss")
    return json.loads(Path(download.value.path()).read_bytes())["attempts"]


ROWS = """() => new Promise((resolve) => {
    indexedDB.open("summit:3").onsuccess = ({ target: { result: db } }) => {
        db.transaction("rows").objectStore("rows").count().onsuccess = ({ target }) => {
            db.close();
            resolve(target.result);
        };
    };
})"""


def wait_for_rows(page, count):
    for _ in range(100):
        if page.evaluate(ROWS) >= count:
            return
        page.wait_for_timeout(100)
    raise AssertionError("The database did not take them.")


@pytest.fixture
def veteran(visit):
    """With 200 games, and one more on the table."""
    player = Player(visit("pyramid/617"))
    player.play(["KD"])
    take_in(player, {"name": "a.json", "mimeType": "text/plain", "buffer": export_of(200)}, "Added")
    wait_for_rows(player.page, 201)
    return player


def test_a_tab_that_is_closed_at_the_word_imported_has_kept_every_game(visit):
    player = Player(visit("pyramid/617"))
    with player.page.expect_file_chooser() as chooser:
        player.choose("settings", "import")
    chooser.value.set_files({"name": "a", "mimeType": "text/plain", "buffer": export_of(2100)})
    player.page.get_by_role("heading", name="Imported", exact=True).wait_for()
    player.page.close()
    assert (
        len(exported(Player(visit("pyramid/617", beside=player.page)))) == 2100
    )  # more than one transaction's worth


# Each holds IndexedDB up until the test calls mend().
FAULTS = {
    "late": """const open = IDBFactory.prototype.open, waiting = [];
        IDBFactory.prototype.open = function (...given) {
            const request = open.apply(this, given);
            request.addEventListener("success", (event) => {
                if (window.mended) return;
                event.stopImmediatePropagation();
                waiting.push(() => request.onsuccess(event));
            });
            return request;
        };
        window.mend = () => ((window.mended = true), waiting.forEach((go) => go()));""",
    "failing": """const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = () => { throw new DOMException("no", "UnknownError") };
        window.mend = () => void (IDBFactory.prototype.open = open);""",
    "stuck": """const kept = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
        for (const read of ["getAll", "openCursor"]) IDBObjectStore.prototype[read] = () => ({});
        window.mend = () => void Object.defineProperties(IDBObjectStore.prototype, kept);""",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_play_goes_on_without_the_database_and_it_is_taken_up_when_it_answers(
    visit, veteran, fault
):
    cards = veteran.cards
    veteran.page.goto("about:blank")
    player = Player(visit(beside=veteran.page, init_script=FAULTS[fault]))
    expect(player.captions).to_contain_text("out of reach")
    assert player.cards == cards
    player.play("d")
    player.choose("settings", "export")
    expect(player.dialog).to_contain_text("only your latest games")
    player.answer("dismiss")
    player.page.evaluate("mend()")
    expect(player.captions).not_to_contain_text("out of reach")
    games = exported(player)
    assert (len(games), games[-1]["moves"]) == (201, "KD d")


def test_a_database_that_is_cleared_is_written_back_by_an_open_tab_or_else_told_of(veteran):
    page = veteran.page
    devtools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    veteran.set_hidden(True)
    veteran.set_hidden(False)
    page.wait_for_function(
        "indexedDB.databases().then((all) => (window.made = all.length)), window.made"
    )
    wait_for_rows(page, 201)
    veteran.reload()
    assert (len(exported(veteran)), "are gone" in veteran.captions.inner_text()) == (201, False)

    url = page.url
    page.goto(f"{url}licences.txt")
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    page.goto(url)
    expect(veteran.captions).to_contain_text("Some older games are gone")


def test_where_cookies_are_blocked_it_plays_from_memory(visit):
    """As in Firefox, where even a BroadcastChannel is refused."""
    refusal = "function () { throw new DOMException('no', 'SecurityError') }"
    script = f"{NO_LOCAL} window.BroadcastChannel = IDBFactory.prototype.open = {refusal};"
    player = Player(visit("pyramid/617", init_script=script))
    player.play(["KD"])
    expect(player.captions).to_contain_text("not being saved")
    assert [game["moves"] for game in exported(player)] == ["KD"]


def test_release_1_opens_whole_even_with_damage_and_either_store_restores_the_other(visit):
    store = json.loads((EXAMPLES / "store.json").read_bytes())
    store["summit:left:montana"] = "[" * 5000 + "\ud800"
    script = f"history.state || Object.assign(localStorage, {json.dumps(store)})"
    player = Player(visit("mountain", init_script=script))
    expect(player.captions).to_contain_text("damaged")
    assert statistics(player) == (1, 70)

    devtools = player.page.context.new_cdp_session(player.page)
    origin = player.page.evaluate("location.origin")
    for lost in ("local_storage", "indexeddb"):
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": lost})
        player.reload()
        if lost == "local_storage":
            assert statistics(player) == (1, 70)
        player.choose("progress:scores")
        expect(player.dialog).to_contain_text("Zoë <b>山")
        player.answer("dismiss")


def test_export_and_import_in_a_clean_profile_and_then_files_that_are_refused(visit, tmp_path):
    first = Player(visit("mountain/1"))
    take_in(first, EXAMPLES / "export.json", "Added 59 finished games.")
    with first.page.expect_download() as download:
        first.choose("settings", "export")

    second = Player(visit("mountain/1"))
    take_in(second, download.value.path(), "Added 59 finished games.")
    assert statistics(second) == (1, 70)

    half, huge = tmp_path / "half.json", tmp_path / "huge.json"
    half.write_bytes((EXAMPLES / "export.json").read_bytes()[:3000])
    with huge.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    take_in(second, half, "cut off")
    take_in(second, huge, "over 100 MB")
    assert statistics(second) == (1, 70)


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
    player.keys("d")
    expect(player.dialog).to_contain_text("Something went wrong")
    player.keys("Enter")
    player.play(["KD"])
    expect(player.table).to_have_attribute("data-score", "1")
    assert len(problems.seen) == 1
