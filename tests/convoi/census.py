"""Every piece of a position, wherever it lies, for the conformance suite."""

from collections import Counter


def census(position):
    pieces = Counter(position["deck"])
    for counts in (
        *position["hands"],
        position["discards"],
        position["goods"],
        *position["delivered"].values(),
    ):
        pieces.update(counts)
    pieces.update(train["cargo"] for train in position["trains"].values() if train["cargo"])
    pieces["green disc"] = len(set(position["greens"]))
    pieces.update(position["starts"])
    # Instructions leave the game, but none may turn up twice.
    instructions = position["pile"] + position["revealed"]
    pieces["repeated instruction"] = len(instructions) - len(set(instructions))
    return +pieces
