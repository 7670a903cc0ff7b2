"""The computer as partner, one module a game. All of it is pure: no clock, I/O or chance."""
