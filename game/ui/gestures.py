"""Taps, drags and keys, turned into moves and commands."""

from math import dist
from typing import Any, NamedTuple

from ..core.state import State
from .actions import Do, Play, Seek
from .events import Activate, Drag, Focus, Key, Press, Release
from .scene import Box, Control, Scene
from .table import Intent, Lift, Refuse, Table

SLOP = 8  # points that a finger may wander and still tap
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SHORTCUTS = {
    "ctrl+z": Do.UNDO,
    "ctrl+y": Do.REDO,
    "ctrl+shift+z": Do.REDO,
    "h": Do.HINT,
    "n": Do.NEW,
    "g": Do.GAMES,
    "m": Do.MENU,
    "f1": Do.HELP,
}
KEYS = (*DIRECTIONS, *SHORTCUTS, "space", "enter", "escape")

Input = Press | Drag | Release | Key | Activate | Focus


class Grip(NamedTuple):
    """A finger or a mouse button that is down."""

    name: str
    start: tuple[float, float]
    draggable: bool
    offset: tuple[float, float] | None = None  # once it is a drag


class Controls:
    """The pointer, the lifted card and the drag. None of them is part of the game's history."""

    def __init__(self) -> None:
        self.pointer = ""
        self.keyboard = False
        self.held = ""
        self.grip: Grip | None = None
        self._pointer_was = Box(0, 0, 0, 0)
        self._last_place = ""  # where the arrows go on from, after a visit to the toolbar
        self._scrubbing = False

    def let_go(self) -> None:
        self.held, self.grip, self._scrubbing = "", None, False

    def settle(self, places: list[Control], buttons: list[Control]) -> None:
        """Keep the pointer on something: when its card goes, on the nearest in play."""
        controls = places + buttons
        here = next((control for control in controls if control.name == self.pointer), None)
        if not here:
            stops = [control for control in controls if control.in_play]
            was = self._pointer_was.centre
            here = (
                min(stops, key=lambda c: dist(c.box.centre, was)) if self.pointer else controls[0]
            )
        self.pointer, self._pointer_was = here.name, here.box
        if here in places:
            self._last_place = here.name

    def read(self, event: Input, scene: Scene, table: Table[Any], state: State) -> Intent | None:
        intent: Intent | None = None
        match event:
            case Press(secondary=True):
                intent = Play(table.right_click) if table.right_click else None
            case Press(x, y):
                intent = self._press(x, y, scene, table, state)
            case Drag(x, y):
                intent = self._drag(x, y, scene)
            case Release(x, y):
                intent = self._release(x, y, scene, table, state)
            case Key(name):
                intent = self._key(name, scene, table, state)
            case Activate(name) if scene.control(name):
                self.pointer = name
                intent = self._tap(name, scene, table, state)
            case Focus(name) if scene.control(name):
                self.pointer, self.keyboard = name, True
        if intent:
            self.held = ""
            if isinstance(intent, Lift):
                self.held = intent.place
            elif isinstance(intent, Refuse):
                self.held = intent.select
        return intent

    def _tap(self, name: str, scene: Scene, table: Table[Any], state: State) -> Intent | None:
        if name == self.held and not table.candidates(state, name):
            return Lift("")
        control = scene.control(name)
        return control.action if control and control.action else table.tap(state, name, self.held)

    def _press(
        self, x: float, y: float, scene: Scene, table: Table[Any], state: State
    ) -> Intent | None:
        self.keyboard, self.grip = False, None
        self._scrubbing = bool(scene.timeline and scene.timeline.holds(x, y))
        if self._scrubbing:
            return self._drag(x, y, scene)
        control = scene.control_at(x, y)
        if not control:
            return Lift("") if self.held else None
        is_place = control in scene.places
        if is_place:
            self.pointer = control.name
        self.grip = Grip(control.name, (x, y), is_place and table.can_drag(state, control.name))
        return None

    def _drag(self, x: float, y: float, scene: Scene) -> Intent | None:
        if self._scrubbing and scene.timeline:
            return Seek((x - scene.timeline.x) / scene.timeline.w)
        grip = self.grip
        if grip and grip.draggable and (grip.offset or dist(grip.start, (x, y)) > SLOP):
            self.grip = grip._replace(offset=(x - grip.start[0], y - grip.start[1]))
        return None

    def _release(
        self, x: float, y: float, scene: Scene, table: Table[Any], state: State
    ) -> Intent | None:
        grip, self.grip, self._scrubbing = self.grip, None, False
        source = scene.control(grip.name) if grip else None
        if not grip or not source:
            return None
        under = scene.control_at(x, y)
        travelled = dist(grip.start, (x, y))
        if travelled <= SLOP or (under == source and (not grip.offset or travelled < 3 * SLOP)):
            return self._tap(source.name, scene, table, state)
        if not grip.draggable:
            return None
        self.held = ""
        card = source.whole.moved(x - grip.start[0], y - grip.start[1])
        return _drop(source, card, under, scene, table, state)

    def _key(self, key: str, scene: Scene, table: Table[Any], state: State) -> Intent | None:
        self.grip = None
        if key in SHORTCUTS:
            return SHORTCUTS[key]
        if key == "escape":
            return Lift("") if self.held else Do.STOP
        on_button = any(button.name == self.pointer for button in scene.buttons)
        if key in table.keys and not (key == "enter" and on_button):
            if self.held and table.carries:
                return Refuse("Match the card that you hold, or put it back first.", self.held)
            return Play(table.keys[key])
        if key in ("space", "enter"):
            self.keyboard = True
            return self._tap(self.pointer, scene, table, state)
        if key in ("tab", "shift+tab"):
            stops = [c.name for c in (*scene.places, *scene.buttons) if c.in_play]
            self._point(_round(stops, self.pointer, 1 if key == "tab" else -1))
        elif key in DIRECTIONS:
            if scene.timeline:
                return Do.EARLIER if key in ("left", "up") else Do.LATER
            self._point(_step(scene, self._last_place, DIRECTIONS[key], table.pointer_skips))
        return None

    def _point(self, name: str) -> None:
        self.pointer, self.keyboard = name, True


