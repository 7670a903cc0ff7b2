"""Sharing and exporting, where the usual ways are closed."""

import json

from playwright.sync_api import expect

from benchmarks.driver import wait_until_playable

from .hosting import send
from .player import DESK, PHONE, Player

# Chromium on Linux has no share sheet. This one stays open until the test answers it.
INSTALLED_ON_IOS = """navigator.standalone = true;
navigator.canShare = () => true;
navigator.share = (offered) => new Promise((accept, refuse) => {
    Object.assign(window, { offered, accept, refuse });
});"""


def test_an_installed_iphone_app_exports_by_sharing_and_reports_only_what_happened(visit):
    player = Player(visit("pyramid/617", init_script=INSTALLED_ON_IOS, permissions=[], **PHONE))
    page = player.page
    player.press("stock")

    player.choose("settings")

    def export(answer):
        player.answer("export")
        page.wait_for_function("window.offered")
        text = page.evaluate("offered.files[0].text()")
        assert "Exported" not in player.heard
        page.evaluate(f"offered = null; {answer}")
        return text

    export("refuse(new DOMException('', 'AbortError'))")
    assert "xported" not in player.heard
    export("refuse(new DOMException('', 'NotAllowedError'))")
    assert "Nothing was exported" in player.heard
    assert len(json.loads(export("accept()"))["attempts"]) == 1
    assert "Exported as" in player.heard

    page.evaluate("navigator.share = undefined")
    player.answer("dismiss")
    player.choose("share")
    line = player.dialog.get_by_text("/#pyramid/617")
    line.click(click_count=3)
    assert "/#pyramid/617" in page.evaluate("String(getSelection())")


def test_a_mouse_copies_the_link_on_a_line_of_its_own_even_where_there_is_a_share_sheet(visit):
    options = {
        "init_script": INSTALLED_ON_IOS,
        "permissions": ["clipboard-read", "clipboard-write"],
    }
    player = Player(visit("pyramid/617", **options, **DESK))
    player.choose("share")
    expect(player.captions).to_contain_text("Copied")
    *_, last = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (last[:4], last[-12:]) == ("http", "#pyramid/617")


def test_a_frame_shares_the_deal_without_its_own_address(hosting, visit, problems):
    problems.allow("[Pp]ermissions policy")
    portal = """<link rel="icon" href="data:,">
        <iframe src="./#pyramid/617" allow="clipboard-write 'none'" width=800 height=600>"""
    hosting.faults["licences.txt"] = lambda handler, _: send(handler, portal.encode(), "text/html")
    page = visit(url=f"{hosting.url}licences.txt", wait=False)
    frame = page.wait_for_selector("iframe").content_frame()
    wait_until_playable(frame)
    frame.click('[data-action="menu"]')
    frame.click('[data-answer="share"]')
    expect(frame.locator("dialog[open]")).to_contain_text("617")
    expect(frame.locator("dialog[open]")).not_to_contain_text("http")
