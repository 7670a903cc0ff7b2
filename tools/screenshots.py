"""Takes the pictures for the README and the site: python -m tools.screenshots"""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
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
RATIO, GAP, CORNER = 1.25, 30, 28


@contextmanager
def opened(browser: Browser, url: str, size: tuple[int, int]) -> Iterator[Page]:
    with browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=RATIO,
        service_workers="block",  # or "Ready offline" could be in the picture
    ) as page:
        page.goto(url)
        wait_until_playable(page)
        page.wait_for_timeout(1500)
        yield page


@contextmanager
def played(
    browser: Browser, url: str, name: str, share: float, size: tuple[int, int] = PHONE
) -> Iterator[Page]:
    """A game, so far along its winning line."""
    game, number = GAMES[name], deals.numbers(GAMES[name].original, "medium")[0]
    line = deals.line(game.original, number) or ()
    with opened(browser, f"{url}#{name}/{number}", size) as page:
        moves = line[: int(len(line) * share)]
        for place in taps_for(game, game.original.start(numbered(number)), moves):
            page.locator(f'[data-place="{place}"]').dispatch_event("click")
            page.wait_for_timeout(400)
        page.wait_for_timeout(3000)
        yield page


def phone(page: Page) -> pygame.Surface:
    """With round corners."""
    shot = pygame.image.load(BytesIO(page.screenshot()))
    card = rounded(shot.size, CORNER, "white")
    card.blit(shot, special_flags=pygame.BLEND_RGB_MULT)
    return card


def save_for_site(page: Page, name: str, size: tuple[int, int]) -> None:
    """At a pixel a point. Chromium is asked directly, since Playwright writes no WebP."""
    clip = {"x": 0, "y": 0, "width": size[0], "height": size[1], "scale": 1}
    options = {"format": name.partition(".")[2], "quality": 60, "clip": clip}
    shot = page.context.new_cdp_session(page).send("Page.captureScreenshot", options)
    (SITE_PICTURES / name).write_bytes(b64decode(shot["data"]))


def main() -> None:
    tables = {}
    with browser_on(None) as (browser, url, _):
        for name, share in PLAYED.items():
            with played(browser, url, name, share) as page:
                save_for_site(page, f"{name}.webp", PHONE)
                tables[name] = phone(page)
        with played(browser, url, "mountain", PLAYED["mountain"], DESK) as page:
            save_for_site(page, "wide.jpeg", DESK)
        with opened(browser, url, PHONE) as page:
            phones = [phone(page), tables["montana"]]
        with played(browser, url, "pyramid", 1) as page:
            phones.append(phone(page))
        with opened(browser, f"{url}#mountain/puzzle/12", PHONE) as page:
            phones.append(phone(page))
    pitch = phones[0].width + GAP
    row = pygame.Surface((pitch * len(phones) - GAP, phones[0].height), pygame.SRCALPHA)
    row.blits([(each, (index * pitch, 0)) for index, each in enumerate(phones)])
    pygame.image.save(row, PICTURES / "phones.png")


if __name__ == "__main__":
    main()
