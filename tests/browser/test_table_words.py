"""The table's words are text on the page."""

from itertools import pairwise

from playwright.sync_api import expect

from .player import PHONE, Player
from .table_words import unreadable

_HEIGHT = "(span) => span.getBoundingClientRect().height"
_BRIGHT_PIXELS_UNDER = """async (span) => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const picture = new Image();
    picture.src = JSON.parse(localStorage["summit:picture"]).url;
    await picture.decode();
    const context = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    context.drawImage(picture, 0, 0, innerWidth, innerHeight);
    const { x, y, width, height } = span.getBoundingClientRect();
    const { data } = context.getImageData(x, y, width, height);
    return data.filter((red, index) => index % 4 == 0 && red > 200).length;
}"""


def test_words_follow_the_font_size_stay_readable_and_are_in_the_saved_picture(visit):
    page = visit("mountain/939", **PHONE)
    player, title = Player(page), page.locator("#words span", has_text="Mountain").first
    player.press("stock", "2.1")
    expect(page.locator("#words")).to_contain_text("These would fit there")
    assert unreadable(page, smallest=11) == []

    usual = title.evaluate(_HEIGHT)
    menu = "document.querySelector('[data-action=menu]').offsetHeight"
    before = page.evaluate(menu)
    page.add_style_tag(content="html { font-size: 24px }")
    page.wait_for_function(f"{menu} > {1.15 * before}")
    assert title.evaluate(_HEIGHT) > 1.15 * usual
    assert unreadable(page, smallest=12) == []
    assert title.evaluate(_BRIGHT_PIXELS_UNDER) > 200

    # As wide a typeface as any language would need: the words have to wrap and shrink.
    page.add_style_tag(content="#words { letter-spacing: 0.2em }")
    assert any(fault.startswith("spills") for fault in unreadable(page))
    page.set_viewport_size({"width": 320, "height": 568})
    page.wait_for_function("document.querySelector('[data-action=menu]').offsetHeight < 60")
    assert unreadable(page) == []


def test_the_headings_labels_stand_apart_in_russian_on_the_smallest_phone(visit):
    page = visit("montana/1", locale="ru", viewport={"width": 320, "height": 568})
    page.get_by_text("15/15", exact=True).wait_for()
    boxes = (span.bounding_box() for span in page.locator("#words span").all())
    labels = [box for box in boxes if 28 < box["y"] < 44 and box["x"] > 130]
    assert len(labels) == 3
    assert all(right["x"] - left["x"] - left["width"] >= 7 for left, right in pairwise(labels))
