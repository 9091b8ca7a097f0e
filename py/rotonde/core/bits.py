"""Sets of small numbers, such as cards or routes, as integers with one bit for each member."""

from collections.abc import Iterable


def each(members: int) -> list[int]:
    """The members of a set, in rising order."""
    found = []
    while members:
        last = members.bit_length() - 1
        found.append(last)
        members ^= 1 << last
    found.reverse()
    return found


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))
