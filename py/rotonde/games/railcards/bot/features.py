"""What the evaluation looks at in each seat's position. It needs no chart, and so is quick."""

import math
from typing import NamedTuple

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot.deck import deck_of
from rotonde.games.railcards.bot.lures import closeness
from rotonde.games.railcards.bot.outlook import Style
from rotonde.games.railcards.rules.turn import may_stoke
from rotonde.games.railcards.state import RailState

#: With so many cards left to draw, the end is half-way near.
_REACH = 6
#: A lead counts in full from here.
_CLEAR_LEAD = 6


class Assets(NamedTuple):
    """Each is a factor twice: as the game goes on, and as its end comes near."""

    points: float
    #: The lead over the best rival, from -1 to 1.
    lead: float
    cards: float
    cards_squared: float
    #: The value of the wagons in hand, less the legs to fetch and deliver them.
    orders: float
    #: The two highest tractions in hand.
    stoker: float
    second_stoker: float
    cargo: float
    cargo_legs: float
    #: The value of the wagons that are a leg or less from home.
    cargo_near: float
    strain: float
    to_play: float


class Others(NamedTuple):
    toll: float
    tokens: float
    #: The cards that are open to a theft, and to a pillage, by the seat to play.
    theft: float
    pillage: float
    #: The seat to play can draw the last card: as the leader, or after a delivery that makes it so.
    can_end: float
    can_deliver_and_end: float


FACTORS = (*Assets._fields, *(f"late_{name}" for name in Assets._fields), *Others._fields)


def features(state: RailState, style: Style) -> list[list[float]]:
    seats = range(state.game.players)
    if any(state.unplaced):
        return [[0.0] * len(FACTORS) for _ in seats]
    points = [state.worth(pile) for pile in state.delivered]
    sizes = [len(hand) for hand in state.hands]
    # A lead is the safer the fewer cards are still in play.
    scale = 1 / math.sqrt(2 + state.stock + sum(sizes) / 2)
    near = 1 / (1 + state.stock * state.stock / (_REACH * _REACH))
    theft, pillage = (
        closeness(state, style, name, [state.turn]) for name in (style.card_theft, style.pillage)
    )
    found = []
    for seat in seats:
        lead = points[seat] - max(points[other] for other in seats if other != seat)
        assets = _assets(state, seat, points[seat], lead)
        exposed = scale * sizes[seat] * (seat != state.turn) / (len(sizes) - 1)
        # Drawing ends the game if it leaves no card for the next turn. Each leg adds its fuel to the stock.
        spare = assets.stoker - 1 - state.stock if seat == state.turn and may_stoke(state) else -2
        others = Others(
            toll=scale * min(_CLEAR_LEAD, state.game.rules.toll(state, state.poses[seat])),
            tokens=scale * len(state.kits[seat]),
            theft=theft * exposed,
            pillage=pillage * exposed,
            can_end=lead > 0 and spare >= 0,
            can_deliver_and_end=lead <= 0 < lead + assets.cargo_near and spare >= 1,
        )
        found.append([*(scale * each for each in assets), *(near * each for each in assets), *others])
    return found


def _assets(state: RailState, seat: int, points: int, lead: int) -> Assets:
    cards, sites, here = state.game.cards, state.sites, geo.pose_cell(state.poses[seat])
    # Stations are two cells apart, so this is about the number of legs.
    away = [geo.distance(here, site) / 2 for site in sites]
    hand, train = [cards[card] for card in state.hands[seat]], [cards[card] for card in state.trains[seat]]
    *_, second, best = sorted([0, 0, *(card.traction for card in hand)])
    hauls = [c.value - away[c.origin] - geo.distance(sites[c.origin], sites[c.destination]) / 2 for c in hand]
    return Assets(
        points=points,
        lead=max(-1.0, min(1.0, lead / _CLEAR_LEAD)),
        cards=len(hand),
        cards_squared=len(hand) ** 2,
        orders=math.fsum(haul for haul in hauls if haul > 0),
        stoker=best,
        second_stoker=second,
        cargo=sum(card.value for card in train),
        cargo_legs=math.fsum(away[card.destination] for card in train),
        cargo_near=sum(card.value for card in train if away[card.destination] <= 1),
        strain=math.sqrt(deck_of(state.game).strain(state.load(seat))),
        to_play=seat == state.turn,
    )
