"""Why a move is refused. Each key names a section of the rules page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rotonde.core.bits import lowest
from rotonde.core.errors import quoted
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Move
from rotonde.games.express01.cards import COMPANIES, LEVELS
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.notation import ENGINE, FROM, SEATS, TURNED
from rotonde.games.express01.rules import building, flow, paying, placement, shares

if TYPE_CHECKING:
    from rotonde.games.express01.state import Express01State

_ACTIONS = {"build": "A", "buy": "B", "run": "C", "swap": "D"}


def why(key: str, /, **args: Argument) -> Message:
    return say(f"express01.why.{key}", **args)


def refusal(state: Express01State, move: Move) -> Message:
    """Only for a move that is not legal."""
    verb, words = move
    if state.is_bidding:
        return why("setup.not_held", name=_quoted(move)) if verb == "bid" else why("setup.bid")
    if state.bill is not None:
        return _payment(state, state.bill, move)
    if state.site is not None:
        return _lay(state, state.site, move)
    if state.may_declare:
        return why("engine.answer")
    if state.owed:
        return _take(state, move)
    if verb != "build" and not any(state.bases):
        return why("building.first")
    if verb not in _ACTIONS:
        return why("turn.no_words", verb=verb) if verb == "end" else why(f"turn.not_now.{verb}")
    if _ACTIONS[verb] not in flow.OPEN_ACTIONS[state.actions]:
        return why("payout.once" if (verb, state.actions) == ("run", "C") else "turn.pairs")
    if verb == "build":
        site = state.game.chart.index.get(" ".join(words))
        return why("building.unknown", name=_quoted(move)) if site is None else site_refusal(state, site)
    if verb == "swap":
        return why("order.other")
    if not words or words[0] not in COMPANIES or (verb == "run" and words[1:]):
        return why("shares.unknown", name=_quoted(move))
    company = COMPANIES.index(words[0])
    if not state.stations[company]:
        return why(
            "shares.no_station" if verb == "buy" else "payout.no_station", company=COMPANY_NAMES[company]
        )
    return (
        _buy(state, company, move)
        if verb == "buy"
        else why("payout.no_share", company=COMPANY_NAMES[company])
    )


def site_refusal(state: Express01State, site: int) -> Message:
    """Why the active player can lay nothing here."""
    lie = state.laid[site]
    if not any(state.bases):
        return why("usa.east" if state.game.chart.starts != state.game.chart.towns else "building.first")
    if lie != BASE and state.game.deck.cards[lie >> 1].level == LEVELS[-1]:
        return why("building.top")
    if lie == BASE and not placement.approaches(state.game.components, state.laid, site):
        return why("building.connect")
    if not state.fits[site]:
        return why("building.nothing_fits")
    return why("building.none_left" if paying.funds(state, state.turn) else "building.cost")


def lie_refusal(state: Express01State, site: int, lie: int) -> Message:
    """Why the active player cannot lay this card here, this way up."""
    game = state.game
    sides = placement.sides_for(game.components, state.laid, site)
    rule = placement.broken_rule(game.components, site, state.laid[site], sides, lie)
    if rule == "edge" and any(
        site in block and game.deck.exits[lie] >> side & 1
        for block in game.chart.blocks
        for side in _facing(state, site, block)
    ):
        return why("usa.lakes")
    if rule:
        return why(f"building.{rule}")
    copies = game.deck.copies[lie >> 1]
    if copies & building.affordable(state):
        return why("building.same")
    return why("building.cost" if copies & state.stock else "building.elsewhere")


def _facing(state: Express01State, site: int, block: tuple[int, int]) -> list[int]:
    here, there = state.game.chart.sites[site], state.game.chart.sites[sum(block) - site]
    beyond = (
        there.row < here.row,
        there.column > here.column,
        there.row > here.row,
        there.column < here.column,
    )
    return [side for side, holds in enumerate(beyond) if holds]


def _quoted(move: Move) -> str:
    return quoted(" ".join(move.args))


def _lay(state: Express01State, site: int, move: Move) -> Message:
    if move.verb != "lay":
        return why("building.choose")
    copies = state.game.deck.numbered.get(move.args[0]) if move.args else None
    if copies is None or move.args[1:] not in ((), (TURNED,)):
        return why("building.no_card", name=_quoted(move))
    return lie_refusal(state, site, 2 * lowest(copies) + len(move.args) - 1)


def _payment(state: Express01State, bill: paying.Bill, move: Move) -> Message:
    if move.verb != "pay":
        return why("paying.owed", n=bill.owed)
    if paying.must_pay_itself(state, bill):
        return why("paying.itself")
    return why("engine.not_held") if move.args == (ENGINE,) else why("paying.not_held", name=_quoted(move))


def _take(state: Express01State, move: Move) -> Message:
    if move.verb != "take":
        return why("payout.take")
    known = " ".join(move.args) in state.game.deck.piles
    return why("payout.empty") if known else why("payout.no_pile", name=_quoted(move))


def _buy(state: Express01State, company: int, move: Move) -> Message:
    deck, name, cost = state.game.deck, COMPANY_NAMES[company], shares.price(state, company)
    if cost > paying.funds(state, state.turn):
        return why("shares.cost", company=name, n=cost)
    number, *source = move.args[1:] or ("",)
    rivals = {(FROM, SEATS[seat]): seat for seat in range(state.game.players) if seat != state.turn}
    if not deck.numbered.get(number, 0) & deck.shares[company]:
        return why("shares.no_card", company=name, name=quoted(number))
    if not source:
        return why("shares.not_in_pile", number=number)
    seller = rivals.get((source[0], " ".join(source[1:])))
    if seller is None:
        return why("shares.seller")
    if state.stock & deck.shares[company]:
        return why("shares.pile_first", company=name)
    if seller == state.engine:
        return why("engine.protects", seat=SEAT_NAMES[seller])
    return why("shares.not_held", seat=SEAT_NAMES[seller], number=number)
