"""Counts the pieces of a dumped position."""

from collections import Counter

from rotonde.games.france import components


def census(position):
    network = components.load(position["components"], position["options"]["map"]).network
    length = {route.id: route.length for route in network.routes}
    turned = (position["claim"] or {}).get("turned") or []
    pieces = Counter([*position["deck"], *filter(None, position["row"]), *turned, *position["box"]])
    pieces.update(position["discards"])
    for pile in position["stock"].values():
        pieces.update(pile)
    for seat, part in enumerate(position["seats"]):
        pieces.update(part["hand"])
        pieces.update([*part["tickets"], *part["offered"], *part["returned"]])
        parallels = [route for route, owner in position["parallels"].items() if owner == seat]
        pieces["wagons", seat] = part["wagons"] + sum(length[route] for route in part["routes"] + parallels)
    return pieces
