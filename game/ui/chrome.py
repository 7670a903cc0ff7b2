"""What surrounds every table: the heading, the message line and the buttons."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..core.words import _, sentences
from .blocks import Figure
from .fitting import fit_panel
from .message import Measure, Setting, set_out
from .result import HEADLINE, NOTE, ResultPanel, ResultZones
from .scene import (
    GLASS,
    GOLD,
    INK,
    MIST,
    SOLID,
    TARGET,
    WHITE,
    Award,
    Box,
    Caption,
    Control,
    Icon,
    Panel,
    Sprite,
    Words,
    Writing,
)
from .table import Candidates, Layout, Tool, listed
from .zones import Zones

DISABLED = "#8d93b5"
SHEEN = "#ffffff30"


class Banner(NamedTuple):
    text: str
    tools: tuple[Tool, ...] = ()
    timeline: float | None = None  # how far through a game the table is, from 0 to 1

    def set_out(self, at: Zones, measure: Measure) -> Setting:
        labels = (0 if t.icon else measure(Words(t.label, 14, bold=True)) for t in self.tools)
        widths = [max(TARGET, label + 28) * at.unit for label in labels]
        return set_out(self.text, widths, self.timeline is not None, at, measure)


class Chrome:
    """Collects the sprites, buttons and captions of each part as it is added."""

    def __init__(self, at: Zones, pressed: str, measure: Measure) -> None:
        self.sprites: list[Sprite] = []
        self.words: list[Writing] = []
        self.buttons: list[Control] = []
        self.covers: list[Box] = []
        self.captions: list[Caption] = []
        self.awards: list[Award] = []
        self.timeline: Box | None = None
        self.tally: Box | None = None
        self._message = Box(0, 0, 0, 0)
        self._at, self._unit, self._pressed, self._measure = at, at.unit, pressed, measure

    def add_heading(
        self, title: str, subtitle: str, figures: Sequence[Figure], banner: Banner | None
    ) -> None:
        """The title and the figures give way to a banner that needs their room."""
        setting = self._set_out(banner)
        self._add_title(title, subtitle)
        zone = self._at.figures
        self._add_figures(figures, zone.right_part(min(zone.w, 76 * self._unit * len(figures))))
        if banner and setting:
            self._add_banner(banner, setting)

    def add_result(
        self,
        title: str,
        subtitle: str,
        result: ResultPanel,
        at: ResultZones,
        step: int,
        banner: Banner | None,
    ) -> None:
        """Add the result panel in place of the heading, with the parts revealed up to `step`."""
        complete, scale = step >= result.steps, at.scale / self._unit
        so_far = at.panel.upper_part(at.stars.bottom - at.panel.y + (at.deal.y - at.panel.y))
        self._add(Panel(SOLID, 16 * self._unit), at.panel if complete else so_far)
        self._name(title, subtitle)
        self._write(subtitle, at.deal, 12 * max(scale, 0.9), MIST)
        colour = GOLD if result.glad else WHITE
        self._say(result.headline, at.headline, HEADLINE * scale, colour, bold=True)
        self._add_stars(result, at.stars, step - 1)
        if complete:
            row = at.figures.centred(min(at.figures.w, 260 * at.scale), at.figures.h)
            self._add_figures(result.figures, row, scale)
            if result.note:
                self._say(result.note, at.note, NOTE * scale)
            for tool, box in zip(result.tools, at.buttons, strict=False):
                self._add_pill(tool, box, TARGET - 2, 15)
        if banner and (setting := self._set_out(banner)):
            self._add_banner(banner, setting)

    def add_toolbar(self, tools: Sequence[Tool]) -> None:
        unit, bar = self._unit, self._at.toolbar
        self._add(Panel(GLASS, 16 * unit), bar)
        cells = (_cells(part, len(tools), unit) for part in (bar, self._at.targets))
        for tool, box, target in zip(tools, *cells, strict=True):
            if (tool.urgent and tool.enabled) or tool.name == self._pressed:
                fill = GOLD if tool.urgent and tool.enabled else SHEEN
                self._add(Panel(fill, 13 * unit), box.inset(1, 1))
            self._add_tool(tool, box, target, 22, unit)

    def add_table_button(self, tool: Tool, box: Box) -> None:
        if tool.urgent and tool.enabled:
            fill = GOLD
        else:
            fill = "#59609c" if tool.name == self._pressed else SOLID
        self._add(Panel(fill, 11 * self._unit), box.inset(1, 1))
        # Shrink to the room that the cards leave.
        unit = min(self._unit, min(box.w, box.h) / TARGET)
        self._add_tool(tool, box, box, 19 if box.h < 60 * unit else 26, unit)

    def add_pulse(self, beat: int) -> None:
        """Three dots under the message, which light in turn while the computer thinks."""
        unit = self._unit
        middle = self._message.lower_part(0).centred(6 * unit, 6 * unit)
        for dot in range(3):
            colour = GOLD if dot == beat % 3 else DISABLED
            self._add(Panel(colour, 3 * unit), middle.moved(11 * unit * (dot - 1), 0))

    def add_candidates(self, candidates: Candidates, layout: Layout) -> None:
        panel, parts = fit_panel(candidates, layout, self._at, self._message, self._measure)
        # Words are set over the whole picture, so those under the panel would show through it.
        self.words = [writing for writing in self.words if not panel.overlap(writing.box)]
        self.words += [part for part in parts if isinstance(part, Writing)]
        self.sprites += [part for part in parts if isinstance(part, Sprite)]
        self.covers.append(panel)
        self.captions.append(Caption(spoken(candidates), panel))

    def _set_out(self, banner: Banner | None) -> Setting | None:
        if not banner:
            return None
        setting = banner.set_out(self._at, self._measure)
        self._message = setting.panel
        return setting

    def _add_stars(self, result: ResultPanel, zone: Box, landed: int) -> None:
        if not (stars := result.stars):
            return
        side = min(0.9 * zone.h, zone.w / len(stars))
        cells = zone.centred(1.08 * side * len(stars), side).columns(len(stars))
        for earned, cell in zip(stars, cells, strict=True):
            if earned and len(self.awards) < landed:
                self.awards.append(Award(cell.centred(side, side)))
            else:
                self._add(Icon("star", DISABLED), cell.centred(side, side))
        self.captions.append(Caption(result.stars_spoken, zone))

    def _name(self, title: str, subtitle: str) -> None:
        """Add the page's heading for screen readers. It must be the first caption."""
        heading = _("{game}: {deal}").format(game=title, deal=subtitle)
        self.captions.append(Caption(heading, self._at.title))

    def _add_title(self, title: str, subtitle: str) -> None:
        box = self._at.title
        self._name(title, subtitle)
        if self._message.overlap(box):
            return
        one_line = self._measure(Words(subtitle, 11 * self._unit)) <= box.w
        share, large, small = (0.62, 21, 13) if one_line else (0.41, 15, 11)
        self._write(title, box.upper_part(share * box.h), large, bold=True, left=True)
        self._write(subtitle, box.lower_part((1 - share) * box.h), small, MIST, left=True)

    def _add_figures(self, figures: Sequence[Figure], zone: Box, scale: float = 1) -> None:
        wanted = [max(38, self._measure(Words(figure.label, 13))) + 10 for figure in figures]
        x = zone.x
        for figure, width in zip(figures, wanted, strict=True):
            box = zone._replace(x=x, w=zone.w * width / sum(wanted))
            x = box.right
            self.captions.append(Caption(figure.spoken, box))
            if self._message.overlap(zone):
                continue
            self._write(figure.value, box.upper_part(0.62 * box.h), 21 * scale, bold=True)
            self._write(figure.label, box.lower_part(0.38 * box.h).inset(4, 0), 13 * scale, MIST)
            if figure.is_score:
                self.tally = box

    def _add_banner(self, banner: Banner, setting: Setting) -> None:
        self._add(Panel(SOLID, 13 * self._unit), setting.panel)
        if banner.timeline is not None:
            self._add_timeline(banner.timeline, setting.panel)
        self._write(banner.text, setting.words, 15, left=bool(banner.tools))
        self.captions.append(Caption(banner.text, setting.words))
        for tool, box in zip(banner.tools, setting.buttons, strict=True):
            self._add_pill(tool, box, 32, 14)

    def _add_pill(self, tool: Tool, box: Box, height: float, size: float) -> None:
        unit = self._unit
        if tool.icon:
            self._add(Icon(tool.icon, MIST), box.centred(18 * unit, 18 * unit))
        else:
            pill = box.centred(box.w - 8 * unit, height * unit)
            fill, ink = (GOLD, INK) if tool.urgent else (SHEEN, WHITE)
            if tool.name == self._pressed:
                fill, ink = MIST, INK
            self._add(Panel(fill, 10 * unit), pill)
            self._write(tool.label, pill.inset(2, 0), size, ink, bold=True)
        self.buttons.append(Control(tool.name, box, tool.label, action=tool.action))

    def _add_tool(self, tool: Tool, box: Box, target: Box, icon: float, unit: float) -> None:
        """Add a button that shows an icon over its label."""
        colour = INK if tool.urgent else WHITE
        if not tool.enabled:
            colour = DISABLED
        both = box.centred(box.w, (icon + 17) * unit)
        side = icon * unit
        self._add(Icon(tool.icon, colour), both.upper_part(side + 2 * unit).centred(side, side))
        label = Words(tool.label, 11.5 * unit, colour)
        self.words.append(Writing(label, both.lower_part(15 * unit).inset(1, 0)))
        self.buttons.append(
            Control(tool.name, target, tool.label, tool.enabled, action=tool.action)
        )

    def _add_timeline(self, position: float, banner: Box) -> None:
        unit = self._unit
        self.timeline = banner.inset(14 * unit, 0)
        track = Box(self.timeline.x, banner.bottom - 9 * unit, self.timeline.w, 3 * unit)
        self._add(Panel(DISABLED, 2 * unit), track)
        at = track._replace(x=track.x + track.w * position, w=0)
        self._add(Panel(GOLD, 5 * unit), at.centred(10 * unit, 10 * unit))

    def _add(self, look: Panel | Icon, box: Box) -> None:
        self.sprites.append(Sprite(look, box))

    def _say(
        self, text: str, box: Box, size: float, colour: str = WHITE, bold: bool = False
    ) -> None:
        """Write text, and add it as a caption for screen readers."""
        self._write(text, box, size, colour, bold=bold)
        self.captions.append(Caption(text, box))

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
        words = Words(text, size * self._unit, colour, bold, "left" if left else "centre")
        self.words.append(Writing(words, box))


def spoken(candidates: Candidates) -> str:
    lists = (
        _("{group}: {cards}.").format(group=title or candidates.title, cards=listed(cards))
        for title, cards, _gone in candidates.groups
        if cards
    )
    return sentences(_("Cards that fit.") if candidates.groups[0].title else "", *lists)


def _cells(bar: Box, count: int, unit: float) -> list[Box]:
    """Split a toolbar into equal cells, in enough columns for each to be large enough to press."""
    columns = count if bar.w >= bar.h else 1 if unit < 1 else ceil(count * TARGET / bar.h)
    w, h = bar.w / columns, bar.h / ceil(count / columns)
    cells = [Box(bar.x + i % columns * w, bar.y + i // columns * h, w, h) for i in range(count)]
    cells[-1] = cells[-1]._replace(w=bar.right - cells[-1].x)
    return cells
