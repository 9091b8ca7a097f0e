"""What those at the table are called. People's names stay on the device: no record or link holds one."""

from collections.abc import Sequence

from rotonde.app.progress import Progress
from rotonde.app.table.seat import bots, humans
from rotonde.ui import faces

#: In characters.
LONGEST_NAME = 14


def tidy(name: object) -> str:
    """A name as it is shown, whatever was typed or stored. It may be empty."""
    if not isinstance(name, str):
        return ""
    spaced = " ".join(name[: 10 * LONGEST_NAME].split())
    return "".join(filter(str.isprintable, spaced))[:LONGEST_NAME].strip()


def remembered(progress: Progress, count: int) -> list[str]:
    """The names of the device's first person, its second, and so on."""
    return [tidy(progress.person(n)) for n in range(count)]


def names(sitters: Sequence[str], people: Sequence[str] = ()) -> tuple[str, ...]:
    """Each seat's name: a bot's own, or else the next of `people`. It is empty where a person has none.

    Namesakes get their seats' numbers.
    """
    given = dict(zip(humans(sitters), people, strict=False))
    given |= {seat: faces.NAMES[seat] for seat in bots(sitters)}
    found = [given.get(seat, "") for seat in range(len(sitters))]
    return tuple(
        f"{name} {seat + 1}" if name and found.count(name) > 1 else name for seat, name in enumerate(found)
    )


def of_game(stored: object, progress: Progress, sitters: Sequence[str]) -> list[str]:
    """The people of a saved game keep the names that they played it under."""
    count = len(humans(sitters))
    if isinstance(stored, list) and len(stored) == count and any(stored):
        return [tidy(name) for name in stored]
    return remembered(progress, count)
