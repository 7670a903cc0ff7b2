"""The programs that some tests drive, and that a developer's machine may lack."""

import os
import shutil

import pytest


def lacking(name):
    """Skips the test, by the program's name. CI installs them all, so there it is a failure."""
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"{name} is not installed")


def need(*names):
    """The path of a program that goes by any of these names."""
    for name in names:
        if found := shutil.which(name):
            return found
    return lacking(names[0])