def _drop(
    source: Control, card: Box, under: Control | None, scene: Scene, table: Table[Any], state: State
) -> Intent | None:
    """The place under the finger if it means anything, or else one that the card lies well over."""
    aimed = None
    if under and under != source and under in scene.places:
        aimed = table.drop(state, source.name, under.name)
        if aimed and under.in_play:
            return aimed
    for place in sorted(scene.places, key=lambda place: -card.overlap(place.whole)):
        if card.overlap(place.whole) < place.whole.w * place.whole.h / 5:
            break
        near = table.drop(state, source.name, place.name) if place != source else None
        if isinstance(near, Play) and near.move in state.legal:
            return near
    return aimed


def _round(stops: list[str], here: str, step: int) -> str:
    return stops[(stops.index(here) + step) % len(stops)] if here in stops else stops[0]


def _step(scene: Scene, pointer: str, direction: tuple[int, int], skips: bool) -> str:
    """Where an arrow key takes the pointer."""
    here = next((place for place in scene.places if place.name == pointer), None)
    if not here:
        return next(place.name for place in scene.places if place.in_play)
    dx, dy = direction
    if dx and skips:
        stops = [place for place in scene.places if place.in_play or place == here]
        stops.sort(key=lambda place: (not place.picture, place.box.x))  # the piles come last
        return _round([place.name for place in stops], pointer, dx)
    x, y = here.whole.centre
    ahead = []
    for place in scene.places:
        across, down = place.whole.centre[0] - x, place.whole.centre[1] - y
        along, aside = across * dx + down * dy, abs(across * dy + down * dx)
        if along > 1:
            ahead.append((round(along + 1.5 * aside), place.box.x, place.name))
    return min(ahead)[-1] if ahead else pointer
