"""Events summed up: one short sentence for each turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rotonde.core.messages import Message, say, seat_name
from rotonde.core.moves import Event
from rotonde.games.france.board.animation import Built
from rotonde.games.france.board.known import Known
from rotonde.games.france.board.layout import Layout
from rotonde.games.france.cards import cards_name, counted
from rotonde.ui.account import Deed, doer
from rotonde.ui.motion import typed
from rotonde.ui.words import Words


class _Station(NamedTuple):
    town_id: str


def deeds(known: Known, layout: Layout, events: Sequence[Event], words: Words) -> list[Deed]:
    found = []
    for seat, run in groupby((event for event in events if doer(event) is not None), doer):
        turn = list(run)
        if drawn := _drawing(seat or 0, turn):
            found.append(Deed(words(drawn), seat))
        for event in turn:
            if event.name in ("built", "parallel"):
                route = known.network.route_index[typed(Built, event).route_id]
                span = known.network.span(known.network.routes[route].ends)
                text = words("france.account.built", seat=seat_name(seat or 0), route=span)
                found.append(Deed(text, seat, [layout.middle(route)], 20 + 14 * len(layout.spaces[route])))
            elif event.name == "station":
                found.append(
                    Deed(words(event.message), seat, [layout.points[typed(_Station, event).town_id]])
                )
            elif event.name in ("kept", "withdrew", "passed", "last_round"):
                found.append(Deed(words(event.message), seat, is_grave=event.name == "last_round"))
    return found


def _drawing(seat: int, turn: Sequence[Event]) -> Message | None:
    shown = [int(str(event.args["kind"])) for event in turn if event.name == "took"]
    blind = sum(event.name == "drew" for event in turn)
    if not (shown or blind):
        return None
    key = "both" if shown and blind else "took" if shown else "drew"
    return say(f"france.account.{key}", seat=seat_name(seat), cards=cards_name(counted(shown)), n=blind)
