"""The cards of a draft: those that its plan needs, some of them still to be drawn, and a few that mislead."""

from rotonde.core.chance import Chance
from rotonde.games.france.bills import TRIO
from rotonde.games.france.cards import COLOURS, GREY, LOCOMOTIVE, counted, spread
from rotonde.games.france.network import Route, each
from rotonde.games.france.rules import claims, drawing
from rotonde.games.france.state import FranceState
from rotonde.puzzles.solo import DRAFT

#: As many cards as four turns can take from the deck.
_COMING = 12


def deal(state: FranceState, plan: int, draws: int, twist: str, chance: Chance) -> bool:
    """False if the box has too few cards of some kind."""
    planned = [state.game.network.routes[route] for route in each(plan)]
    payments = {route: _payment(route, chance) for route in planned}
    hand = chance.shuffled(DRAFT, [card for cards in payments.values() for card in cards])
    if twist == "trio" or (twist == "ferry" and chance.below(DRAFT, 2)):
        hand.remove(max(hand))
        hand = chance.shuffled(DRAFT, hand + [chance.pick(DRAFT, COLOURS)] * TRIO)
    row, coming = (_colours(chance, count, but=hand) for count in (drawing.ROW, _COMING))
    if not chance.below(DRAFT, 3):
        row[-1] = LOCOMOTIVE
    if draws:
        _hold_back(hand, row, coming, chance)
    if tunnels := [cards for route, cards in payments.items() if route.is_tunnel and twist == "tunnel"]:
        coming[chance.below(DRAFT, claims.TUNNEL_CARDS - draws)] = tunnels[0][0]
    hand += _colours(chance, 1 + chance.below(DRAFT, 3), but=hand)
    return _set_out(state, hand, chance.shuffled(DRAFT, row), coming, chance)


def _payment(route: Route, chance: Chance) -> list[int]:
    colour = chance.pick(DRAFT, COLOURS) if route.colour == GREY else route.colour
    locomotives = route.ferry or int(route.length > 1 and not chance.below(DRAFT, 3))
    return [colour] * (route.length - locomotives) + [LOCOMOTIVE] * locomotives


def _colours(chance: Chance, count: int, but: list[int]) -> list[int]:
    """Mostly of colours that the plan has no use for."""
    others = [colour for colour in COLOURS if colour not in but]
    return [chance.pick(DRAFT, [*others, *others, *COLOURS]) for _ in range(count)]


def _hold_back(hand: list[int], row: list[int], coming: list[int], chance: Chance) -> None:
    """Two cards go where one turn can draw them, though not in every order."""
    first, second = sorted((hand.pop(), hand.pop()))
    if first == LOCOMOTIVE:
        coming[:2] = first, second
    elif second == LOCOMOTIVE or chance.below(DRAFT, 2):
        row[0], coming[chance.below(DRAFT, 2)] = first, second
    else:
        row[:2] = first, second


def _set_out(state: FranceState, hand: list[int], row: list[int], coming: list[int], chance: Chance) -> bool:
    placed = counted((*hand, *row, *coming))
    left = [copies - used for copies, used in zip(state.game.components.cards, placed, strict=True)]
    if min(left) < 0:
        return False
    rest = chance.shuffled(DRAFT, spread(left))
    state.hands = [counted(hand)]
    for _ in range(state.game.players - 1):
        state.hands.append(counted(rest.pop() for _ in range(2 + chance.below(DRAFT, 7))))
    state.row, state.deck = row, rest + coming[::-1]
    return True
