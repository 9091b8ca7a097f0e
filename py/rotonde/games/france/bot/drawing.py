"""Which card to draw."""

from collections.abc import Mapping

from rotonde.core.chance import Chance
from rotonde.core.moves import Move
from rotonde.games.france.bot import clock
from rotonde.games.france.bot.chart import Chart
from rotonde.games.france.bot.needs import needs_of
from rotonde.games.france.bot.plan import Plan
from rotonde.games.france.cards import CARDS, COLOURS, LOCOMOTIVE, TGV
from rotonde.games.france.rules import drawing
from rotonde.games.france.state import FranceState


def draw(
    chart: Chart, state: FranceState, plan: Plan, extras: int, feared: Mapping[int, float], chance: Chance
) -> Move | None:
    moves, weights = drawing.moves(state), chart.weights
    if moves and weights.absent_minded and chance.below("bot", 100) < weights.absent_minded:
        return chance.pick("bot", moves)
    worth = _worths(chart, state, plan, extras, feared)
    cards = state.game.components.cards
    blind = sum(count * one for count, one in zip(cards, worth, strict=True)) / sum(cards)
    blind += weights.blind
    in_sight = sorted([worth[card] for card in state.row if card in COLOURS] + [blind, blind])

    def appeal(move: Move) -> float:
        if move == drawing.DRAW:
            return blind
        card = CARDS.index(move.args[1])
        # A face-up locomotive costs the second card too.
        return worth[card] - (in_sight[-2] if card >= LOCOMOTIVE else 0)

    return max(moves, key=appeal, default=None)


def _worths(
    chart: Chart, state: FranceState, plan: Plan, extras: int, feared: Mapping[int, float]
) -> list[float]:
    """What one more card of each kind is worth."""
    weights, hand = chart.weights, state.hands[state.active]
    first = needs_of(chart, plan.routes or extras, hand)
    later = needs_of(chart, plan.routes | extras, hand)
    urgency = _urgency(chart, state, feared)
    worth = []
    for colour in COLOURS:
        if first.missing[colour]:
            scarcity = first.missing[colour] * weights.scarce_colour
            worth.append(weights.needed_card + scarcity + urgency[colour])
        else:
            use = weights.later_card if later.missing[colour] else weights.spare_card
            worth.append(use + hand[colour] * weights.long_suit)
    # Only a locomotive pays a ferry's symbol, so with nothing else missing it is worth the whole draw.
    draws = clock.CARDS_A_DRAW if first.wild < 0 and not any(first.missing) else 1
    worth.append(weights.drawn_locomotive * draws + max(urgency))
    # Few routes take a TGV, so each is worth less than the last.
    worth.append(weights.tgv / (1 + hand[TGV] / 2))
    return worth


def _urgency(chart: Chart, state: FranceState, feared: Mapping[int, float]) -> list[float]:
    """For each colour, what a card adds by bringing the most threatened route nearer."""
    weights, hand = chart.weights, state.hands[state.active]
    urgency = [0.0] * len(COLOURS)
    for route, threat in feared.items():
        for colour, missing in enumerate(needs_of(chart, 1 << route, hand).missing):
            if missing:
                urgency[colour] = max(urgency[colour], min(weights.most_urgent, threat * weights.urgent_card))
    return urgency
