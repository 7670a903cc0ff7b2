"""Taps, drags and keys, turned into moves and commands.

touches.py says whether a finger tapped or dragged, and each game's Table says what that means
there. This module joins the two by one principle: a tap finishes the move that a selected place
began, and otherwise acts as if nothing were selected.
"""

from math import dist
from typing import Any, NamedTuple

from ..core.state import DRAW, State
from ..core.words import _
from .actions import Do, Play, Seek
from .events import Activate, Drag, Focus, Key, Press, Release
from .pointer import DIRECTIONS, after_arrow, after_tab
from .result import Reveal
from .scene import Box, Control, Scene
from .table import Intent, Lift, Refuse, Table
from .touches import Touch, Touches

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
REPEATING = (*DIRECTIONS, "tab", "shift+tab", "ctrl+z", "ctrl+y", "ctrl+shift+z")  # when held
PUT_BACK = Lift("")

Input = Press | Drag | Release | Key | Activate | Focus


class Position(NamedTuple):
    """What the player is looking at."""

    scene: Scene
    table: Table[Any]
    state: State

    @property
    def stock_draws(self) -> bool:
        has_stock = self.scene.control("stock") is not None
        return has_stock and self.table.tap(self.state, "stock") == Play(DRAW)

    def joining(self, one: str, other: str) -> Play | None:
        """The legal move between two places, if there is one."""
        moves = self.table.moves_using(self.state, one, other) if one != other else []
        return Play(moves[0]) if moves else None


class Controls:
    """The pointer, the lifted card, the drag, and how much of a result has been seen.

    None of them is part of the game's history.
    """

    def __init__(self) -> None:
        self.pointer = ""
        self.keyboard = False
        self.held = ""
        self.lit: tuple[str, ...] = ()  # the places that explain the latest refusal
        self._over = ""  # the control under the mouse, or under a finger that is down
        self.reveal = Reveal()
        self._touches = Touches()
        self._pointer_was = Box(0, 0, 0, 0)
        self._last_place = ""  # where the arrows go on from, after a visit to the toolbar
        self._scrubber: int | None = None  # the finger on a review's timeline

    @property
    def grip(self) -> Touch | None:
        """The touch to draw: a drag of a card, or else the latest touch that may still be a tap."""
        touches = list(reversed(self._touches.down.values()))
        pressing = (touch for touch in touches if touch.control and touch.may_tap)
        return next((touch for touch in touches if touch.offset), next(pressing, None))

    @property
    def aim(self) -> str:
        """The place at which the player is looking, as far as can be told."""
        return self.pointer if self.keyboard else self._over

    def cancel(self, pointer: int | None = None) -> None:
        """Abandon one touch, or all touches, without a tap or a drop."""
        if pointer is None:
            self._touches.down.clear()
        else:
            self._touches.down.pop(pointer, None)
        if pointer in (None, self._scrubber):
            self._scrubber = None

    def put_back(self) -> None:
        self.held, self.lit = "", ()

    def leave_buttons(self) -> None:
        self.pointer = self._last_place

    def settle(self, places: list[Control], buttons: list[Control]) -> None:
        """Keep the pointer on something, and let go of any card that has left its place."""
        controls = {control.name: control for control in places + buttons}
        here = controls.get(self.pointer) or controls.get(self._last_place)
        if not self.pointer:
            here = places[0]
        elif not here:
            was = self._pointer_was.centre
            stops = [place for place in places if place.in_play] or buttons
            here = min(stops, key=lambda stop: dist(stop.box.centre, was))
        self.pointer = here.name
        if here in places:
            self._last_place, self._pointer_was = here.name, here.box
        for pointer, touch in list(self._touches.down.items()):
            if touch.name == "stock" and not touch.offset:
                continue  # Two thumbs can draw in turn from a stock that is face up.
            now = controls.get(touch.name)
            if touch.control and not (now and now.card == touch.control.card):
                self.cancel(pointer)

    def read(self, event: Input, at: Position, doubled: bool = False) -> Intent | None:
        """What an event asks for. The second half of a double tap may begin a drag, but not tap."""
        if isinstance(event, Press | Drag | Release):
            under = None if isinstance(event, Release) else at.scene.control_at(event.x, event.y)
            self._over = under.name if under else ""
        intent: Intent | None = None
        match event:
            case Press(secondary=True):
                intent = self._right_click(at)
            case Press():
                intent = self._press(event, at, doubled)
            case Drag(x, _, pointer) if pointer == self._scrubber:
                intent = _seek(x, at.scene)
            case Drag():
                self._touches.move(event)
            case Release():
                intent = self._release(event, at)
            case Key(name, _, repeat) if name in REPEATING or not (repeat or doubled):
                intent = self._key(name, at)
            case Activate(name) if at.scene.control(name):
                self.pointer = name
                intent = self._tap(name, at)
            case Focus(name) if at.scene.control(name):
                self.pointer, self.keyboard = name, True
        if intent:
            self.put_back()
            if isinstance(intent, Lift):
                self.held = intent.place
            elif isinstance(intent, Refuse):
                self.held, self.lit = intent.select, intent.lit
        return intent

    def _tap(self, name: str, at: Position) -> Intent | None:
        if name == self.held:
            return PUT_BACK
        control = at.scene.control(name)
        if control and control.action:
            return control.action
        return at.joining(self.held, name) or at.table.tap(at.state, name)

    def _right_click(self, at: Position) -> Intent | None:
        """A right click cancels a press of the left button, or else plays the table's move."""
        if self._touches.down:
            self.cancel()
            return None
        if at.table.right_click:
            return Play(at.table.right_click)
        return PUT_BACK if self.held else None

    def _press(self, press: Press, at: Position, doubled: bool) -> Intent | None:
        self.keyboard = False
        scene, point = at.scene, (press.x, press.y)
        if scene.timeline and scene.timeline.holds(*point) and not doubled:
            self._scrubber = press.pointer
            return _seek(press.x, scene)
        control = scene.control_at(*point)
        draggable = False
        if control and control in scene.places:
            self.pointer = self.pointer if doubled else control.name
            draggable = at.table.can_drag(at.state, control.name)
        self._touches.press(Touch(press, control, draggable, point, may_tap=not doubled))
        return None

    def _release(self, event: Release, at: Position) -> Intent | None:
        touch = self._touches.release(event)
        self.cancel(event.pointer)
        if not touch:
            return None
        if touch.may_tap and touch.control:
            return self._tap(touch.name, at)
        if touch.may_tap:
            return PUT_BACK if self.held else None
        if touch.offset:
            held = self.held
            self.put_back()
            return _drop(touch, held, at)
        if touch.strayed and touch.control and touch.control.card:
            reason = at.table.tap(at.state, touch.name)  # why the card cannot be dragged
            return reason if isinstance(reason, Refuse) else None
        return None

    def _key(self, key: str, at: Position) -> Intent | None:
        scene, table = at.scene, at.table
        dragging = self.grip and self.grip.offset
        self.cancel()
        if key in SHORTCUTS:
            return SHORTCUTS[key]
        if key == "escape":
            if dragging:
                return None
            return PUT_BACK if self.held else Do.STOP
        if move := move_of(key, at, self.pointer):
            return self._with_free_hands(Play(move), at)
        if key in ("space", "enter"):
            self.keyboard = True
            return self._with_free_hands(self._tap(self.pointer, at), at)
        if key in ("tab", "shift+tab"):
            self._point(after_tab(scene, self.pointer, 1 if key == "tab" else -1))
        elif key in DIRECTIONS and scene.timeline:
            return Do.EARLIER if key in ("left", "up") else Do.LATER
        elif key in DIRECTIONS:
            self._point(after_arrow(scene, self._last_place, key, table.pointer_skips))
        return None

    def _with_free_hands(self, intent: Intent | None, at: Position) -> Intent | None:
        """Refuse a draw while a card is carried, since the draw would bury or drop that card."""
        draws = isinstance(intent, Play) and intent.move in at.table.keys.values()
        if draws and self.held and at.table.carries:
            return Refuse(_("Match the card that you hold, or put it back first."), self.held)
        return intent

    def _point(self, name: str) -> None:
        self.pointer, self.keyboard = name, True


