"""The game in a window of its own."""

from .host import DesktopHost

__all__ = ["DesktopHost"]
