"""Puts the table, its chrome and the controls' state together as a Scene."""

from functools import lru_cache
from math import ceil
from typing import Any

from ..core.ruleset import ORIGINAL
from ..core.settings import Settings
from ..core.state import State
from ..core.words import _, language
from ..games.catalogue import PRESETS
from ..sheets import wording
from ..ui import highlights
from ..ui.chrome import Banner, Chrome
from ..ui.events import Viewport
from ..ui.gestures import KEYS, Controls
from ..ui.result import ResultZones, make_room
from ..ui.scene import GOLD, WHITE, Box, Byline, Celebration, Icon, Scene, Sprite
from ..ui.table import Layout, Table, Tool
from ..ui.tray import make_tray
from ..ui.zones import Zones, big_cards, zones
from .stage import Stage


class Screen:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        self._next_second: float | None = None  # of the Timer's count

    @property
    def due(self) -> float | None:
        """When, by the stage's clock, the scene changes by itself."""
        return self._controls.reveal.due or self._next_second

    def compose(self, viewport: Viewport) -> Scene:
        stage, controls, settings = self._stage, self._controls, self._stage.settings
        mode, table, reveal = stage.mode, stage.game.table, controls.reveal
        wide = table.needs_width or table.open_piles(mode.state, mode.open_cards) is not None
        at, result_at = zones(viewport, settings.left_handed, wide), None
        if reveal.panel and reveal.step:
            result_at, at = make_room(reveal.panel, at, stage.host.width_of)
            if notice := mode.banner():  # unlike a toast it stays, so it must hide no card
                foot = notice.set_out(at, stage.host.width_of).panel.bottom + 4 * at.unit
                at = at._replace(table=at.table.lower_part(max(1, at.table.bottom - foot)))
        settings = settings._replace(big_cards=big_cards(settings, viewport))
        layout = _lay_out(table, mode.state, at.table, settings, mode.open_cards, language())
        celebration = None
        if result_at and reveal.celebrating:
            rows = table.final_rows(mode.state, mode.attempt.states[0])
            celebration = Celebration(tuple(card for row in rows for card in row if card), at.table)
            layout = _gathered(layout, at.table)
        hinted = set(self._places_of(mode.suggested))
        refusal = controls.lit if stage.toast else ()  # for as long as it is shown
        lit = highlights.Highlights(hinted, (*mode.pointed, *refusal), self._places_of(mode.marked))
        champion = stage.journal.champion(mode.attempt.rules)
        high = champion.first.score if champion and champion.first else 0
        chrome = self._chrome(at, result_at, layout, hinted, high)
        controls.settle(layout.places, chrome.buttons)
        under = [*layout.under, *lit.slots(layout, controls)]
        over = [*layout.badges, *self._timer(layout), *lit.badges(layout, at.unit), *chrome.sprites]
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
        return Scene(
            game=stage.game.id,
            landscape="felt" if settings.felt else stage.game.id,
            under=tuple(under),
            pieces=pieces,
            over=tuple(over),
            tips=tuple(highlights.forecast(counts, layout)),
            words=tuple(words),
            source=layout.source,
            card=layout.card,
            celebration=celebration,
            awards=(*layout.awards, *chrome.awards),
            paused=bool(stage.sheet),
            tally=chrome.tally,
            places=tuple(layout.places),
            buttons=tuple(chrome.buttons),
            covers=tuple(chrome.covers),
            captions=(*chrome.captions, *layout.captions),
            names=(
                _("{game} table").format(game=_(stage.game.title)),
                _("Toolbar"),
                _("Champion:"),
            ),
            byline=byline,
            timeline=chrome.timeline,
            keys=(*KEYS, *table.keys),
            pointer=controls.pointer,
            keyboard=controls.keyboard,
            escapable=not mode.plays_attempt,
            held=controls.held,
            score=mode.state.score,
            status=mode.status,
            dark=settings.theme == "dark" or (settings.theme == "system" and viewport.dark),
            four_colour=settings.four_colour,
            large_index=settings.large_index,
            reduced_motion=settings.reduced_motion or viewport.reduced_motion,
        )

    def _places_of(self, move: str) -> tuple[str, ...]:
        return self._stage.game.table.involved(self._stage.mode.state, move) if move else ()

    def _timer(self, layout: Layout) -> list[Sprite]:
        """The seconds to the next draw. It takes a frame for each, and none when it is off."""
        self._next_second = None
        if (draws_at := self._stage.mode.countdown) is None:
            return []
        left = max(1, ceil(draws_at - self._stage.clock.now))
        if left > 1:
            self._next_second = draws_at - (left - 1)
        return list(highlights.countdown(left, layout.source))

    def _chrome(
        self, at: Zones, result_at: ResultZones | None, layout: Layout, hinted: set[str], high: int
    ) -> Chrome:
        stage, controls = self._stage, self._controls
        mode, table = stage.mode, stage.game.table
        chrome = Chrome(at, controls.grip.name if controls.grip else "", stage.host.width_of)
        title, reveal = _(stage.game.title), controls.reveal
        notice = None if reveal.due else mode.banner()  # it waits for the whole result
        banner = Banner(stage.toast.text) if stage.toast else notice
        if reveal.panel and result_at:
            chrome.add_result(title, self._subtitle(), reveal.panel, result_at, reveal.step, banner)
        else:
            # In a puzzle there is no high score to beat, and no shuffle.
            figures = [
                f for f in table.figures(mode.state, high) if f.is_score or not mode.open_cards
            ]
            chrome.add_heading(title, self._subtitle(), figures, banner)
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

    def _subtitle(self) -> str:
        stage, attempt = self._stage, self._stage.mode.attempt
        rules = "" if attempt.rules.id == ORIGINAL else _(PRESETS[attempt.rules.key].title)
        if stage.mode.name:
            return wording.facts(rules, stage.mode.name)
        deal = wording.deal(attempt.kind, attempt.deal, attempt.day)
        if attempt.assisted:
            return wording.facts(rules, deal, _("With help"))
        offline = stage.installation.offline and not attempt.moves and not (rules or attempt.day)
        return wording.facts(rules, deal, _("Ready offline") if offline else "")


@lru_cache(maxsize=1)  # a drag composes a scene in every frame, and this is the slow part
def _lay_out(
    table: Table[Any], state: State, area: Box, settings: Settings, open_cards: bool, _words: str
) -> Layout:
    if not (piles := table.open_piles(state, open_cards)):
        return table.lay_out(state, area, settings)
    tray = make_tray(piles, area, settings.left_handed)
    return tray.added_to(table.lay_out(state, tray.rest, settings))


def _gathered(layout: Layout, area: Box) -> Layout:
    """The cards leave their places for the middle, from which the celebration opens."""
    pieces = [p._replace(box=area.centred(p.box.w, p.box.h), shown=False) for p in layout.pieces]
    return Layout(layout.places, pieces, {}, layout.source, layout.card)


def _urged(tool: Tool, hinted: set[str]) -> Tool:
    return tool._replace(urgent=True) if tool.name in hinted else tool
