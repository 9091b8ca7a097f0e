"""Every card of a position, wherever it lies, for the conformance suite."""

from collections import Counter

#: Random players seldom go out, so a deal lasts until the whole deck is on the table.
LONG = True


def census(position):
    trains = position["trains"]
    locomotives = [*position["scrapped"], *(train["locomotive"] for train in trains)]
    cards = [*position["stock"], *position["discards"], *position["slot"]]
    cards += [locomotive["card"] for locomotive in locomotives if locomotive]
    for pile in (*position["hands"], *position["maintenance"], *(train["cars"] for train in trains)):
        cards += pile
    return Counter(cards)
