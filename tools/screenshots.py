"""Takes the README's pictures from the built site: python -m tools.screenshots"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from playwright.sync_api import Browser

from benchmarks.driver import browser_on, wait_until_playable
from benchmarks.taps import taps_for
from game.core.cards import numbered
from game.games import deals
from game.games.catalogue import GAMES
from game.view.shapes import rounded

PICTURES = Path(__file__).parents[1] / "docs/pictures"
PHONE, DESK = (390, 780), (1280, 720)
PLAYED = {"mountain": 0.7, "montana": 0.6, "pyramid": 0.2}  # of each game's winning line
GAP, CORNER = 36, 44


def shoot(
    browser: Browser, url: str, name: str, size: tuple[int, int], ratio: float
) -> pygame.Surface:
    game, number = GAMES[name], deals.numbers(GAMES[name].original, "medium")[0]
    line = deals.line(GAMES[name].original, number) or ()
    moves = line[: int(len(line) * PLAYED[name])]
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, device_scale_factor=ratio
    )
    page.goto(f"{url}#{name}/{number}")
    wait_until_playable(page)
    for place in taps_for(game, game.original.start(numbered(number)), moves):
        page.click(f'[data-place="{place}"]')
    page.wait_for_timeout(1500)
    with TemporaryDirectory() as folder:
        page.screenshot(path=Path(folder, "shot.png"))
        shot = pygame.image.load(Path(folder, "shot.png"))
    page.close()
    card = rounded(shot.size, CORNER * ratio / 2, "white")
    card.blit(shot, special_flags=pygame.BLEND_RGB_MULT)
    return card


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with browser_on(None) as (browser, url, _):
        phones = [shoot(browser, url, name, PHONE, 1.5) for name in GAMES]
        pygame.image.save(shoot(browser, url, "mountain", DESK, 1), PICTURES / "desktop.png")
    pitch = phones[0].width + GAP
    row = pygame.Surface((pitch * len(phones) - GAP, phones[0].height), pygame.SRCALPHA)
    row.blits([(phone, (index * pitch, 0)) for index, phone in enumerate(phones)])
    pygame.image.save(row, PICTURES / "phones.png")


if __name__ == "__main__":
    main()
