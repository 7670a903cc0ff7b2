"""Puts the table, its chrome and the controls' state together as a Scene."""

from functools import lru_cache
from math import ceil
from typing import Any

from ..core.ruleset import ORIGINAL
from ..core.settings import Settings
from ..core.state import State
from ..core.words import _, language
from ..games.catalogue import GAMES, PRESETS
from ..sheets import climb, wording
from ..ui import highlights
from ..ui.chrome import Banner, Chrome
from ..ui.gestures import KEYS, Controls
from ..ui.result import ResultZones, make_room
from ..ui.scene import GOLD, WHITE, Box, Byline, Celebration, Icon, Scene, Sprite
from ..ui.table import Layout, Table, Tool
from ..ui.zones import Zones, big_cards, zones
from .mode import Mode
from .stage import Stage

_EARLY = 8  # moves for which a newcomer sees the table's legend


class Composer:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        self._game = next(iter(GAMES))
        self._next_second: float | None = None  # when the Timer's count next changes

    @property
    def due(self) -> float | None:
        """When, by the stage's clock, the scene changes by itself."""
        return self._controls.reveal.due or self._next_second

    def compose(self, mode: Mode | None) -> Scene:
        """The scene for a mode. With no mode the table is bare, on the last game's landscape."""
        settings, viewport = self._stage.settings, self._stage.viewport
        self._game = mode.game.id if mode else self._game
        bare = Scene(
            game=self._game,
            landscape="felt" if settings.felt else self._game,
            paused=self._stage.covered,
            dark=settings.theme == "dark" or (settings.theme == "system" and viewport.dark),
            four_colour=settings.four_colour,
            large_index=settings.large_index,
            reduced_motion=settings.reduced_motion or viewport.reduced_motion,
        )
        return self._laid(bare, mode) if mode else bare

    def _laid(self, bare: Scene, mode: Mode) -> Scene:
        stage, controls, settings = self._stage, self._controls, self._stage.settings
        viewport, table, reveal = stage.viewport, mode.game.table, controls.reveal
        wide = table.needs_width or table.has_tray(mode.state) or bool(mode.opening)
        at, result_at = zones(viewport, settings.left_handed, wide), None
        if reveal.panel and reveal.step:
            result_at, at = make_room(reveal.panel, at, stage.host.width_of)
            if notice := mode.banner():  # A notice stays, unlike a toast, so it must hide no card.
                foot = notice.set_out(at, stage.host.width_of).panel.bottom + 4 * at.unit
                at = at._replace(table=at.table.lower_part(max(1, at.table.bottom - foot)))
        settings = settings._replace(big_cards=big_cards(settings, viewport))
        if mode.opening:  # Hide the counts: they ignore the waste, which a puzzle may need.
            settings = settings._replace(mark_fits=False)
        layout = _lay_out(table, mode.state, at.table, settings, mode.opening, language())
        celebration = None
        if result_at and reveal.celebrating:
            rows = table.final_rows(mode.state, mode.attempt.states[0])
            celebration = Celebration(table.celebration, tuple(map(tuple, rows)), at.table)
            layout = _cleared_for(celebration, layout)
        hinted = set(_places_of(mode, mode.suggested))
        refusal = controls.lit if stage.toast else ()  # Lit while its message shows.
        lit = highlights.Highlights(
            hinted, (*mode.pointed, *refusal), _places_of(mode, mode.marked), mode.lost
        )
        champion = stage.journal.champion(mode.attempt.rules)
        high = champion.first.score if champion and champion.first else 0
        chrome = self._chrome(mode, at, result_at, layout, hinted, high)
        controls.settle(layout.places, chrome.buttons)
        under = [*layout.under, *lit.slots(layout, controls)]
        over = [
            *layout.badges,
            *self._timer(mode, layout),
            *lit.badges(layout, at.unit),
            *chrome.sprites,
        ]
        if controls.keyboard:
            pointed = (c for c in (*layout.places, *chrome.buttons) if c.name == controls.pointer)
            over += highlights.pointer(next(pointed).box, at.unit)
        pieces = lit.pieces(layout, controls, table.carries, at.table)
        # Words are set over the whole picture, and would show through whatever lies on them.
        dragged = [piece.box for piece in pieces if piece.lift == "dragged"]
        hiding = [*dragged, *chrome.covers]
        words = [each for each in chrome.words if not any(map(each.box.overlap, dragged))]
        words += [each for each in layout.words if not any(map(each.box.overlap, hiding))]
        byline = None
        if champion and champion.name and layout.champion:
            line = layout.champion._replace(h=20 * at.unit)
            name = Box(line.x + line.h + 2, line.y, line.w - line.h - 2, line.h)
            if not any(map(line.overlap, hiding)):
                under.append(Sprite(Icon("scores", GOLD), line._replace(w=line.h).inset(2, 2)))
                byline = Byline(champion.name, name, 14 * at.unit, WHITE)
        counts = table.forecast(mode.state, controls.aim, settings)
        return bare._replace(
            under=tuple(under),
            pieces=pieces,
            over=tuple(over),
            tips=tuple(highlights.forecast(counts, layout)),
            words=tuple(words),
            source=layout.source,
            card=layout.card,
            celebration=celebration,
            awards=(*layout.awards, *chrome.awards),
            tally=chrome.tally,
            places=tuple(layout.places),
            buttons=tuple(chrome.buttons),
            covers=tuple(chrome.covers),
            captions=(*chrome.captions, *layout.captions),
            names=(
                _("{game} table").format(game=_(mode.game.title)),
                _("Toolbar"),
                _("Champion:"),
            ),
            byline=byline,
            timeline=chrome.timeline,
            keys=(*KEYS, *table.keys),
            pointer=controls.pointer,
            keyboard=controls.keyboard,
            resumes=mode.resumes,
            held=controls.held,
            score=mode.state.score,
            status=mode.attempt.status,
        )

    def _timer(self, mode: Mode, layout: Layout) -> list[Sprite]:
        """Sprites for the Timer's count. Also schedules a frame for the next second."""
        self._next_second = None
        if (draws_at := mode.countdown) is None:
            return []
        left = max(1, ceil(draws_at - self._stage.clock.now))
        if left > 1:
            self._next_second = draws_at - (left - 1)
        return list(highlights.countdown(left, layout.source))

    def _chrome(
        self,
        mode: Mode,
        at: Zones,
        result_at: ResultZones | None,
        layout: Layout,
        hinted: set[str],
        high: int,
    ) -> Chrome:
        stage, controls = self._stage, self._controls
        table = mode.game.table
        chrome = Chrome(at, controls.grip.name if controls.grip else "", stage.host.width_of)
        title, reveal = _(mode.game.title), controls.reveal
        notice = None if reveal.due else mode.banner()  # A notice waits for the whole result.
        newcomer = not (high or mode.opening) and mode.attempt.cursor <= _EARLY
        if table.legend and newcomer and not (notice or reveal.panel):
            notice = Banner(_(table.legend))
        banner = Banner(stage.toast.text) if stage.toast else notice
        if reveal.panel and result_at:
            chrome.add_result(title, _subtitle(mode), reveal.panel, result_at, reveal.step, banner)
        else:
            figures = climb.with_star_shuffles(list(table.figures(mode.state, high)), mode.attempt)
            chrome.add_heading(title, _subtitle(mode), () if mode.opening else figures, banner)
        if mode.thinking and mode.thinking.beat and not reveal.panel:
            chrome.add_pulse(mode.thinking.beat)
        for tool, box in layout.buttons:
            chrome.add_table_button(_urged(tool, hinted), box)
        tools = [_urged(tool, hinted) for tool in mode.tools()]
        if stage.settings.left_handed and at.toolbar.w > at.toolbar.h and not chrome.timeline:
            tools.reverse()
        chrome.add_toolbar(tools)
        if candidates := table.candidates(mode.state, controls.held):
            chrome.add_candidates(candidates, layout)
        return chrome


def _subtitle(mode: Mode) -> str:
    rules = mode.attempt.rules
    return wording.facts("" if rules.id == ORIGINAL else _(PRESETS[rules.key].title), mode.name)


def _places_of(mode: Mode, move: str) -> tuple[str, ...]:
    return mode.game.table.involved(mode.state, move) if move else ()


@lru_cache(maxsize=1)  # a drag composes a scene in every frame, and this is the slow part
def _lay_out(
    table: Table[Any],
    state: State,
    area: Box,
    settings: Settings,
    opening: State | None,
    _words: str,
) -> Layout:
    if opening and not state.won:
        return table.lay_open(state, opening, area, settings)
    return table.lay_out(state, area, settings)


def _cleared_for(celebration: Celebration, layout: Layout) -> Layout:
    """The layout in a celebration: no stars, and for the wheel, the cards in its middle."""
    if celebration.kind != "wheel":
        return layout._replace(awards=())
    pieces = [
        p._replace(box=celebration.area.centred(*p.box[2:]), shown=False) for p in layout.pieces
    ]
    return Layout(layout.places, pieces, {}, layout.source, layout.card)


def _urged(tool: Tool, hinted: set[str]) -> Tool:
    return tool._replace(urgent=True) if tool.name in hinted else tool
