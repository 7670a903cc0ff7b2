"""One line of text being typed, with its caret and selection."""

import unicodedata
from itertools import accumulate

from .lettering import clusters

# The most characters in a field. The limit only stops a huge paste from stalling the window.
_LONGEST = 1000


class Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.anchor = 0  # the selection's other end; the initial text starts selected
        self.caret = len(text)
        self.composing = ""  # what an input method has not yet settled on
        self.shift = 0  # pixels of a long text that have slid out of the box, to the left

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def boundaries(self) -> list[int]:
        """Where the caret may stand: never between a letter and its accent."""
        return [0, *accumulate(map(len, clusters(self.text)))]

    def insert(self, typed: str) -> None:
        start, end = self.span
        line = " ".join(typed.splitlines()).replace("\t", " ")
        kept = "".join(c for c in line[:_LONGEST] if unicodedata.category(c) != "Cc")
        kept = kept[: max(0, _LONGEST - len(self.text) + end - start)]
        self.text = self.text[:start] + kept + self.text[end:]
        self.composing = ""
        self.move(start + len(kept))

    def move(self, index: int, select: bool = False) -> None:
        self.caret = index
        if not select:
            self.anchor = index

    def key(self, name: str) -> bool:
        """Apply an editing key. Returns False for any other key."""
        select, name = "shift+" in name, name.replace("shift+", "")
        before = max((index for index in self.boundaries if index < self.caret), default=0)
        after = min((index for index in self.boundaries if index > self.caret), default=self.caret)
        collapse = self.selection and not select
        match name:
            case "left":
                self.move(self.span[0] if collapse else before, select)
            case "right":
                self.move(self.span[1] if collapse else after, select)
            case "home" | "ctrl+left":
                self.move(0, select)
            case "end" | "ctrl+right":
                self.move(len(self.text), select)
            case "ctrl+a":
                self.anchor, self.caret = 0, len(self.text)
            case "backspace" | "delete":
                if not self.selection:
                    self.caret = before if name == "backspace" else after
                self.insert("")
            case _:
                return name == "space"  # a space arrives as text too, so only swallow the key
        return True
