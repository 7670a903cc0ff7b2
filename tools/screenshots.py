"""Takes the pictures for the README and the site: python -m tools.screenshots"""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pygame
from playwright.sync_api import Browser, Page

from benchmarks.driver import browser_on, wait_until_playable
from benchmarks.taps import taps_for
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES
from game.view.shapes import rounded

PICTURES = Path(__file__).parents[1] / "docs/pictures"
SITE_PICTURES = Path(__file__).parents[1] / "web/pictures"  # named in the manifest and index.html
PHONE, DESK = (390, 780), (1280, 720)
PLAYED = {"mountain": 0.7, "montana": 0.6, "pyramid": 0.2}  # of each game's winning line
GAP, CORNER = 36, 44


def shoot(
    browser: Browser, url: str, name: str, size: tuple[int, int], ratio: float, file: str
) -> pygame.Surface:
    """Save a game in progress as the site's picture, and give it with round corners."""
    game, number = GAMES[name], deals.numbers(GAMES[name].original, "medium")[0]
    line = deals.line(GAMES[name].original, number) or ()
    moves = line[: int(len(line) * PLAYED[name])]
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=ratio,
        service_workers="block",  # or "Ready offline" could be in the picture
    )
    page.goto(f"{url}#{name}/{number}")
    wait_until_playable(page)
    for place in taps_for(game, game.original.start(numbered(number)), moves):
        page.click(f'[data-place="{place}"]')
    page.wait_for_timeout(1500)
    shot = pygame.image.load(BytesIO(page.screenshot()))
    _save(page, SITE_PICTURES / file, size)
    page.close()
    card = rounded(shot.size, CORNER * ratio / 2, "white")
    card.blit(shot, special_flags=pygame.BLEND_RGB_MULT)
    return card


def _save(page: Page, path: Path, size: tuple[int, int]) -> None:
    """At a pixel a point. Chromium is asked directly, since Playwright writes no WebP."""
    clip = {"x": 0, "y": 0, "width": size[0], "height": size[1], "scale": 1}
    options = {"format": path.suffix[1:], "quality": 60, "clip": clip}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    path.write_bytes(b64decode(shot["data"]))


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with browser_on(None) as (browser, url, _):
        phones = [shoot(browser, url, name, PHONE, 1.5, f"{name}.webp") for name in PLAYED]
        desktop = shoot(browser, url, "mountain", DESK, 1, "wide.jpeg")
    pygame.image.save(desktop, PICTURES / "desktop.png")
    pitch = phones[0].width + GAP
    row = pygame.Surface((pitch * len(phones) - GAP, phones[0].height), pygame.SRCALPHA)
    row.blits([(phone, (index * pitch, 0)) for index, phone in enumerate(phones)])
    pygame.image.save(row, PICTURES / "phones.png")


if __name__ == "__main__":
    main()
