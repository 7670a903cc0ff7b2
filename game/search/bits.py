"""Sets of small numbers, held as the bits of an integer."""

from collections.abc import Iterable


def mask_of(numbers: Iterable[int]) -> int:
    """The set of these numbers, which must all differ."""
    return sum(1 << number for number in numbers)


def members(mask: int) -> list[int]:
    """The numbers in a set, highest first."""
    found = []
    while mask:
        found.append(number := mask.bit_length() - 1)
        mask ^= 1 << number
    return found


def lowest(mask: int) -> int:
    """The lowest number in a set, or -1. Negating flips every bit above the lowest one."""
    return (mask & -mask).bit_length() - 1


def below(number: int) -> int:
    """The set of all numbers less than this one."""
    return (1 << number) - 1
