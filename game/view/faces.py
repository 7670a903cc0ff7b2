"""What is printed on a card: several designs, and the choice between them by its size and shape.

Measures are in card widths unless they are named otherwise. A whole pack is printed at start-up,
so every numeral, pip and figure is made once and shared.
"""

from functools import lru_cache

import pygame

from ..core.cards import ACE, Card
from .fonts import font
from .shapes import ART, pip, svg, tinted

LARGE_FROM = 85  # CSS pixels across
_NARROW_TO = 48
_LEGIBLE_FROM = 8  # device pixels
_FIGURE_FROM = 48  # device pixels across, below which a court figure is only a smudge
_STRIP = 0.4  # the share of its height that shows when a card is overlapped
_CAPITAL = 0.7  # the height of Barlow's capitals and digits, in ems
_FIGURE_HEIGHT = 0.7
_LARGE_INDEX = 1.25  # how much taller the ranks are on the large-index deck
_COURTS = "JQK"

# Pips as (across, down), each from -1 to 1 about the card's centre.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
# Up to each rank: the size of a pip, and how far the end rows are from the centre, in card heights.
_PIP_SIZES = {3: (0.28, 0.26), 6: (0.2, 0.27), 8: (0.185, 0.28), 10: (0.175, 0.3)}


def print_face(
    paper: pygame.Surface, card: Card, ink: str, ratio: float, large_index: bool
) -> None:
    width, height = paper.size
    if min(width, height) < _LEGIBLE_FROM:
        return
    across, aspect = width / ratio, height / width
    scale = _LARGE_INDEX if large_index else 1
    if aspect < 0.66 and not large_index:
        _tile(paper, card, ink)
    elif aspect < 1.1:
        _wide(paper, card, ink, scale)
    elif aspect > (1.47 if across <= _NARROW_TO else 1.7):
        _tall(paper, card, ink, scale)
    elif across >= LARGE_FROM and aspect >= 1.25 and not large_index:
        _large(paper, card, ink)
    else:
        _small(paper, card, ink, large_index)


def print_index(paper: pygame.Surface, card: Card, ink: str, large_index: bool) -> None:
    middle = paper.subsurface(paper.get_rect().scale_by(1 if large_index else 0.82))
    if min(middle.size) >= _LEGIBLE_FROM:
        design = _wide if paper.height < 1.1 * paper.width else _tall
        design(middle, card, ink, 1)


def _tall(paper: pygame.Surface, card: Card, ink: str, scale: float) -> None:
    """The rank above the suit."""
    width, height = paper.size
    capital = scale * min(0.74 * width, 0.36 * height)
    side = min(0.78 * width, 0.4 * height / scale)
    gap = min(0.3 * width, (height - capital - side) / 3)
    top = (height - capital - gap - side) / 2
    rank = _numeral(card.numeral, round(capital), round(0.82 * width), ink)
    _stamp(paper, rank, (width - rank.width) / 2, top)
    _centre(paper, pip(card.suit, round(side), ink), width / 2, top + capital + gap + side / 2)


def _wide(paper: pygame.Surface, card: Card, ink: str, scale: float) -> None:
    """The rank beside the suit."""
    capital = scale * min(0.56 * paper.height, 0.42 * paper.width)
    _index(paper, card, ink, capital, (paper.height - capital) / 2)


def _tile(paper: pygame.Surface, card: Card, ink: str) -> None:
    """A card on its side: its rank and one emblem, each in line with those above and below."""
    width, height = paper.size
    capital, side = min(0.56 * height, 0.3 * width), min(0.68 * height, 0.34 * width)
    rank = _numeral(card.numeral, round(capital), round(0.42 * width), ink)
    _stamp(paper, rank, 0.31 * width - rank.width / 2, (height - capital) / 2)
    _centre(paper, pip(card.suit, round(side), ink), 0.72 * width, height / 2)


def _small(paper: pygame.Surface, card: Card, ink: str, large_index: bool) -> None:
    """A bold index along the top, above one large suit or a court figure.

    The large-index deck has as tall an index as an overlapped card can show, and no figures.
    """
    width, height = paper.size
    capital, margin, clear = (0.5, 0.05, 0.06) if large_index else (0.4, 0.08, 0.144)
    _index(paper, card, ink, min(capital * width, _STRIP * height - clear * width), margin * width)
    room = (1 - _STRIP) * height
    if card.numeral in _COURTS and width >= _FIGURE_FROM and not large_index:
        figure = _figure(card.numeral, round(min(width, room / _FIGURE_HEIGHT)), ink)
        _stamp(paper, figure, (width - figure.width) / 2, height - figure.height)
    else:
        large = pip(card.suit, round(min(0.64 * width, 0.8 * room)), ink)
        _centre(paper, large, width / 2, height - 0.55 * room)


