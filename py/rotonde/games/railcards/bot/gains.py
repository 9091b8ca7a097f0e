"""What the effects that both games know are likely to bring."""

from collections.abc import Sequence

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.bot.outlook import Outlook
from rotonde.games.railcards.rules import piles
from rotonde.games.railcards.rules.effects import PLAYERS

#: About how many cards in a hand have any one traction.
_SHARE = 0.24


def token(outlook: Outlook, aim: str) -> float:
    return 1.0


def card_theft(outlook: Outlook, aim: str) -> float:
    theirs, own = len(outlook.state.hands[PLAYERS.index(aim)]), len(outlook.state.hand)
    return outlook.card * _SHARE * (theirs - (1 - _SHARE) ** theirs * own)


def pillage(outlook: Outlook, aim: str) -> float:
    state = outlook.state
    theirs = len(state.hands[PLAYERS.index(aim)])
    return theirs if state.gorged else outlook.pillage(len(state.hand)) + 0.01 * theirs


def loss(outlook: Outlook, card: int) -> float:
    """What it costs to be without one of one's wagons. One that is home is worth its whole value."""
    state = outlook.state
    if outlook.cards[card].destination == state.station:
        return outlook.cards[card].value
    rest = outlook.train_worth(piles.without(state.train, card), outlook.pose, outlook.tender)
    return outlook.train_worth(state.train, outlook.pose, outlook.tender) - rest


def wagon_theft(outlook: Outlook, victim: int, wagons: Sequence[int]) -> float:
    """Over each card that may be turned: the best of these wagons won, or the least of one's own lost."""
    state, total = outlook.state, 0.0
    for traction, chance in enumerate(outlook.odds):
        if won := piles.matching(state, wagons, traction):
            pose = state.poses[victim]
            total += chance * max(
                outlook.coupling_gain(c) + outlook.spite * outlook.carried(c, pose) for c in won
            )
        elif lost := piles.matching(state, state.train, traction):
            total -= chance * (1 + outlook.spite) * min(loss(outlook, card) for card in lost)
    return total


def sabotage(outlook: Outlook, aim: str) -> float:
    """Spoiling a rail card on the rivals' way, at the price of a card."""
    return 0.25 * outlook.spite * outlook.traffic[geo.parse_cell(aim)] - outlook.card
