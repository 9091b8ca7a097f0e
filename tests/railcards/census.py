"""Every piece of a position, wherever it lies, for the conformance suite."""

from collections import Counter


def census(position):
    pieces = Counter(position["deck"] + position["discards"])
    for pile in (*position["hands"], *position["trains"], *position["delivered"]):
        pieces.update(pile)
    pieces.update(card for stack in position["table"].values() for card, _ in stack)
    pieces.update(task["card"] for task in position["pending"] if "card" in task)
    pieces.update(f"station {name}" for name in sum(position["unplaced"], list(position["stations"])))
    pieces["locomotive"] = len(position["locomotives"])
    return pieces
