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
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])  # where Debian puts servers
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    return lacking(names[0])
