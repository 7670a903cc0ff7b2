"""The rules, one module a game. They are pure: no pygame, no clock, no I/O."""
