"""The way from a blank page to the table, and what the player sees when it is blocked."""

import json
import re
from threading import Event

import pytest
from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable
from game.core import words
from game.games.catalogue import RULESETS
from game.host.po import PoFiles
from game.sheets import menus
from game.ui.blocks import Examples
from web.builder.shell import LARGE, SECOND_WAVE

from .hosting import DEAL, cut_off, draw, missing, send, sign_in_page
from .player import Player

PHONE = {"width": 390, "height": 844}
FAST_CLOCK = "const wait = setTimeout; setTimeout = (f, ms, ...rest) => wait(f, ms / 20, ...rest)"
NOTE_INTERPRETER = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (...given) => ((window.instantiated = true), instantiate(...given))"""


@pytest.fixture
def gate(hosting):
    """Half of the interpreter comes at once, and the rest when this is set."""
    opened = Event()

    def hold(handler, content):
        half = len(content) // 2
        send(handler, content[:half], "application/wasm", len(content))
        opened.wait(120)
        handler.wfile.write(content[half:])

    hosting.faults[".wasm"] = hold
    yield opened
    opened.set()


def test_the_bar_counts_bytes_and_a_stalled_download_can_still_finish(hosting, gate, visit, site):
    page = visit(url=hosting.url, wait=False, init_script=FAST_CLOCK)
    sizes = {file.name: file.stat().st_size for end in LARGE for file in site.rglob(f"*{end}")}
    to_come = sizes["pyodide.asm.wasm"] / 2 + sizes["summit.apk.zip"] + sizes["pygame.zip"]
    share = 0.9 * (1 - to_come / sum(sizes.values()))
    page.wait_for_function(f"Math.abs(document.querySelector('progress')?.value - {share}) < 0.01")
    expect(page.get_by_role("alert")).to_contain_text("stalled")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    assert not [path for path in hosting.requests if path.endswith(SECOND_WAVE)]
    gate.set()
    expect(page.locator("#loading")).to_have_count(0)
    code = [path for path in hosting.requests if path.startswith("runtime-") or "/page/" in path]
    assert len(code) == len(set(code)), "a file was downloaded twice"


@pytest.mark.parametrize("file", ["pyodide.asm.js", "loader.js", "page.css"])
def test_a_script_or_style_that_stalls_offers_retry_and_can_still_come(hosting, visit, file):
    opened = Event()

    def hold(handler, content):
        opened.wait(120)
        send(handler, content, handler.guess_type(file))

    hosting.faults[file] = hold
    try:
        page = visit(url=hosting.url, wait=False, init_script=FAST_CLOCK)
        if file != "loader.js":
            page.wait_for_function("document.querySelector('progress')?.value === 0.9")
        expect(page.get_by_role("alert")).to_contain_text("stalled")
        expect(page.get_by_role("button", name="Retry")).to_be_visible()
    finally:
        opened.set()
    expect(page.locator("#loading")).to_have_count(0)


def test_the_interpreter_starts_while_the_game_is_still_downloading(hosting, visit):
    started = Event()
    hosting.faults[".apk.zip"] = lambda handler, content: (
        started.wait(60) and send(handler, content)
    )
    page = visit(url=hosting.url, wait=False, init_script=NOTE_INTERPRETER)
    page.wait_for_function("window.instantiated")
    started.set()
    wait_until_playable(page)


@pytest.mark.parametrize(
    ("address", "language", "rules"),
    [
        ("mountain/617", "en", "mountain"),
        ("Pyramid.three-pass/617).", "de", "pyramid.three-pass"),
        ("montana.original%2F5", "ja", "montana"),
    ],
)
def test_while_a_link_downloads_its_game_is_explained(
    hosting, gate, visit, address, language, rules
):
    page = visit(address, url=hosting.url, wait=False, locale=language, viewport=PHONE)
    words.speak(words.SOURCE if language == "en" else PoFiles().translation(language))
    try:
        sheet = menus.rules(RULESETS[rules], keyboard=False)
    finally:
        words.speak(words.SOURCE)
    explained = page.get_by_role("region", name=sheet.title, exact=True)
    examples = next(block for block in sheet.blocks if isinstance(block, Examples)).examples
    for text in (sheet.blocks[0].text, sheet.blocks[1].text, examples[-1].caption):
        expect(explained).to_contain_text(text)
    expect(page.get_by_role("progressbar")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("scheme", "address"), [("light", ""), ("dark", ""), ("dark", DEAL)])
def test_the_loading_screen_is_accessible(hosting, gate, visit, axe, scheme, address):
    page = visit(address, url=hosting.url, wait=False, color_scheme=scheme)
    expect(page.locator("#loading-help")).to_have_count(int(bool(address)))
    expect(page.get_by_role("heading", name="Summit Solitaire")).to_be_visible()
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    assert axe(page) == []


def saved_picture(**changes):
    saved = json.dumps({"version": 2, **PHONE, "resumePoint": DEAL, **changes})
    jpeg = "document.createElement('canvas').toDataURL('image/jpeg')"
    picture = f"{{url: {jpeg}, day: new Date().toDateString(), ...{saved}}}"
    return f"localStorage['summit:picture'] = JSON.stringify({picture})"


def reloaded_on(point):
    return f"history.replaceState({{resumePoint: '{point}'}}, ''); {saved_picture()}"


@pytest.mark.parametrize(
    ("address", "script", "shown"),
    [
        pytest.param("", saved_picture(), True, id="plain address"),
        pytest.param("", reloaded_on(DEAL), True, id="reload"),
        pytest.param("", reloaded_on("montana/1"), False, id="reload of another game"),
        pytest.param("montana/1", saved_picture(), False, id="link"),
        pytest.param("", saved_picture(day="Mon Jan 01 2001"), False, id="another day"),
        pytest.param("", saved_picture(width=844), False, id="other size"),
        pytest.param("", saved_picture(url="icons/icon-192.png"), False, id="not a picture"),
        pytest.param("", saved_picture(url="data:image/jpeg;base64,AAAA"), False, id="damaged"),
        pytest.param("", "localStorage['summit:picture'] = '{'", False, id="not JSON"),
    ],
)
def test_a_return_visit_shows_the_table_before_python_has_come(
    hosting, gate, visit, address, script, shown
):
    page = visit(address, url=hosting.url, wait=False, init_script=script, viewport=PHONE)
    page.wait_for_function("document.querySelector('progress')?.value > 0")
    expect(page.locator("#loading-picture")).to_have_count(int(shown))
    expect(page.get_by_role("progressbar")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("loader.js", missing),
        ("page.js", missing),
        ("pyodide.asm.js", sign_in_page),
        ("page.css", missing),
        ("pyodide.asm.wasm", cut_off),
        ("pyodide.asm.wasm", sign_in_page),
        ("python_stdlib.zip", missing),
        ("summit.apk.zip", cut_off),
    ],
)
def test_a_failed_download_is_explained(hosting, visit, problems, file, fault):
    problems.allow(f"{file}|MIME type")
    hosting.faults[file] = fault
    page = visit(url=hosting.url, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()


def test_retry_opens_the_same_deal_once_the_network_is_back(hosting, visit, problems, axe):
    problems.allow("pygame.zip")
    hosting.faults["pygame.zip"] = cut_off
    page = visit(DEAL, url=hosting.url, wait=False)
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    assert axe(page) == []
    hosting.faults.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_playable(page)
    assert draw(page)


@pytest.mark.parametrize("feature", ["window.WebAssembly", "WebAssembly.Tag"])
def test_an_incapable_browser_is_told_before_it_downloads_anything(hosting, visit, feature):
    page = visit(url=hosting.url, wait=False, init_script=f"delete {feature}")
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot run the game")
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    assert not [path for path in hosting.requests if path.startswith("runtime-")]


def test_without_javascript_the_page_says_so(visit):
    page = visit(wait=False, java_script_enabled=False)
    expect(page.get_by_role("link", name="retry")).to_be_visible()


def test_opened_as_a_file_the_page_says_so(visit, site, problems):
    problems.allow("manifest")
    page = visit(url=(site / "index.html").as_uri(), wait=False)
    expect(page.get_by_role("alert")).to_contain_text("through a web server")


def test_an_interpreter_that_does_not_fit_in_memory_is_explained(visit, problems):
    problems.allow("Out of memory")
    full = "WebAssembly.instantiate = () => Promise.reject(new RangeError('Out of memory'))"
    page = visit(wait=False, init_script=full)
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    expect(page.locator("#loading-detail")).to_have_text("Out of memory")


HOLD_PYGAME = """const inflate = DecompressionStream;
const held = new Promise((go, fail) => Object.assign(window, { go, fail }));
window.DecompressionStream = function (format) {
    const { readable, writable } = new inflate(format);
    const begun = performance.getEntriesByName("playable").length;
    const gate = new TransformStream({ start: () => begun && held });
    return { writable, readable: readable.pipeThrough(gate) };
}"""


def test_home_takes_input_before_there_is_any_pygame(visit):
    page = visit(init_script=HOLD_PYGAME)
    Player(page).answer("climb")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.evaluate("pyodide.runPython(\"import sys; 'pygame' not in sys.modules\")")
    page.evaluate("go()")
    page.wait_for_function("canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3] === 255")


def test_a_failure_after_home_has_been_shown_is_explained_too(visit, problems):
    problems.allow("Out of memory|Failed to fetch")
    page = visit(init_script=HOLD_PYGAME)
    page.evaluate("fail(new RangeError('Out of memory'))")
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    page.get_by_role("button", name="Retry").click(trial=True)


def test_a_server_that_does_not_know_webassembly_will_do(hosting, visit):
    hosting.faults[".wasm"] = send
    assert draw(visit(DEAL, url=hosting.url))


def test_every_module_of_the_game_imports_and_tracebacks_have_lines(visit):
    page = visit(DEAL)
    trace = page.evaluate(
        "code => pyodide.runPython(code)",
        """
import game, importlib, pathlib, traceback
root = pathlib.Path(game.__file__).parent
for file in root.rglob("[a-z]*.pyc"):
    importlib.import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
try:
    game.core.cards.read_deal_number("x")
except ValueError:
    trace = traceback.format_exc()
trace""",
    )
    assert re.search(r'File "game/core/cards.py", line [1-9]\d*, in read_deal_number', trace)


def test_the_canvas_shows_what_pygame_drew_although_only_changes_are_copied(visit):
    page = visit(DEAL, viewport=PHONE, device_scale_factor=1.5)
    for size in (PHONE, {"width": 702, "height": 390}):
        page.set_viewport_size(size)
        page.wait_for_function("canvas.width === Math.round(1.5 * innerWidth)")
        draw(page)
        Player(page).picture()
        assert page.evaluate("""() => {
            const drawn = pyodide.runPython(`
                import gc, pygame
                from game.host.page_picture import PagePicture
                gc.unfreeze()
                [picture] = (found for found in gc.get_objects() if isinstance(found, PagePicture))
                pygame.image.tobytes(picture._screen, "RGBA")`).toJs();
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            return data.length === drawn.length && data.every((value, at) => value === drawn[at]);
        }""")
