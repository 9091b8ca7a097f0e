"""What must change along with a card or a train, for a table to stay possible."""

from collections.abc import Iterator
from typing import Any

from rotonde.core.entries import Path
from rotonde.core.reading import Json

#: Each is as good as unsaid when it is empty. A hand is not.
_OPTIONAL = frozenset({"track", "checks", "effects", "shown", "barred", "train", "deck"})


def stack_of(said: Any) -> list[str]:
    """The cards of an entry of `track`, the top one last."""
    return [said] if isinstance(said, str) else list(said or ())


def entry_of(stack: list[str]) -> object:
    return stack if stack[1:] else stack[0] if stack else None


def card_named(laid: str) -> str:
    """Empty for a card that is given by its shape alone."""
    return laid.rpartition(" ")[0]


def _holders(table: Json) -> Iterator[tuple[Path, Json, str]]:
    """Each entry that names cards: its path, the table that holds it, and its key."""
    for seat, part in enumerate(table.get("seats") or ()):
        for key in ("hand", "train", "delivered"):
            if part and isinstance(part.get(key), list):
                yield (seat, key), part, key
    for key in ("deck", "discards"):
        if isinstance(table.get(key), list):
            yield (key,), table, key
    for where in table.get("track") or ():
        yield ("track", where), table["track"], where


def named(table: Json) -> set[tuple[Path, str]]:
    """Each card that the author has chosen, after the place where it is."""
    return {
        (path, card_named(item) if path[0] == "track" else item)
        for path, holder, key in _holders(table)
        for item in stack_of(holder[key])
    }


def tidied(before: Json, table: Json) -> Json:
    """A card that is newly named leaves the place where it was. On the board, another takes its place."""
    moved = {card: path for path, card in named(table) - named(before) if card}
    for path, holder, key in _holders(table) if moved else ():
        gone = {card for card, new in moved.items() if new != path}
        if path[0] == "track":
            stack = stack_of(holder[key])
            holder[key] = entry_of([it.split()[-1] if card_named(it) in gone else it for it in stack])
        else:
            holder[key] = [card for card in holder[key] if card not in gone]
    seats = table.get("seats") or []
    for seat, (part, old) in enumerate(zip(seats, before.get("seats") or (), strict=False)):
        if part and old:
            _tidy_seat(part, old, {card for card, path in moved.items() if path != (seat, "hand")})
    for part in filter(None, (table, *seats)):
        for key in [key for key in _OPTIONAL.intersection(part) if not part[key]]:
            del part[key]
    return table


def _tidy_seat(part: Json, old: Json, gone: set[str]) -> None:
    hand, has_left = part.get("hand"), part.get("locomotive") != old.get("locomotive")
    shown = [
        (card, rivals)
        for card, rivals in (part.get("shown") or {}).items()
        if (card in hand if isinstance(hand, list) else card not in gone)
    ]
    part["shown"] = dict(shown[:hand] if isinstance(hand, int) else shown)
    train = () if has_left else part.get("train") or ()
    part["barred"] = [card for card in part.get("barred") or () if card in train]
