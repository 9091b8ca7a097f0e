from collections import Counter


def census(position):
    piles = [position["deck"], position["out"], *position["hands"], *position["laid"]]
    return Counter(card for pile in piles for card in pile)