def _large(paper: pygame.Surface, card: Card, ink: str) -> None:
    """A traditional card, which reads the same either way up."""
    width, height = paper.size
    if card.rank == ACE:
        _centre(paper, _ace_ring(round(0.74 * width)), width / 2, height / 2)
        _centre(paper, pip(card.suit, round(0.4 * width), ink), width / 2, height / 2)
    elif card.numeral in _COURTS:
        figure = _figure(card.numeral, round(min(width, height / 2 / _FIGURE_HEIGHT)), ink)
        _both_ways(paper, figure, (width - figure.width) / 2, height // 2 - figure.height)
    else:
        side, spread = next(sizes for most, sizes in _PIP_SIZES.items() if card.rank <= most)
        upright = pip(card.suit, round(side * width), ink)
        inverted = _turned(upright)
        for across, down in _PIPS[card.rank]:
            x, y = (0.5 + 0.145 * across) * width, (0.5 + spread * down) * height
            _centre(paper, inverted if down > 0 else upright, x, y)

    rank = _numeral(card.numeral, round(0.21 * width), round(0.205 * width), ink)
    suit = pip(card.suit, round(0.155 * width), ink)
    _both_ways(paper, rank, 0.143 * width - rank.width / 2, 0.07 * width)
    _both_ways(paper, suit, 0.143 * width - suit.width / 2, 0.335 * width)


def _index(paper: pygame.Surface, card: Card, ink: str, capital: float, top: float) -> None:
    """Rank and suit, kept together so that neither is read with the next card's."""
    side = min(capital, 0.35 * paper.width)
    gap = 0.1 * capital
    rank = _numeral(card.numeral, round(capital), round(0.85 * paper.width - side - gap), ink)
    left = (paper.width - rank.width - gap - side) / 2
    _stamp(paper, rank, left, top)
    _stamp(
        paper, pip(card.suit, round(side), ink), left + rank.width + gap, top + (capital - side) / 2
    )


def _stamp(paper: pygame.Surface, mark: pygame.Surface, left: float, top: float) -> None:
    # SDL's blending is ten times as fast as pygame's own under WebAssembly.
    paper.blit(mark, (round(left), round(top)), special_flags=pygame.BLEND_ALPHA_SDL2)


def _centre(paper: pygame.Surface, mark: pygame.Surface, x: float, y: float) -> None:
    _stamp(paper, mark, x - mark.width / 2, y - mark.height / 2)


def _both_ways(paper: pygame.Surface, mark: pygame.Surface, left: float, top: float) -> None:
    """Stamp a mark, and again upside down at the other end of the card."""
    place = mark.get_rect(topleft=(round(left), round(top)))
    _stamp(paper, mark, place.left, place.top)
    _stamp(paper, _turned(mark), paper.width - place.right, 2 * (paper.height // 2) - place.bottom)


def _turned(mark: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(mark, True, True)


@lru_cache(maxsize=52)
def _numeral(text: str, capital: int, widest: int, ink: str) -> pygame.Surface:
    """A rank, trimmed to its ink and condensed to fit. Only a queen's tail passes `capital`."""
    typeface = font(round(capital / _CAPITAL), bold=True)
    lines = [typeface.render(letter, True, ink) for letter in text]
    inked = [line.get_bounding_rect() for line in lines]
    top, bottom = min(box.top for box in inked), max(box.bottom for box in inked)
    # Set by hand, since the typeface's own spacing wastes room between the digits of a ten.
    gap = max(1, round(0.09 * capital))
    width = sum(box.width + gap for box in inked) - gap
    numeral = pygame.Surface((width, bottom - top), pygame.SRCALPHA)
    numeral.fill((*pygame.Color(ink)[:3], 0))
    left = 0
    for line, box in zip(lines, inked, strict=True):
        line.set_alpha(None)
        numeral.blit(line, (left, box.top - top), box)
        left += box.width + gap
    if width > widest:
        return pygame.transform.smoothscale(numeral, (max(1, widest), numeral.height))
    return numeral


@lru_cache(maxsize=12)
def _figure(court: str, width: int, ink: str) -> pygame.Surface:
    """The upper half of a jack, queen or king, dressed in the suit's colour."""
    robe, details = _figure_layers(court, width)
    figure = tinted(robe, ink)
    figure.blit(details, (0, 0))
    return figure


@lru_cache(maxsize=3)
def _figure_layers(court: str, width: int) -> tuple[pygame.Surface, pygame.Surface]:
    # Cropped a little, so that the robe fills the last row and meets its other half without a seam.
    size = (width, int(width * _FIGURE_HEIGHT) - 2)
    return svg(ART / f"courts/{court}-robe.svg", size), svg(ART / f"courts/{court}.svg", size)


@lru_cache(maxsize=1)
def _ace_ring(side: int) -> pygame.Surface:
    return svg(ART / "ace.svg", (side, side))
