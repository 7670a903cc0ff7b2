"""The other two browser engines, through WebDriver: Playwright drives only its own builds."""

import json
import os

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.driver import FROM_SNAPSHOT, HAS_SNAPSHOT
from benchmarks.taps import taps_for
from game.games.catalogue import GAMES
from game.ui.double_taps import MOMENT

from ..known import start, win
from ..programs import need

STARTED = """return performance.getEntriesByName("playable").length
    || document.getElementById("loading-message")?.textContent"""
TABLE = """return document.getElementById("table").dataset"""
COLOURS = """const canvas = document.getElementById("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size"""
# WebKit's driver cannot answer the browser's "Save as", so the file is read on its way there.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
}"""


def firefox(home, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)  # the folder below
    options.set_preference("browser.download.dir", str(home))
    service = webdriver.FirefoxService(need("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def webkit(_home, environment):
    service = webdriver.WebKitGTKService(need("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game_an_offline_restart_and_an_export(launch, hosting, display, tmp_path):
    number, line = win("mountain")
    dealt, half = start("mountain", number), len(line) // 2
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DISPLAY": display}
    with launch(tmp_path, environment) as browser:
        wait = WebDriverWait(browser, 120, 0.1).until

        def wait_for(script):
            return wait(lambda _: browser.execute_script(script))

        def play(state, moves):
            actions = webdriver.ActionChains(browser, duration=0)
            for name in taps_for(GAMES["mountain"], state, moves):
                actions.click(browser.find_element(By.CSS_SELECTOR, f'[data-place="{name}"]'))
            actions.perform()
            wait_for(f"{TABLE}.score == {state.after(moves).score}")

        def press(selector):
            button = wait(lambda _: browser.find_element(By.CSS_SELECTOR, selector))
            webdriver.ActionChains(browser).pause(MOMENT).perform()
            button.click()

        browser.get(f"{hosting.url}#mountain/{number}")
        assert wait_for(STARTED) == 1
        assert browser.execute_script(COLOURS) > 100
        wait_for("return document.body.textContent.includes('Ready offline')")
        play(dealt, line[:half])

        wait_for(f"return {HAS_SNAPSHOT}")
        hosting.close()
        browser.get("about:blank")
        browser.get(hosting.url)
        assert wait_for(STARTED) == 1
        assert browser.execute_script(f"return {FROM_SNAPSHOT}")
        play(dealt.after(line[:half]), line[half:])
        assert browser.execute_script(f"{TABLE}.status") == "won"

        if launch is webkit:
            browser.execute_script(CATCH_DOWNLOAD)
        press('[data-action="menu"]')
        press('dialog[open] [data-answer="settings"]')
        press('dialog[open] [data-answer="export"]')
        if launch is webkit:
            exported = wait_for("return window.downloaded")
        else:
            exported = wait(
                lambda _: "".join(f.read_text("utf-8") for f in tmp_path.glob("*.json"))
            )
        assert json.loads(exported)
        assert " ".join(line) in exported
