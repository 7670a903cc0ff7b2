"""A return visit starts from a snapshot of the interpreter's memory, and never depends on it."""

import pytest
from playwright.sync_api import expect

from benchmarks.driver import HAS_SNAPSHOT, from_snapshot, wait_until_playable
from benchmarks.taps import taps_for
from game.games.catalogue import GAMES

from ..known import start, win
from .hosting import DEAL, draw, wait_until, waste
from .player import PHONE, Player

IPAD = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]]) {
    Object.defineProperty(navigator, name, { value });
}"""
# Stores the first snapshot again, after some script has changed its `memory` or `headers`.
SPOIL = """async (change) => {
    const [cache, kept] = await Promise.all(["summit:snapshot", "kept"].map((n) => caches.open(n)));
    if (!(await kept.match("./"))) await kept.put("./", await cache.match("./"));
    const stored = await kept.match("./");
    let memory = new Uint8Array(await stored.arrayBuffer());
    const headers = Object.fromEntries(stored.headers);
    const seal = async () => {
        headers.checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join("-");
    };
    await eval(change);
    await cache.put("./", new Response(memory, { headers }));
}"""
STORED_MOVE = """new Promise((answer) => {
    indexedDB.open("summit:3").onsuccess = ({ target: { result: database } }) => {
        database.transaction("rows").objectStore("rows").getAll().onsuccess = ({ target }) => {
            database.close();
            answer(target.result.some((row) => row.text.includes('"moves":"d"')));
        };
    };
})"""
LEFT_OUT = """
import pathlib, sys
root = pathlib.Path("/app/assets")
files = root.rglob("[a-z]*.pyc")
names = (".".join(file.relative_to(root).with_suffix("").parts) for file in files)
" ".join(name for name in names if name not in sys.modules and not name.startswith("game.view."))
"""


@pytest.fixture
def first_visit(visit):
    def leave_snapshot(**options):
        page = visit(DEAL, service_workers="allow", **options)
        assert not from_snapshot(page)
        wait_until(page, HAS_SNAPSHOT)
        return page

    return leave_snapshot


def reopen(page, address=""):
    url = page.url.partition("#")[0]
    page.goto("about:blank")
    page.goto(f"{url}#{address}" if address else url, wait_until="commit")
    wait_until_playable(page)


def python(page, code):
    return page.evaluate("(code) => pyodide.runPython(code)", code)


def test_whole_games_are_played_from_it_and_nothing_in_it_is_frozen(first_visit):
    page = first_visit(**PHONE)
    devtools = page.context.new_cdp_session(page)
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu")
    for game, zone in zip(GAMES, zones, strict=True):
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        number, line = win(game)
        reopen(page, f"{game}/{number}")
        assert from_snapshot(page)
        assert python(page, LEFT_OUT) == ""
        assert page.evaluate("""() => {
            const clock = () => new Date().toLocaleString("sv").slice(0, 16);
            const code = "from datetime import datetime; f'{datetime.now():%Y-%m-%d %H:%M}'";
            const [before, ours, after] = [clock(), pyodide.runPython(code), clock()];
            return ours === before || ours === after;
        }""")
        player = Player(page)
        player.press(*taps_for(GAMES[game], start(game, number), line))
        expect(player.table).to_have_attribute("data-status", "won")

    dealt = []
    for _start in range(2):
        reopen(page, DEAL)
        player = Player(page)
        player.press("new")
        player.answer("start:pyramid:random")
        expect(player.captions).to_contain_text("Random")
        dealt.append(player.cards)
    assert dealt[0] != dealt[1]

    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['de'] })")
    reopen(page, DEAL)
    assert from_snapshot(page)
    expect(page).to_have_title("Pyramide · Summit Solitaire")


def test_one_that_is_stale_or_damaged_is_passed_over_and_made_again(first_visit):
    """On an iPad, for which Pyodide sets memory up differently, and which a worker cannot tell."""
    page = first_visit(init_script=IPAD)
    card = draw(page)
    for change in (
        "headers.stamp = headers.stamp.replace(loadingScreen.plan.version, 'older')",
        "memory[memory.length - 1] ^= 1",
        "memory = memory.slice(0, 9e6)",
        "memory[0] ^= 1; seal()",  # which only Pyodide can tell
    ):
        page.evaluate(SPOIL, change)
        reopen(page)
        assert not from_snapshot(page), change
        expect(waste(page)).to_have_attribute("data-card", card)
    wait_until(page, HAS_SNAPSHOT)
    reopen(page)
    assert from_snapshot(page)
    assert draw(page) != card


def test_it_gives_way_to_a_saved_game(profile, site_url):
    with profile(site_url) as context:
        page = context.new_page()
        page.goto(f"{site_url}#{DEAL}")
        wait_until(page, HAS_SNAPSHOT)
        origin = {"origin": page.evaluate("origin")}

    # A new browser, since Chromium trusts its last look at the quota for a while.
    with profile(site_url) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
        devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": used - 1e6})
        page.goto(f"{site_url}#{DEAL}")
        wait_until_playable(page)
        assert from_snapshot(page)
        draw(page)
        wait_until(page, f"{HAS_SNAPSHOT}.then((has) => !has)")
        wait_until(page, STORED_MOVE)