def move_of(key: str, at: Position, pointer: str) -> str | None:
    """The move that a key plays wherever the pointer is, though Enter still presses a button."""
    on_button = any(button.name == pointer for button in at.scene.buttons)
    return None if key == "enter" and on_button else at.table.keys.get(key)


def _seek(x: float, scene: Scene) -> Seek | None:
    return Seek((x - scene.timeline.x) / scene.timeline.w) if scene.timeline else None


def _drop(touch: Touch, held: str, at: Position) -> Intent | None:
    """The move for a drop: onto the place under the finger, or a legal place under the card."""
    assert touch.control
    assert touch.offset
    scene, table, state = at
    under = scene.control_at(*touch.at)
    target = under.name if under and under in scene.places else ""
    if move := at.joining(touch.name, target):
        return move
    if (touch.name, target) == ("stock", "waste"):
        return Play(DRAW)
    if touch.short_slide:
        return at.joining(held, touch.name) or _slide(touch.name, at)
    if target == touch.name:
        return None
    refusal = table.wrong_drop(state, touch.name, target) if target else None
    if refusal and under and (under.card or under.in_play):
        return refusal
    card = touch.control.whole.moved(*touch.offset)
    for place in sorted(scene.places, key=lambda place: -card.overlap(place.whole)):
        if place.name == touch.name or card.overlap(place.whole) < place.whole.area / 5:
            break
        if move := at.joining(touch.name, place.name):
            return move
    return refusal


def _slide(place: str, at: Position) -> Intent:
    """A short slide makes a card's only move, unless the table has a question to ask first."""
    tap, moves = at.table.tap(at.state, place), at.table.moves_using(at.state, place)
    return Play(moves[0]) if tap == Lift(place) and len(moves) == 1 else tap
