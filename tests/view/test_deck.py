"""The deck, and the shapes and art that it is made from."""

import gzip
import re
from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.core.cards import CARDS, PACK, SUITS
from game.view import deck, shapes
from game.view.fonts import font

GAMES = [path.stem for path in sorted((shapes.ART / "backs").glob("*.svg"))]
PICTURES = sorted(shapes.ART.rglob("*.svg"))
OVERLAPPED = [((26, 36), 1), ((52, 73), 1), ((156, 218), 3), ((90, 126), 1), ((241, 337), 2)]
SIZES = [*OVERLAPPED, ((22, 70), 1), ((81, 225), 3), ((264, 150), 3), ((34, 26), 1), ((70, 80), 1)]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(colour):
    linear = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in pygame.Color(colour)[:3])
    return sum(a * b for a, b in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(("size", "ratio"), SIZES)
def test_every_face_is_different_and_opaque_but_for_its_corners(size, ratio):
    faces = [deck.face(card, size, ratio, False) for card in PACK]
    assert len({pixels(face) for face in faces}) == 52
    corners = 4 * deck.corner_radius(size) ** 2
    for face in faces:
        assert face.size == size
        assert face.get_at((0, 0)).a < 128
        assert pygame.mask.from_surface(face, 254).count() > size[0] * size[1] - corners


@pytest.mark.parametrize(("size", "ratio"), OVERLAPPED)
def test_the_strip_that_shows_of_an_overlapped_card_has_its_whole_suit(size, ratio):
    for suit in SUITS:
        face = deck.face(CARDS["5" + suit], size, ratio, False)
        ink = pygame.mask.from_threshold(face, deck.suit_colour(suit, False), (90, 90, 90, 255))
        whole_marks = [box for box in ink.get_bounding_rects() if box.bottom <= 0.4 * size[1]]
        assert len(whole_marks) >= 2


@pytest.mark.parametrize("code", ["9C", "QH", "KS"])
def test_a_card_on_its_side_has_one_rank_and_one_whole_emblem(code):
    face = deck.face(CARDS[code], (255, 105), 3, False)
    marks = pygame.mask.from_threshold(face, deck.PAPER, (30, 30, 30, 255))
    marks.invert()
    inside = face.get_rect().inflate(-8, -8)
    assert sum(inside.contains(box) for box in marks.get_bounding_rects()) == 2


def test_suits_differ_by_shape_alone():
    masks = [pygame.mask.from_surface(shapes.pip(suit, 16, "black")) for suit in SUITS]
    for one, other in combinations(masks, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 20


@pytest.mark.parametrize(("four_colour", "count"), [(False, 2), (True, 4)])
def test_inks_stand_out_on_the_paper(four_colour, count):
    inks = {deck.suit_colour(suit, four_colour) for suit in SUITS}
    assert len(inks) == count
    assert all((luminance(deck.PAPER) + 0.05) / (luminance(ink) + 0.05) >= 4.5 for ink in inks)


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_large_card_has_as_many_pips_as_its_rank(rank):
    face = deck.face(PACK[4 * (rank - 1) + 2], (200, 280), 2, False)
    ink = pygame.mask.from_threshold(face, deck.suit_colour("H", False), (60, 60, 60, 255))
    assert sum(55 < box.centerx < 145 for box in ink.get_bounding_rects()) == rank


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (5, 7), (9, 4), (3, 40), (400, 12)])
def test_a_window_squeezed_to_nothing_still_gets_cards(size):
    assert {deck.face(card, size, 1, False).size for card in PACK} == {size}
    assert deck.back(size, 1, GAMES[0]).size == size
    assert deck.shadow(size, 1, True).width > size[0]


@pytest.mark.parametrize(("size", "ratio"), SIZES)
def test_each_game_has_its_own_back(size, ratio):
    backs = [deck.back(size, ratio, game) for game in GAMES]
    assert len({pixels(back) for back in backs}) == len(GAMES)
    assert all(b.size == size and b.get_at(b.get_rect().center).a == 255 for b in backs)


@pytest.mark.parametrize("lifted", [False, True])
def test_a_shadow_falls_below_its_card_and_fades_out(lifted):
    shadow = deck.shadow((156, 218), 3, lifted)
    x, margin = shadow.width // 2, (shadow.height - 218) // 2
    assert shadow.get_at((x, margin + 218)).a > shadow.get_at((x, margin - 1)).a
    assert shadow.get_at((x, shadow.height - 1)).a < 16


def test_a_translucent_shape_is_even_inside_and_smooth_at_its_corners():
    shape = shapes.rounded((60, 40), 12, (255, 255, 255, 100))
    assert [shape.get_at(point).a for point in ((0, 0), (9, 9), (30, 20))] == [0, 100, 100]
    assert len({shape.get_at((x, 1)).a for x in range(12)}) > 2


def test_an_outline_is_hollow():
    shape = shapes.outline((60, 40), 12, 2, "white")
    assert [shape.get_at((30, y)).a for y in (0, 1, 2, 20, 39)] == [255, 255, 0, 0, 255]


@pytest.mark.parametrize("size", [(101, 101), (333, 167), (640, 160), (50, 171)])
@pytest.mark.parametrize("game", GAMES)
def test_a_tile_covers_any_shape(game, size):
    tile = shapes.svg(shapes.ART / "tiles" / f"{game}.svg", size)
    assert tile.size == size
    assert pygame.mask.from_surface(tile, 200).count() == size[0] * size[1]


def test_all_art_is_valid_and_keeps_to_what_pygame_can_draw():
    drawable = {"svg", "title", "g", "path", "rect", "circle", "linearGradient", "stop"}
    for path in PICTURES:
        tags = {element.tag.partition("}")[2] for element in ElementTree.parse(path).iter()}
        assert tags <= drawable, path
        assert not re.search(r'(fill|stroke|color)="(?!#|none|url)', path.read_text()), path
        assert pygame.mask.from_surface(shapes.svg(path, (48, 48))).count() > 20, path


def test_all_art_is_a_small_download():
    assert len(gzip.compress(b"".join(path.read_bytes() for path in PICTURES))) < 60_000


def test_fonts_work_again_after_pygame_is_restarted():
    width = font(20).size("Summit")
    pygame.quit()
    pygame.font.init()
    assert font(20).size("Summit") == width
