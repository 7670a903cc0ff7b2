"""Adding the game to the home screen."""

import json

import pygame
import pytest

from benchmarks.driver import wait_until_playable
from game.games.catalogue import GAMES

from .hosting import DEAL, offline_status, wait_for_status

SPY_ON_PERSIST = "navigator.storage.persist = async () => (window.asked = true);"


def test_chromium_finds_the_site_installable(profile, site_url):
    with profile(site_url) as context:  # a private window can install nothing
        page = context.new_page()
        page.add_init_script(SPY_ON_PERSIST)
        page.goto(site_url)
        wait_until_playable(page)
        wait_for_status(page, "offline")
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert page.evaluate("window.asked")


def test_the_manifest_has_true_icons_and_a_shortcut_to_each_game(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    shortcuts = [(shortcut["name"], shortcut["url"]) for shortcut in manifest["shortcuts"]]
    assert shortcuts == [(game.title, f"./#{game.id}") for game in GAMES.values()]
    assert {icon.get("purpose") for icon in manifest["icons"]} == {None, "maskable"}
    apple = {"src": "icons/apple-180.png", "sizes": "180x180", "purpose": "maskable"}
    for icon in [*manifest["icons"], apple]:
        picture = pygame.image.load(site / icon["src"])
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert (picture.get_at((0, 0)).a == 255) == ("purpose" in icon)


def test_screenshots_are_true_and_stay_out_of_the_offline_copy(site, hosting, visit):
    shots = json.loads((site / "manifest.webmanifest").read_bytes())["screenshots"]
    assert {shot["form_factor"] for shot in shots} == {"narrow", "wide"}
    for shot in shots:
        assert "{}x{}".format(*pygame.image.load(site / shot["src"]).size) == shot["sizes"]
    page = visit(url=hosting.url, service_workers="allow")
    wait_for_status(page, "offline")
    assert not {shot["src"] for shot in shots} & set(hosting.requests)
    assert page.evaluate("(src) => fetch(src).then((reply) => reply.ok)", shots[0]["src"])


def test_install_takes_up_the_browsers_invitation_once(visit):
    page = visit(DEAL)
    page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: () => (window.prompts = (window.prompts ?? 0) + 1),
        }))"""
    )
    page.locator('[data-action="menu"]').click()
    page.locator('[data-answer="settings"]').click()
    page.get_by_role("button", name="Install").click()
    wait_for_status(page, "install", "")
    assert page.evaluate("window.prompts") == 1


@pytest.mark.parametrize(("touch", "expected"), [(True, "ios"), (False, "")])
def test_safari_on_a_touch_screen_gets_the_hint(visit, touch, expected):
    page = visit(init_script="navigator.standalone = false", has_touch=touch)
    assert offline_status(page)["install"] == expected


def test_a_newcomer_on_firefox_is_not_asked_for_permission(visit):
    firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
    page = visit(init_script=SPY_ON_PERSIST, user_agent=firefox, service_workers="allow")
    wait_for_status(page, "offline")
    assert not page.evaluate("window.asked")
