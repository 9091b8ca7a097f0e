"""Sets of cards, sites and seats are integers, with one bit for each member."""

from collections.abc import Iterable, Iterator


def each(members: int) -> Iterator[int]:
    """The members of a set, in rising order."""
    while members:
        bit = members & -members
        yield bit.bit_length() - 1
        members ^= bit


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))
