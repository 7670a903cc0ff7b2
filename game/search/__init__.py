"""Searching and playing out, for any game. All of it is pure: no clock, I/O or chance."""
