"""Compiles the modelled players with Numba, which only making the lists of deals needs."""

from functools import cache
from inspect import isfunction, unwrap
from types import CodeType, FunctionType
from typing import Any

import numpy as np
from numba import njit

from ..search.models import packed


@cache
def compiled(function: Any) -> Any:
    """A compiled copy of a plain function and of all that it calls. The originals are untouched.

    The copy takes and returns an array wherever the original has a list that was `packed`.
    """
    scope = dict(function.__globals__)
    # Without checks for division by zero, Numba can inline calls and drop most reference counting.
    copy = njit(FunctionType(function.__code__, scope), error_model="numpy", forceinline=True)
    for name in _names(function.__code__):
        called = unwrap(scope.get(name, len))
        if called is packed:
            scope[name] = np.array
        elif isfunction(called):
            scope[name] = copy if called is function else compiled(called)
    return copy


def _names(code: CodeType) -> set[str]:
    """The global names that some code uses, in its comprehensions too."""
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)
