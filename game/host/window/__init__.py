"""The game in a plain pygame window, on the desktop or on a canvas, with dialogs of its own."""
