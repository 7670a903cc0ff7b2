"""The other two browser engines, through WebDriver: Playwright drives only its own builds."""

import os
from shutil import which

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from .hosting import DEAL

STARTED = """return performance.getEntriesByName("playable").length
    || document.getElementById("loading-message")?.textContent"""
WASTE = """return document.querySelector('#table [data-place="waste"]')?.dataset.card"""
COLOURS = """const canvas = document.getElementById("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size"""


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr") or which("firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(which("geckodriver") or "geckodriver", env=environment)
    return webdriver.Firefox(options, service)


def webkit(environment):
    service = webdriver.WebKitGTKService(
        which("WebKitWebDriver") or "WebKitWebDriver", env=environment
    )
    return webdriver.WebKitGTK(service=service)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_start_move_reload_and_resume(launch, site_url, display, tmp_path):
    with launch({"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DISPLAY": display}) as browser:

        def wait_for(script):
            return WebDriverWait(browser, 120, 0.1).until(lambda _: browser.execute_script(script))

        browser.get(f"{site_url}#{DEAL}")
        assert wait_for(STARTED) == 1
        assert browser.execute_script(COLOURS) > 100
        assert not browser.execute_script(WASTE)
        browser.find_element(By.CSS_SELECTOR, '#table [data-place="stock"]').click()
        card = wait_for(WASTE)

        browser.refresh()
        assert wait_for(STARTED) == 1
        assert wait_for(WASTE) == card
