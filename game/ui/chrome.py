"""What surrounds every table: the status, the message line and the toolbar."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.cards import Card
from .events import Viewport
from .scene import (
    GLASS,
    GOLD,
    INK,
    MIST,
    SOLID,
    WHITE,
    Box,
    Caption,
    Control,
    Face,
    Icon,
    Panel,
    Sprite,
    Words,
)
from .table import Tool

TARGET = 44  # the least that a button measures either way
FIGURE = 54
DISABLED = "#8d93b5"
CORAL = "#ff8a70"


class Zones(NamedTuple):
    unit: float  # how much larger than on a phone everything is
    title: Box
    figures: Box
    message: Box
    table: Box
    toolbar: Box


class Timeline(NamedTuple):
    position: float  # from 0 to 1
    mark: float | None


class Banner(NamedTuple):
    text: str
    tools: tuple[Tool, ...] = ()
    timeline: Timeline | None = None


def zones(viewport: Viewport, left_handed: bool) -> Zones:
    """Upright, the toolbar is along the foot. Otherwise it is down the side of the playing hand."""
    top, right, bottom, left = viewport.insets
    safe = Box(left, top, viewport.width - left - right, viewport.height - top - bottom)
    upright = safe.h >= safe.w
    unit = max(1, min(safe.w / (600 if upright else 1000), safe.h / 690))
    gap = (4 if min(safe.w, safe.h) < 360 else 6) * unit
    rest = safe.inset(gap, gap)
    if upright:
        toolbar = Box(rest.x, rest.bottom - 56 * unit, rest.w, 56 * unit)
        toolbar = toolbar.centred(min(rest.w, 480 * unit), toolbar.h)
        rest = rest._replace(h=rest.h - toolbar.h - gap)
    else:
        wide = 54 * unit
        toolbar = Box(rest.x if left_handed else rest.right - wide, rest.y, wide, rest.h)
        toolbar = toolbar.centred(wide, min(rest.h, 440 * unit))
        rest = Box(rest.x + (wide + gap) * left_handed, rest.y, rest.w - wide - gap, rest.h)

    bar = rest._replace(h=TARGET * unit)
    figures = Box(bar.right - 3 * FIGURE * unit, bar.y, 3 * FIGURE * unit, bar.h)
    title = Box(bar.x + gap, bar.y, min(176 * unit, figures.x - bar.x - gap), bar.h)
    if upright:
        message = Box(rest.x, bar.bottom + gap / 2, rest.w, 50 * unit)
    else:
        start = title.right if figures.x - title.right >= 330 * unit else bar.x
        message = Box(start, bar.y, figures.x - start - gap, bar.h)
    message = message.centred(min(message.w, 560 * unit), message.h)
    table = Box(rest.x, message.bottom + gap, rest.w, rest.bottom - message.bottom - gap)
    if unit > 1:
        table = table.inset(gap, gap)
    return Zones(unit, title, figures, message, table, toolbar)


class Chrome:
    """Collects the sprites, buttons and captions of each part as it is added."""

    def __init__(self, at: Zones, pressed: str) -> None:
        self.sprites: list[Sprite] = []
        self.buttons: list[Control] = []
        self.covers: list[Box] = []
        self.captions: list[Caption] = []
        self.timeline: Box | None = None
        self._at, self._unit, self._pressed = at, at.unit, pressed

    def add_title(self, title: str, subtitle: str) -> None:
        upper, lower = _split(self._at.title, 0.62)
        self._write(title, upper, 21, bold=True, left=True)
        self._write(subtitle, lower, 13, MIST, left=True)
        self.captions.append(Caption(f"{title}: {subtitle}", self._at.title))

    def add_figures(self, figures: dict[str, int]) -> None:
        boxes = _share(self._at.figures, len(figures))
        for (label, value), box in zip(figures.items(), boxes, strict=True):
            upper, lower = _split(box, 0.62)
            self._write(str(value), upper, 21, bold=True)
            self._write(label, lower, 13, MIST)
            self.captions.append(Caption(f"{label} {value}", box))

    def add_toolbar(self, tools: Sequence[Tool]) -> None:
        unit, bar = self._unit, self._at.toolbar
        self._add(Panel(GLASS, 16 * unit), bar)
        for tool, box in zip(tools, _share(bar, len(tools)), strict=True):
            urgent = tool.urgent and tool.enabled
            colour = INK if urgent else WHITE if tool.enabled else DISABLED
            if urgent or tool.name == self._pressed:
                self._add(Panel(GOLD if urgent else "#ffffff30", 13 * unit), box.inset(1, 1))
            upper, lower = _split(box.centred(box.w, 40 * unit), 0.62)
            self._add(Icon(tool.icon, colour), upper.centred(22 * unit, 22 * unit))
            self._write(tool.label, lower, 11.5, colour)
            self.buttons.append(
                Control(tool.name, box, tool.label, tool.enabled, action=tool.action)
            )

    def add_banner(self, banner: Banner) -> None:
        unit, box = self._unit, self._at.message
        self._add(Panel(SOLID, 13 * unit), box)
        words = box.inset(10 * unit, 1)
        edge = box.right
        buttons: list[tuple[Tool, Box]] = []
        for tool in reversed(banner.tools):
            width = max(TARGET, 0 if tool.icon else 30 + 7 * len(tool.label)) * unit
            edge -= width
            buttons.insert(0, (tool, Box(edge, box.y, width, box.h)))
            words = words._replace(w=edge - words.x)
        if banner.timeline:
            words = words._replace(h=words.h - 9 * unit)
            self._add_timeline(banner.timeline, box)
        self._write(banner.text, words, 15, left=bool(buttons))
        self.captions.append(Caption(banner.text, words))
        for tool, place in buttons:
            self._add_button(tool, place)

    def add_pulse(self, beat: int) -> None:
        """Three dots under the message, which light in turn while the computer thinks."""
        unit, box = self._unit, self._at.message
        middle = box._replace(y=box.bottom, h=0).centred(6 * unit, 6 * unit)
        for dot in range(3):
            colour = GOLD if dot == beat % 3 else DISABLED
            self._add(Panel(colour, 3 * unit), middle.moved(11 * unit * (dot - 1), 0))

    def add_candidates(self, piles: dict[str, list[Card]], slot: Box) -> None:
        """The cards that would fit a slot, in a panel that keeps clear of it."""
        unit, table = self._unit, self._at.table
        chip, label, pad = Box(0, 0, 37 * unit, 27 * unit), 62 * unit, 7 * unit
        most = max(1, int((min(table.w, 420 * unit) - label - 2 * pad) // chip.w))
        lines = [
            (name, cards[start : start + most], start == 0)
            for name, cards in piles.items()
            for start in range(0, len(cards), most)
        ]
        width = label + max(3, *(len(cards) for _, cards, _ in lines)) * chip.w + 2 * pad
        panel = table.centred(width, (len(lines) + 0.8) * chip.h + 2 * pad)._replace(y=table.y)
        if panel.overlap(slot):
            panel = panel._replace(y=min(slot.bottom + slot.h, table.bottom - panel.h))
        self._add(Panel(SOLID, 13 * unit), panel)
        self.covers.append(panel)
        heading = panel.inset(pad + 3 * unit, pad - 2 * unit)._replace(h=0.8 * chip.h)
        self._write("These would fit there", heading, 13, GOLD, bold=True, left=True)
        for row, (name, cards, first) in enumerate(lines):
            line = Box(panel.x + pad, panel.y + pad + (row + 0.8) * chip.h, label, chip.h)
            if first:
                self._write(name, line.inset(3 * unit, 0), 13, MIST, left=True)
            for index, card in enumerate(cards):
                box = chip.moved(line.right + index * chip.w, line.y).inset(1.5 * unit, 1.5 * unit)
                self._add(Face(card, "gone" if name == "Gone" else ""), box)
        self.captions.append(Caption(spoken(piles), panel))

    def _add_button(self, tool: Tool, place: Box) -> None:
        unit = self._unit
        if tool.icon:
            self._add(Icon(tool.icon, MIST), place.centred(18 * unit, 18 * unit))
        else:
            pill = place.centred(place.w - 8 * unit, 32 * unit)
            fill = MIST if tool.name == self._pressed else GOLD if tool.urgent else "#ffffff30"
            self._add(Panel(fill, 10 * unit), pill)
            self._write(tool.label, pill, 14, WHITE if fill == "#ffffff30" else INK, bold=True)
        self.buttons.append(Control(tool.name, place, tool.label, action=tool.action))

    def _add_timeline(self, timeline: Timeline, banner: Box) -> None:
        unit = self._unit
        self.timeline = banner.inset(14 * unit, 0)
        track = Box(self.timeline.x, banner.bottom - 9 * unit, self.timeline.w, 3 * unit)
        self._add(Panel(DISABLED, 2 * unit), track)
        if timeline.mark is not None:
            at = track._replace(x=track.x + track.w * timeline.mark, w=0)
            self._add(Panel(CORAL, unit), at.centred(4 * unit, 13 * unit))
        at = track._replace(x=track.x + track.w * timeline.position, w=0)
        self._add(Panel(GOLD, 5 * unit), at.centred(10 * unit, 10 * unit))

    def _add(self, look: Face | Panel | Words | Icon, box: Box) -> None:
        self.sprites.append(Sprite(look, box))

    def _write(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str = WHITE,
        *,
        bold: bool = False,
        left: bool = False,
    ) -> None:
        self._add(Words(text, size * self._unit, colour, bold, "left" if left else "centre"), box)


def spoken(piles: dict[str, list[Card]]) -> str:
    lists = (
        f"{name}: {', '.join(c.name for c in cards)}." for name, cards in piles.items() if cards
    )
    return " ".join(("Cards that fit.", *lists))


def _split(box: Box, share: float) -> tuple[Box, Box]:
    upper = box._replace(h=box.h * share)
    return upper, Box(box.x, upper.bottom, box.w, box.h - upper.h)


def _share(box: Box, count: int) -> list[Box]:
    """Equal parts along the longer side."""
    if box.w >= box.h:
        return [Box(box.x + i * box.w / count, box.y, box.w / count, box.h) for i in range(count)]
    return [Box(box.x, box.y + i * box.h / count, box.w, box.h / count) for i in range(count)]
