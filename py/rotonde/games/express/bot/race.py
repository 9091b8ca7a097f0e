"""The factors that set a side against its rivals, and all the factors of a position."""

from collections.abc import Sequence
from math import exp, fsum, tanh

from rotonde.games.express.bot.appraisal import Appraisal, Appraiser
from rotonde.games.express.bot.factors import FACTORS, Offer, Standing
from rotonde.games.express.bot.holding import Holding, holding_of, out_of_sight, profile
from rotonde.games.express.cards import BAGGAGE, CABOOSE, DIESEL, MAINTENANCE
from rotonde.games.express.components import Components
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import coupling, match
from rotonde.games.express.state import ExpressState

#: The points by which a lead, or a total, may well change before a side can go out.
_SWING = 16
#: A discard that brings fewer points than these is hardly better than two cards from the stock.
_ORDINARY = 5
NO_OFFER = Offer(0, 0, 0, 0)
_OUTLETS, _PAIRS, _EXTRA_TURNS, _WRECKS, _BREAKAGES, _THEFTS = map(
    FACTORS.index, ("outlets", "pairs", "extra_turns", "wrecks", "breakages", "thefts")
)


def race(own: Appraisal, rival: Appraisal, components: Components, to_play: bool) -> tuple[float, ...]:
    """In the order of `Race`."""
    held, points, _, distance, drag, clutter, _, _ = own
    points += components.going_out_bonus
    ahead = tanh((points - rival.points) / _SWING)
    decisive = (1 + ahead) * (1 + tanh((points - components.target) / _SWING))
    outgrown = tanh((rival.promise - own.promise) / (3 * _SWING))
    later = exp(-distance / 3)
    soon, stake = later * later * later, later * (2 + decisive) / 4
    return (
        *(soon, soon * ahead, soon * decisive, soon * outgrown),
        *(later, later * ahead, later * decisive, later * outgrown),
        *(soon * (2 + decisive) / 4 * to_play, stake * drag, stake * clutter),
        *(stake * held[_OUTLETS], stake * held[_PAIRS], stake * held[_EXTRA_TURNS]),
        own.promise * tanh((own.points - rival.points) / (3 * _SWING)),
        *(held[_WRECKS] * rival.biggest, (held[_BREAKAGES] + held[_THEFTS]) * rival.dearest_tail),
    )


def offer(holding: Holding, card: int, components: Components) -> Offer:
    tariff, gains = components.tariff, []
    for place, cars in enumerate(holding.trains):
        has_diesel = place in holding.diesels
        before = profile(cars, has_diesel, tariff).points
        if card in coupling.followers(cars):
            gains.append(profile((*cars, card), has_diesel, tariff).points - before)
        elif card == DIESEL and (gain := profile(cars, True, tariff).points - before):
            gains.append(gain)
    is_express = BAGGAGE <= card <= DIESEL and card != CABOOSE
    return Offer(bool(gains), max([_ORDINARY, *gains]) - _ORDINARY, is_express, card >= MAINTENANCE[0])


def foremost(rivals: Sequence[Appraisal]) -> Appraisal:
    """All the rivals as one: the leader, as near to going out as the nearest of them."""
    if len(rivals) == 1:
        return rivals[0]
    leader = max(rivals, key=lambda rival: rival.points)
    return leader._replace(distance=min(rival.distance for rival in rivals))


def features(state: ExpressState) -> list[Sequence[float]]:
    """For each side, its `FACTORS`. A team's are the mean of its seats'."""
    game, totals = state.game, match.totals(state)
    if state.phase in (Phase.CUT, Phase.SCORED):
        blank = (0.0,) * (len(FACTORS) - len(Standing._fields))
        return [blank + Standing(0, total, 0, 0) for total in totals]
    counts, seats = out_of_sight(state), range(game.players)
    holdings = [holding_of(state, seat) for seat in seats]
    found = [Appraiser(state, seat, held, counts).appraise(held) for seat, held in enumerate(holdings)]
    rows: list[Sequence[float]] = []
    for seat in seats:
        side = seat % game.sides
        rival = foremost([found[other] for other in seats if other % game.sides != side])
        to_play = side == state.side and state.phase is Phase.DRAW
        top = (
            offer(holdings[seat], state.discards[-1], game.components)
            if to_play and state.discards
            else NO_OFFER
        )
        standing = Standing(totals[side], 0, to_play, state.derailed[seat])
        rows.append(found[seat].factors + race(found[seat], rival, game.components, to_play) + top + standing)
    if not game.in_teams:
        return rows
    teams = [rows[side :: game.sides] for side in range(game.sides)]
    return [[fsum(column) / len(team) for column in zip(*team, strict=True)] for team in teams]
