"""The open dialog: keeping it in step with the game and the window, and feeding it SDL's input."""

from typing import Protocol

import pygame

from ...ui.blocks import Sheet
from ...ui.events import Answer, Viewport
from ...view.dialog.dialog import Dialog
from ...view.dialog.theme import LIGHT, Theme


class Clipboard(Protocol):
    def get_text(self) -> str: ...

    def put_text(self, text: str, /) -> None: ...


class Sheets:
    def __init__(self, viewport: Viewport, clipboard: Clipboard) -> None:
        self._clipboard = clipboard
        self.dialog: Dialog | None = None
        self._setting: tuple[Viewport, Theme, bool] = viewport, LIGHT, False
        self._left: dict[str, Dialog] = {}  # closed dialogs by name, with their focus and scroll
        self._keyed = False  # whether the last thing pressed was a key
        self._typing = False
        pygame.key.stop_text_input()  # SDL starts with text input on, which lets an IME eat keys

    def show(self, sheet: Sheet | None) -> None:
        if self.dialog and (sheet is None or self.dialog.sheet.name != sheet.name):
            self._left[self.dialog.sheet.name] = self.dialog
        if sheet is None:
            self.dialog = None
        elif self.dialog is None or self.dialog.sheet.name != sheet.name:
            self.dialog = self._another(sheet)
            self.dialog.ringed = self._keyed
        else:
            self.dialog.update(sheet, *self._setting)
        self._follow_focus()

    def restyle(self, viewport: Viewport, theme: Theme, four_colour: bool) -> None:
        if self._setting != (viewport, theme, four_colour):
            self._setting = viewport, theme, four_colour
            self.show(self.dialog.sheet if self.dialog else None)

    def handle(self, event: pygame.Event, key: str | None) -> Answer | None:
        """`key` is the event's name, if it is a key press."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._keyed = event.type == pygame.KEYDOWN
        if self.dialog is None:
            return None
        answer = _key(self.dialog, key, self._clipboard) if key else _other(self.dialog, event)
        self._follow_focus()
        return answer

    def _another(self, sheet: Sheet) -> Dialog:
        """The dialog for a newly shown sheet. Going back to a sheet restores its old dialog."""
        if sheet.returned and (left := self._left.pop(sheet.name, None)):
            left.update(sheet, *self._setting)
            return left
        return Dialog(sheet, *self._setting)

    def _follow_focus(self) -> None:
        """Take text only while a field has the focus, and tell the input method where it is."""
        dialog = self.dialog
        if dialog and dialog.focus and dialog.editor:
            pygame.key.set_text_input_rect(dialog.place_of(dialog.focus))
            if not self._typing:
                pygame.key.start_text_input()
            self._typing = True
        elif self._typing:
            pygame.key.stop_text_input()
            self._typing = False


def _key(dialog: Dialog, key: str, clipboard: Clipboard) -> Answer | None:
    editor = dialog.editor
    if editor and key in ("ctrl+v", "shift+insert"):
        editor.insert(clipboard.get_text())
    elif editor and editor.selection and key in ("ctrl+c", "ctrl+x"):
        clipboard.put_text(editor.selection)
        if key == "ctrl+x":
            editor.insert("")
    else:
        return dialog.key(key)
    return None


def _other(dialog: Dialog, event: pygame.Event) -> Answer | None:
    match event.type:
        case pygame.MOUSEMOTION:
            dialog.point(*event.pos)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            dialog.press(*event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return dialog.release(*event.pos)
        case pygame.MOUSEWHEEL:
            dialog.wheel(event.precise_y)
        case pygame.WINDOWFOCUSLOST:
            dialog.let_go()
        case pygame.TEXTINPUT if dialog.editor:
            dialog.editor.insert(event.text)
        case pygame.TEXTEDITING if dialog.editor:
            dialog.editor.composing = event.text
    return None
