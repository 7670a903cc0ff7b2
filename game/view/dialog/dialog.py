"""An open sheet, and what the mouse and the keyboard do to it. Positions are in points."""

from ...ui.actions import Action, Do
from ...ui.blocks import Field, Sheet
from ...ui.events import Answer, Viewport
from ...ui.pointer import DIRECTIONS
from ...ui.scene import Box
from . import focus, typed
from .editor import Editor
from .frame import Stop, lay_out
from .theme import DialogStyle, Theme

_STEP = 56  # how far a notch of the wheel or an arrow scrolls
_MARGIN = 12  # kept clear around a target that is scrolled into view


class Dialog:
    def __init__(self, sheet: Sheet, viewport: Viewport, theme: Theme, four_colour: bool) -> None:
        self.editors: dict[str, Editor] = {}
        self.scroll = 0.0
        self.hover: Stop | None = None
        self.ringed = False  # the focus shows once the keyboard is in use
        self._pointer: tuple[float, float] | None = None
        self._pressed: Stop | None = None
        self._pressed_outside = False
        self._grip: float | None = None  # how far down the scrollbar's thumb it is held
        self._lay_out(sheet, viewport, theme, four_colour)
        self.focus = focus.first(self.frame)
        self._reveal()

    def update(self, sheet: Sheet, viewport: Viewport, theme: Theme, four_colour: bool) -> None:
        """Take new contents, size or colours, keeping the focus, scroll and typed text."""
        old, changed = self.frame, sheet != self.sheet
        # Never shrink the sheet: that would move the button just pressed from under the mouse.
        self._lay_out(sheet, viewport, theme, four_colour, old.card.h if changed else 0)
        self.focus = focus.counterpart(self.focus, old, self.frame)
        self._pressed = focus.counterpart(self._pressed, old, self.frame)
        self._scroll_to(self.scroll)
        if changed and (faulty := [s for s in self.frame.stops if self.has_error(s)]):
            self.focus = faulty[0]
            self._reveal(below=_STEP)

    @property
    def editor(self) -> Editor | None:
        """The editor of the field that has the focus."""
        return self.editors.get(self.focus.target.field) if self.focus else None

    def has_error(self, stop: Stop) -> bool:
        return any(field.error for field in self._fields if field.name == stop.target.field)

    def place_of(self, stop: Stop) -> Box:
        """Where a target is in the window."""
        box = self.frame.box(stop, self.scroll).moved(self.frame.card.x, self.frame.card.y)
        return Box(*(length * self._zoom for length in box))

    def press(self, x: float, y: float) -> None:
        self.point(x, y)
        x, y = self._on_card(x, y)
        frame = self.frame
        self.ringed = False
        self._pressed = self.hover
        self._pressed_outside = not frame.card._replace(x=0, y=0).holds(x, y)
        if self.hover:
            self.focus = self.hover
            self._place_caret(x, select=False)
        elif frame.overflow and frame.view.holds(x, y) and x > frame.card.w - 16:
            thumb = frame.thumb(self.scroll)
            self._grip = y - thumb.y if thumb.y <= y < thumb.bottom else thumb.h / 2
            self._drag_thumb(y)

    def point(self, x: float, y: float) -> None:
        self._pointer = x, y
        x, y = self._on_card(x, y)
        self._drag_thumb(y)
        if self._pressed and self._pressed == self.focus:
            self._place_caret(x, select=True)
        self._find_hover()

    def release(self, x: float, y: float) -> Answer | None:
        """A click counts only if it began on this sheet, and on the same thing."""
        self.point(x, y)
        pressed, began_outside = self._pressed, self._pressed_outside
        self.let_go()
        if began_outside and not self.frame.card._replace(x=0, y=0).holds(*self._on_card(x, y)):
            return self._answer(Do.DISMISS)
        return self._answer(pressed.target.action) if pressed and pressed == self.hover else None

    def let_go(self) -> None:
        self._pressed, self._pressed_outside, self._grip = None, False, None

    def wheel(self, notches: float) -> None:
        self._scroll_to(self.scroll - notches * _STEP)

    def key(self, name: str) -> Answer | None:
        if self.editor and (self.editor.composing or self.editor.key(name)):
            return None
        self.ringed = True
        action = self.focus.target.action if self.focus else None
        page = self.frame.view.h - _STEP
        match name:
            case "escape":
                cancels = any(button.action is Do.BACK for button in self.sheet.buttons)
                return self._answer(Do.BACK if cancels else Do.DISMISS)
            case "enter":
                primary = (b.action for b in self.sheet.buttons if b.style == "primary")
                return self._answer(action or next(primary, None))
            case "space" if action:
                return self._answer(action)
            case "tab" | "shift+tab":
                self._tab(1 if name == "tab" else -1)
            case "left" | "right" | "up" | "down":
                self._arrow(name)
            case "pageup" | "pagedown" | "space":
                self._scroll_to(self.scroll + (-page if name == "pageup" else page))
            case "home" | "end":
                self._scroll_to(0 if name == "home" else self.frame.overflow)
        return None

    def _lay_out(
        self,
        sheet: Sheet,
        viewport: Viewport,
        theme: Theme,
        four_colour: bool,
        least_height: float = 0,
    ) -> None:
        self.sheet = sheet
        self._zoom = max(1, min(viewport.width, viewport.height) / 1066)
        self.dialog_style = DialogStyle(theme, viewport.ratio * self._zoom, four_colour)
        window = Box(0, 0, viewport.width / self._zoom, viewport.height / self._zoom)
        self.frame = lay_out(sheet, self.dialog_style, window, least_height)
        self._fields = [block for block in sheet.blocks if isinstance(block, Field)]
        self.editors = {f.name: self.editors.get(f.name) or Editor(f.value) for f in self._fields}

    def _answer(self, action: Action | None) -> Answer | None:
        fields = {name: editor.text for name, editor in self.editors.items()}
        return Answer(action, fields) if action else None

    def _on_card(self, x: float, y: float) -> tuple[float, float]:
        return x / self._zoom - self.frame.card.x, y / self._zoom - self.frame.card.y

    def _find_hover(self) -> None:
        self.hover = None
        if self._pointer is None or self._grip is not None:
            return
        frame, spot = self.frame, self._on_card(*self._pointer)
        for stop in frame.stops:
            in_sight = stop.page is not frame.body or frame.view.holds(*spot)
            if in_sight and frame.box(stop, self.scroll).holds(*spot):
                self.hover = stop

    def _place_caret(self, x: float, select: bool) -> None:
        if self.editor and self.focus:
            along = (x - self.focus.target.box.x) * self.dialog_style.scale
            self.editor.move(typed.index_at(self.editor, along, self.dialog_style), select)

    def _drag_thumb(self, y: float) -> None:
        if self._grip is not None and self.frame.overflow:
            top, bottom = self.frame.thumb(0).y, self.frame.thumb(self.frame.overflow).y
            self._scroll_to(self.frame.overflow * (y - self._grip - top) / max(1, bottom - top))

    def _scroll_to(self, scroll: float) -> None:
        self.scroll = max(0, min(scroll, self.frame.overflow))
        self._find_hover()

    def _reveal(self, below: float = _MARGIN) -> None:
        if self.focus and self.focus.page is self.frame.body:
            box = self.focus.target.box
            least = box.bottom + below - self.frame.view.h
            self._scroll_to(min(max(self.scroll, least), box.y - _MARGIN))

    def _tab(self, step: int) -> None:
        stops = self.frame.stops
        # With no focus, the reader is at the start of the body.
        start = len(self.frame.head.targets) - (step > 0)
        self.focus = stops[((stops.index(self.focus) if self.focus else start) + step) % len(stops)]
        self._reveal()

    def _arrow(self, name: str) -> None:
        """Move the focus, but first scroll through any words that lie on the way."""
        frame, step = self.frame, DIRECTIONS[name][1] * _STEP
        onward = focus.neighbour(frame, self.focus, name) if self.focus else None
        near = (
            onward is not None
            and onward.page is frame.body
            and frame.view.inset(0, -_STEP).overlap(frame.box(onward, self.scroll)) > 0
        )
        can_scroll = self.scroll > 0 if step < 0 else step > 0 and self.scroll < frame.overflow
        if can_scroll and not near:
            self._scroll_to(self.scroll + step)
        elif onward:
            self.focus = onward
            self._reveal()
        elif self.focus is None:
            self._tab(-1 if name in ("up", "left") else 1)
