"""The cards as objects: their paper and inks, their faces and backs, and their shadows."""

from functools import lru_cache

import pygame

from ..core.cards import Card
from ..ui.palette import FOUR_COLOUR, LIGHT
from ..ui.scene import GOLD, INK, RIBBON_EDGE, Ribbon
from .faces import LARGE_FROM, print_face, print_index
from .shapes import ART, Size, outline, quick, rounded, svg

PAPER = LIGHT["card"]

_EDGE = "#c9c5d0"  # the outline that separates overlapping cards
_SHADE = (14, 14, 44)
_TWO_COLOURS, _FOUR_COLOURS = (
    {suit[0].upper(): colours[suit] for suit in ("clubs", "diamonds", "hearts", "spades")}
    for colours in (LIGHT, LIGHT | FOUR_COLOUR)
)
_RIBBONS = {INK: "#2b3470", LIGHT["hearts"]: "#b3362b"}  # ribbons that differ from their suit's ink


def suit_colour(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def corner_radius(size: Size) -> int:
    return max(2, round(0.04 * min(size) + 0.04 * max(size)))


def face(
    card: Card, size: Size, ratio: float, four_colour: bool, large_index: bool = False
) -> pygame.Surface:
    # Printed on an opaque sheet, because SDL's fast blending would leave alpha just short of 255.
    sheet = pygame.Surface(size, depth=32)
    sheet.fill(PAPER)
    print_face(sheet, card, suit_colour(card.suit, four_colour), ratio, large_index)
    surface = _blank(size, ratio).copy()
    edge, corner = _hairline(ratio), corner_radius(size)
    # Copy the middle, clear of the rounded corners, and the foot, which a court's robe reaches.
    inset = edge + (corner + 2) // 3
    middle = sheet.get_rect().inflate(-2 * inset, -2 * inset)
    foot = pygame.Rect(corner, middle.bottom, size[0] - 2 * corner, inset - edge)
    surface.blits([(sheet, middle, middle), (sheet, foot, foot)])
    return surface


def shade(card: pygame.Surface, light: str, dark: str) -> None:
    """Tint a card from light at the top to dark at the foot, so that each row stands out."""
    bands = 24
    for band in range(bands):
        top, bottom = (card.height * edge // bands for edge in (band, band + 1))
        colour = pygame.Color(light).lerp(dark, min(1, 1.3 * band / bands) ** 1.5)
        card.fill(colour, (0, top, card.width, bottom - top), pygame.BLEND_RGB_MULT)


def on_ribbon(
    card: Card, size: Size, four_colour: bool, ink: str, large_index: bool
) -> pygame.Surface:
    """The index alone, in light ink on the ribbon's own colour, so that the card has no edge."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    cloth = surface.get_rect().inflate(-2, -2)  # a pixel short, to stay inside the ribbon's edge
    colour = _ribbon_colour(card.suit, four_colour)
    pygame.draw.rect(surface, colour, cloth, border_radius=corner_radius(size))
    print_index(surface, card, ink, large_index)
    return surface


def ribbon(look: Ribbon, size: Size, ratio: float, four_colour: bool) -> pygame.Surface:
    """A length of ribbon, cut from a longer one so that only the run's ends are rounded."""
    length, width = size[::-1] if look.downward else size
    edge, radius = max(1, round(RIBBON_EDGE * ratio)), corner_radius(size) + round(2 * ratio)
    before, after = (0 if end else radius + edge for end in (look.first, look.last))
    whole = rounded((before + length + after, width), radius, GOLD)
    inside = max(0, whole.width - 2 * edge), max(0, width - 2 * edge)
    cloth = rounded(inside, radius - edge, _ribbon_colour(look.suit, four_colour))
    whole.blit(quick(cloth), (edge, edge))
    part = whole.subsurface(before, 0, length, width)
    return pygame.transform.rotate(part, -90) if look.downward else part.copy()


def _ribbon_colour(suit: str, four_colour: bool) -> str:
    ink = suit_colour(suit, four_colour)
    return _RIBBONS.get(ink, ink)


def fanned(card: Card, size: Size, four_colour: bool) -> pygame.Surface:
    """A card for the wheel: a corner index at any size, and a clear rim to rotate smoothly."""
    surface = pygame.Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
    surface.fill((*_SHADE, 0))
    surface.blit(
        rounded((size[0] + 2, size[1] + 2), corner_radius(size) + 1, (*_SHADE, 110)), (1, 1)
    )
    paper = face(card, size, size[0] / (LARGE_FROM + 1), four_colour)
    surface.blit(paper, (2, 2), special_flags=pygame.BLEND_ALPHA_SDL2)
    return surface


def back(size: Size, ratio: float, game: str) -> pygame.Surface:
    surface = _blank(size, ratio).copy()
    border = max(2, round(0.055 * min(size)))
    if min(size) <= 4 * border:
        return surface  # too small for a picture
    panel = surface.get_rect().inflate(-2 * border, -2 * border)
    radius = max(1, corner_radius(size) - 0.7 * border)
    picture = svg(ART / "backs" / f"{game}.svg", panel.size)
    picture.blit(rounded(panel.size, radius, "white"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(picture, panel)
    keyline = panel.inflate(-2 * round(0.7 * border), -2 * round(0.7 * border))
    surface.blit(outline(keyline.size, radius / 2, min(size) / 110, GOLD), keyline)
    return surface


def shadow(size: Size, ratio: float, lifted: bool) -> pygame.Surface:
    """A shadow to centre under a card. It is hollow where the card hides it, to blit quickly."""
    blur, drop, alpha = (9, 6, 120) if lifted else (3, 1, 110)  # lengths in CSS pixels
    margin = round((blur + drop) * ratio)
    whole = pygame.Rect(0, 0, size[0] + 2 * margin, size[1] + 2 * margin)
    card = whole.inflate(-2 * margin, -2 * margin)
    corner = corner_radius(size)

    # Blurred at a fraction of the size, where it costs next to nothing.
    surface = pygame.Surface(whole.size, pygame.SRCALPHA)
    surface.fill((*_SHADE, 0))
    pygame.draw.rect(surface, (*_SHADE, alpha), card.move(0, drop * ratio), border_radius=corner)
    step = max(1, blur * ratio / 3)
    small = pygame.transform.smoothscale(surface, (whole.width // step, whole.height // step))
    for _ in range(2):
        small = pygame.transform.box_blur(small, 1)
    surface = pygame.transform.smoothscale(small, whole.size)

    pygame.draw.rect(surface, (*_SHADE, 0), card.inflate(-4, -4), border_radius=corner)
    return surface


def _hairline(ratio: float) -> int:
    return max(1, round(ratio / 2))


@lru_cache(maxsize=3)
def _blank(size: Size, ratio: float) -> pygame.Surface:
    edge, corner = _hairline(ratio), corner_radius(size)
    surface = rounded(size, corner, _EDGE)
    inside = max(0, size[0] - 2 * edge), max(0, size[1] - 2 * edge)
    surface.blit(rounded(inside, corner - edge, PAPER), (edge, edge))
    return surface
