import re
from itertools import combinations
from pathlib import Path
from typing import get_args

import pygame
import pytest

from game import sheets
from game.ui.blocks import Block, Group, Mosaic
from game.ui.events import Viewport
from game.view.dialog import lettering
from game.view.dialog.dialog import Dialog
from game.view.dialog.fallback import face_with
from game.view.dialog.paint import paint
from game.view.dialog.theme import DARK, LIGHT

from ..sheets import every_sheet

ALL = every_sheet()


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def test_the_sheets_that_are_tried_are_all_that_the_game_has():
    source = "".join(path.read_text("utf-8") for path in Path(sheets.__file__).parent.glob("*.py"))
    names = set(re.findall(r'(?:Sheet|_grave)\(\s*f?"([a-z-]+)', source))
    assert {name.split()[0] for name in ALL} == names
    blocks = [block for sheet in ALL.values() for block in sheet.blocks]
    blocks += [inner for block in blocks if isinstance(block, Group) for inner in block.blocks]
    assert set(map(type, blocks)) == set(get_args(Block))


@pytest.mark.parametrize("viewport", [Viewport(320, 480, 2), Viewport(1280, 800)], ids=str)
@pytest.mark.parametrize("sheet", ALL.values(), ids=ALL)
def test_a_sheet_fits_its_window_and_its_card(sheet, viewport):
    dialog = Dialog(sheet, viewport, DARK, four_colour=True)
    frame, ratio = dialog.frame, viewport.ratio
    screen = pygame.Surface((viewport.width * ratio, viewport.height * ratio))
    paint(screen, dialog)
    card = frame.head.rect(frame.card)
    assert screen.get_rect().contains(card)
    assert screen.get_at((card.left + 3, card.bottom - 22 * ratio)) == pygame.Color(DARK.paper)
    for page in (frame.head, frame.body, frame.foot):
        assert all(0 <= x <= card.w - sprite.width for sprite, (x, _) in page.sprites)
        assert all(target.box.h >= 44 and target.box.w >= 32 for target in page.targets)
        assert all(a.box.overlap(b.box) < 1 for a, b in combinations(page.targets, 2))


def test_the_months_mountain_is_only_its_count_of_stars():
    def drawn(stars):
        sheet = next(iter(ALL.values()))._replace(blocks=(Mosaic(2026, 2, stars, 9, "Caption"),))
        return bool(Dialog(sheet, Viewport(1280, 800), DARK, four_colour=True).frame.body.sprites)

    assert drawn(1) and not drawn(0)


def test_each_theme_has_its_own_colours_from_the_pages_palette():
    assert pygame.Color(LIGHT.paper).hsla[2] > 90 > 20 > pygame.Color(DARK.paper).hsla[2]
    assert LIGHT.star == DARK.star


def test_letters_that_our_typeface_lacks_come_from_the_system():
    assert face_with("é") is None
    if face_with("ж") is None:
        pytest.skip("no font with Cyrillic is installed")
    drawn = {pygame.image.tobytes(lettering.line(letter, 20, "#000000"), "RGBA") for letter in "жд"}
    assert len(drawn) == 2  # two missing-glyph boxes would be the same


def test_arabic_letters_join_up():
    if face_with("س") is None:
        pytest.skip("no font with Arabic is installed")
    assert lettering.width("سسسس", 40) < 3.6 * lettering.width("س", 40)


@pytest.mark.parametrize("odd", ["\0", "\ud800", "\u200d", "\u0301", "\u202e", "\U0010ffff", "\n"])
def test_no_character_stops_a_line_from_being_drawn(odd):
    assert lettering.line(f"{odd}a{odd}", 20, "#000000").get_bounding_rect().w > 0
