"""Tests of the builder and of the installed program."""
