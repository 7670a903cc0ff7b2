"""Puts the table, its chrome and the controls' state together as a Scene."""

from ..core.ruleset import ORIGINAL
from ..core.settings import Settings
from ..core.state import State
from ..core.words import _, language
from ..games.catalogue import PRESETS
from ..sheets import wording
from ..ui.chrome import Banner, Chrome
from ..ui.events import Viewport
from ..ui.gestures import KEYS, Controls
from ..ui.result import ResultZones, make_room
from ..ui.scene import (
    GOLD,
    ICE,
    INK,
    WHITE,
    Box,
    Byline,
    Celebration,
    Face,
    Icon,
    Panel,
    Piece,
    Scene,
    Slot,
    Sprite,
)
from ..ui.table import Layout, Tool
from ..ui.zones import Zones, big_cards, zones
from .stage import Stage


class Screen:
    def __init__(self, stage: Stage, controls: Controls) -> None:
        self._stage, self._controls = stage, controls
        self._laid: tuple[tuple[State, Box, Settings, str], Layout] | None = None

    @property
    def due(self) -> float | None:
        """When, by the stage's clock, the scene changes by itself."""
        return self._controls.reveal.due

    def compose(self, viewport: Viewport) -> Scene:
        stage, controls, settings = self._stage, self._controls, self._stage.settings
        mode, table = stage.mode, stage.game.table
        at = zones(viewport, settings.left_handed, table.needs_width(mode.state))
        reveal, result_at = controls.reveal, None
        if reveal.panel and reveal.step:
            result_at, at = make_room(reveal.panel, at, stage.host.width_of)
        settings = settings._replace(big_cards=big_cards(settings, viewport))
        layout = self._layout(mode.state, at.table, settings)
        celebration = None
        if result_at and reveal.celebrating:
            rows = table.final_rows(mode.state, mode.attempt.states[0])
            celebration = Celebration(tuple(card for row in rows for card in row if card), at.table)
            layout = _gathered(layout, at.table)
        hinted = set(table.involved(mode.state, mode.suggested) if mode.suggested else ())
        lit = hinted | {controls.held, controls.grip.name if controls.grip else ""}
        highs = stage.journal.summary(mode.attempt.rules).top(
            stage.game.boards[0], mode.attempt.kind
        )
        chrome = self._chrome(at, result_at, layout, hinted, highs[0].result.score if highs else 0)
        controls.settle(layout.places, chrome.buttons)
        under = [
            _picked_out(slot, name in hinted) if name in lit else slot
            for name, slot in layout.slots.items()
        ]
        byline = None
        if highs and highs[0].name and layout.champion:
            line = layout.champion._replace(h=20 * at.unit)
            under.append(Sprite(Icon("scores", GOLD), line._replace(w=line.h).inset(2, 2)))
            name = Box(line.x + line.h + 2, line.y, line.w - line.h - 2, line.h)
            byline = Byline(highs[0].name, name, 14 * at.unit, WHITE)
        pieces = self._pieces(layout, lit, at.table)
        # Words are set over the whole picture, and would show through a card that is dragged by.
        dragged = [piece.box for piece in pieces if piece.lift == "dragged"]
        words = (each for each in chrome.words if not any(map(each.box.overlap, dragged)))
        return Scene(
            game=stage.game.id,
            under=(*layout.under, *under),
            pieces=pieces,
            over=(*layout.badges, *chrome.sprites, *self._pointer(layout, chrome, at.unit)),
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

    def _layout(self, state: State, area: Box, settings: Settings) -> Layout:
        """A drag composes a scene in every frame, and the layout is the slow part."""
        key = state, area, settings, language()
        if not self._laid or self._laid[0] != key:
            self._laid = key, self._stage.game.table.lay_out(state, area, settings)
        return self._laid[1]

    def _chrome(
        self, at: Zones, result_at: ResultZones | None, layout: Layout, hinted: set[str], high: int
    ) -> Chrome:
        stage, controls = self._stage, self._controls
        mode, table = stage.mode, stage.game.table
        chrome = Chrome(at, controls.grip.name if controls.grip else "", stage.host.width_of)
        banner = Banner(stage.toast.text) if stage.toast else mode.banner()
        title, reveal = _(stage.game.title), controls.reveal
        if reveal.panel and result_at:
            heading = wording.facts(title, self._subtitle())
            chrome.add_result(heading, reveal.panel, result_at, reveal.step, banner)
        else:
            chrome.add_heading(title, self._subtitle(), table.figures(mode.state, high), banner)
        if mode.thinking and mode.thinking.beat:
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
            return wording.facts(rules, deal, _("assisted"))
        offline = stage.installation.offline and not attempt.moves and not (rules or attempt.day)
        return wording.facts(rules, deal, _("Ready offline") if offline else "")

    def _pieces(self, layout: Layout, lit: set[str], area: Box) -> tuple[Piece, ...]:
        """The cards, with those that are selected, pressed or dragged picked out."""
        controls, grip = self._controls, self._controls.grip
        pieces, raised = list(layout.pieces), []
        places = {place.name: place for place in layout.places}
        for place in (places[name] for name in sorted(lit) if name in places):
            there = [piece for piece in pieces if piece.shown and piece.box == place.whole]
            dragged = grip.offset if grip and grip.name == place.name else None
            if not there or not (place.in_play or dragged):
                continue
            piece = there[-1]._replace(glow=GOLD)
            box, index = piece.box, pieces.index(there[-1])
            if dragged:
                piece = piece._replace(box=box.moved(*dragged), lift="dragged")
            elif place.name == controls.held:
                over = places.get(controls.pointer, place)
                if controls.keyboard and self._stage.game.table.carries and over != place:
                    box = _carried(box, over.whole, area)
                else:
                    box = box.moved(0, -min(box.w, box.h) * 0.12)
                piece = piece._replace(box=box, lift="raised")
            if piece.lift:
                raised.append(piece)
                del pieces[index]
            else:
                pieces[index] = piece
        if self._stage.toast:  # for as long as the refusal is shown
            cards = {places[name].card for name in controls.lit if name in places}
            pieces = [_pointed_out(p) if p.card in cards else p for p in pieces]
        return (*pieces, *raised)

    def _pointer(self, layout: Layout, chrome: Chrome, unit: float) -> list[Sprite]:
        """A light ring inside a dark one, so that it shows on cards and landscape alike."""
        if not self._controls.keyboard:
            return []
        name = self._controls.pointer
        box = next(c.box for c in (*layout.places, *chrome.buttons) if c.name == name)
        return [
            Sprite(Panel(INK, 9 * unit, 5 * unit), box.inset(-4 * unit, -4 * unit)),
            Sprite(Panel(WHITE, 8 * unit, 2 * unit), box.inset(-2.5 * unit, -2.5 * unit)),
        ]


def _gathered(layout: Layout, area: Box) -> Layout:
    """The cards leave their places for the middle, from which the celebration opens."""
    pieces = [p._replace(box=area.centred(p.box.w, p.box.h), shown=False) for p in layout.pieces]
    return Layout(layout.places, pieces, {}, layout.source, layout.card)


def _urged(tool: Tool, hinted: set[str]) -> Tool:
    return tool._replace(urgent=True) if tool.name in hinted else tool


def _pointed_out(piece: Piece) -> Piece:
    assert isinstance(piece.look, Face)
    return piece._replace(look=piece.look._replace(mark="lit"), glow=ICE)


def _carried(card: Box, over: Box, area: Box) -> Box:
    """Where a card waits by the pointer: on the table, and clear of the index that it is over."""
    x = min(over.x + 0.3 * over.w, area.right - card.w)
    below = over.y + 0.45 * over.h
    return card._replace(x=x, y=below if below + card.h <= area.bottom else over.y - card.h)


def _picked_out(slot: Sprite, hinted: bool) -> Sprite:
    """Gold means "play here", so a slot that is only pressed or selected looks different."""
    assert isinstance(slot.look, Slot)
    look = slot.look._replace(glow=True) if hinted else slot.look._replace(style="chosen")
    return slot._replace(look=look)
