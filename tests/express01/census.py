"""Counts the pieces of a dumped position."""

from collections import Counter

from rotonde.games.express01 import components


def census(position):
    chart = components.load(position["components"], position["options"]["map"]).chart
    pieces = Counter(site.number for site in chart.sites if site.number not in position["map"])
    pieces.update(entry["card"] for entry in position["map"].values())
    for pile in position["piles"].values():
        pieces.update(pile)
    for part in position["seats"]:
        pieces.update([*part["hand"], *part["shares"], *part["bases"]])
    return pieces
