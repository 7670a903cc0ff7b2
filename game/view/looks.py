"""Turns a scene's looks into surfaces, and keeps the recent ones."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from ..ui.scene import (
    CORAL,
    GOLD,
    ICE,
    INK,
    SOLID,
    WHITE,
    Art,
    Back,
    Box,
    Face,
    Icon,
    Look,
    Number,
    Panel,
    Piece,
    Ribbon,
    Slot,
    Sprite,
)
from . import deck
from .fonts import font
from .shapes import ART, Size, icon, outline, pip, quick, rounded, svg

Stamp = tuple[pygame.Surface, tuple[int, int]]  # a picture, and where its corner goes

_ON_RIBBON = ("home", "complete")

_TINTS = {"playable": (255, 232, 160), "lit": (190, 238, 255), "gone": (150, 152, 176)}
_SHADES = {"covered": ("#f6f0f4", "#8f80ac"), "sunlit": ("#ffe896", "#ffa94a")}  # top, foot
_AMBER, _BACK = "#e8960c", "#b93e2e"
_QUIET = "#c3c9e4"
_BOLD_WIDTH = 46  # points: a bold card gets the design of a card this narrow


class Looks:
    """Pictures at one pixel ratio, in one set of inks."""

    def __init__(self, ratio: float, four_colour: bool = False, large_index: bool = False) -> None:
        self.ratio, self.four_colour, self._large_index = ratio, four_colour, large_index
        # Bounded, so that memory stays flat however long the game runs.
        self.card = lru_cache(72, typed=True)(lambda look, size: quick(self.master(look, size)))
        self.scalable = lru_cache(8, typed=True)(self.master)
        self.shadow = lru_cache(6)(lambda size, lifted: quick(deck.shadow(size, ratio, lifted)))
        self.glow = lru_cache(4)(self._glow)
        self.resting = lru_cache(72)(lambda piece: self.dressed(piece, self.corner(piece.box)))
        self._picture = lru_cache(192, typed=True)(self._draw)

    def forget(self) -> None:
        """Free the pictures now. The garbage collector cannot see their size, so it would wait."""
        for cache in (
            self.card,
            self.scalable,
            self.shadow,
            self.glow,
            self.resting,
            self._picture,
        ):
            cache.cache_clear()

    def size(self, box: Box) -> Size:
        return max(1, round(box.w * self.ratio)), max(1, round(box.h * self.ratio))

    def corner(self, box: Box) -> tuple[int, int]:
        return round(box.x * self.ratio), round(box.y * self.ratio)

    def dressed(self, piece: Piece, corner: tuple[int, int]) -> list[Stamp]:
        """A card with its shadow and its ring."""
        look, size = piece.look, self.size(piece.box)
        stamps = [(self.card(look, size), corner)]
        centre = corner[0] + size[0] // 2, corner[1] + size[1] // 2
        if piece.lift or not (isinstance(look, Face) and look.mark in _ON_RIBBON):
            stamps.insert(0, centred(self.shadow(size, bool(piece.lift)), *centre))
        if piece.glow:
            stamps.append(centred(self.glow(size, piece.glow), *centre))
        return stamps

    def stamp(self, look: Look, box: Box) -> Stamp:
        """The picture of a look, centred in its box."""
        size, (x, y) = self.size(box), self.corner(box)
        picture = self._picture(look, size)
        return picture, (x + (size[0] - picture.width) // 2, y + (size[1] - picture.height) // 2)

    def stamps(self, sprites: Iterable[Sprite]) -> list[Stamp]:
        """Stamps for sprites. A tall solid panel is laid in strips, to save megabytes."""
        stamps = []
        for look, box in sprites:
            if isinstance(look, Panel) and look.colour == SOLID and box.h > 4 * look.radius:
                strip, top = self.stamp(look, box.upper_part(4 * look.radius))
                last = top[1] + self.size(box)[1] - strip.height
                stamps += [
                    (strip, (top[0], y))
                    for y in (*range(top[1], last, max(1, strip.height // 2)), last)
                ]
            else:
                stamps.append(self.stamp(look, box))
        return stamps

    def master(self, look: Face | Back, size: Size) -> pygame.Surface:
        if isinstance(look, Back):
            return deck.back(size, self.ratio, look.game)
        ratio = max(self.ratio, size[0] / _BOLD_WIDTH) if look.bold else self.ratio
        if look.mark in _ON_RIBBON:
            ink = GOLD if look.mark == "complete" else deck.PAPER
            return deck.on_ribbon(look.card, size, self.four_colour, ink, self._large_index)
        surface = deck.face(look.card, size, ratio, self.four_colour, self._large_index)
        if look.mark in _TINTS:
            surface.fill(_TINTS[look.mark], special_flags=pygame.BLEND_RGB_MULT)
        if look.mark == "playable":
            rim = outline(
                size, deck.corner_radius(size), max(2 * self.ratio, min(size) / 30), _AMBER
            )
            surface.blit(quick(rim))
        elif look.mark in _SHADES:
            deck.shade(surface, *_SHADES[look.mark])
        return surface

    def _draw(self, look: Look, size: Size) -> pygame.Surface:
        match look:
            case Slot():
                surface = self._slot(look, size)
            case Ribbon():
                surface = deck.ribbon(look, size, self.ratio, self.four_colour)
            case Panel(colour, radius, edge) if edge:
                surface = outline(size, radius * self.ratio, edge * self.ratio, colour)
            case Panel(colour, radius):
                surface = rounded(size, radius * self.ratio, colour)
            case Number(text, points, colour):
                surface = font(round(points * self.ratio), bold=True).render(text, True, colour)
            case Icon(name, colour):
                surface = icon(name, min(size), colour).copy()
            case Art(name):
                surface = svg(ART / "celebrations" / f"{name}.svg", size)
            case _:
                surface = self.master(look, size)
        return quick(surface)

    def _slot(self, look: Slot, size: Size) -> pygame.Surface:
        radius, line = deck.corner_radius(size), max(self.ratio, min(size) / 45)
        fill, edge, width = {
            "faint": ("#ffffff12", "#ffffff48", 0.8),
            "dead": ("#10142e70", "#ffffff70", 0.8),
            "open": ("#1a2044b0", "#ffffffd0", 1.2),
            "playable": ("#4a4058d8", GOLD, 2.6),
            "forecast": ("#1a2044e8", ICE, 1.6),
            "chosen": ("#59609ce8", WHITE, 3),
        }[look.style]
        if look.glow:
            fill, edge, width = "#ffd985", WHITE, 3
        surface = rounded(size, radius, fill)
        surface.blit(outline(size, radius, line * width, edge))
        middle = surface.get_rect().center
        if look.style == "dead":
            cross = icon("close", round(min(size) * 0.6), "#ffffffc0")
            surface.blit(cross, cross.get_rect(center=middle))
        elif look.icon:
            sign = icon(look.icon, round(min(size) * 0.6), INK if look.glow else WHITE)
            surface.blit(sign, sign.get_rect(center=middle))
        elif look.wants:
            self._print_wanted(surface, look)
        elif look.fitting is not None:
            self._print_count(
                surface, look.fitting, INK if look.glow else WHITE if look.fitting else CORAL
            )
        return surface

    def _print_count(self, surface: pygame.Surface, count: int, ink: str) -> None:
        """Print a count near a slot's top, after a tiny stock so that it is not read as a rank."""
        side = max(1, round(min(0.29 * surface.width, 0.6 * surface.height)))
        number = font(round(1.3 * side), bold=True).render(str(count), True, ink)
        size, step = (round(0.66 * side), round(0.9 * side)), side / 6
        card = rounded(size, side / 7, _BACK)
        card.blit(outline(size, side / 7, side / 12, deck.PAPER))
        width = card.width + 2.2 * step + number.width
        left, y = (surface.width - width) / 2, min(0.3 * surface.width, surface.height / 2)
        for shift in (step, 0):
            surface.blit(card, card.get_rect(midleft=(left + shift, y + shift)))
        surface.blit(number, number.get_rect(midright=(left + width, y)))

    def _print_wanted(self, surface: pygame.Surface, look: Slot) -> None:
        """The rank and the suit, one over the other or side by side as the slot's shape allows."""
        card, upright = look.wants[0], surface.height > surface.width
        # Smaller, lighter and paler than a card's index, so that a gap is never taken for a card.
        side = round(max(0.3 * min(surface.size), min(14 * self.ratio, 0.45 * min(surface.size))))
        face = font(round(side * 1.25), bold=look.glow)
        signs = [face.render(card.numeral, True, INK if look.glow else _QUIET)]
        if len(look.wants) == 1:
            ink = deck.suit_colour(card.suit, self.four_colour)
            signs.append(pip(card.suit, side, ink if look.glow else _pale(ink)))
        x, y = surface.get_rect().center
        for index, sign in enumerate(signs):
            shift = round(1.2 * side * (index - (len(signs) - 1) / 2))
            surface.blit(sign, sign.get_rect(center=(x, y + shift) if upright else (x + shift, y)))

    def _glow(self, size: Size, colour: str) -> pygame.Surface:
        """A bright ring inside a dark one, to be centred on a card."""
        line, radius = round(max(2.5 * self.ratio, min(size) / 24)), deck.corner_radius(size)
        inner = size[0] + 2 * line, size[1] + 2 * line
        rim = max(1, line // 2)
        ring = outline((inner[0] + 2 * rim, inner[1] + 2 * rim), radius + line + rim, line, INK)
        ring.blit(outline(inner, radius + line, 1.4 * line, colour), (rim, rim))
        return quick(ring)


def centred(picture: pygame.Surface, x: float, y: float) -> Stamp:
    return picture, (round(x) - picture.width // 2, round(y) - picture.height // 2)


def _pale(ink: str) -> pygame.Color:
    """An ink, lightened to show on the dark of a gap."""
    colour = pygame.Color(ink)
    return pygame.Color(_QUIET) if colour == pygame.Color(INK) else colour.lerp(_QUIET, 0.55)
