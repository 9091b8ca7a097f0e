"""Rejects a position that is well formed, but that no game could reach or continue from."""

from collections import Counter
from functools import lru_cache

from rotonde.core.bits import each
from rotonde.core.errors import BadInput
from rotonde.core.messages import Argument, say
from rotonde.games.express01 import growth
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.rules import building, ending, flow, paying, payout, placement, setup, shares
from rotonde.games.express01.state import Express01State
from rotonde.games.express01.track import Face


def check(state: Express01State) -> None:
    _cards(state)
    _map(state)
    if state.is_bidding:
        _bids(state)
    else:
        _round(state)
        _building(state)
        _purchase(state)
        _payout(state)
    _require(state.seat == flow.decider(state), "seat")
    _require(state.seat is None or state.moves(), "no_move")


def _require(holds: object, cause: str, /, **args: Argument) -> None:
    if not holds:
        raise BadInput(say("express01.bad.impossible", cause=say(f"express01.bad.{cause}", **args)))


def _cards(state: Express01State) -> None:
    cards = state.game.deck.cards
    found = Counter(lie >> 1 for lie in state.laid if lie != BASE)
    found.update(card for held in (*state.hands, *state.portfolios) for card in each(held))
    found.update(card for pile in state.piles for card in pile)
    for n, card in enumerate(cards):
        _require(found[n] == 1, "card", id=card.id, n=found[n])
    for n, pile in enumerate(state.piles):
        for stacked in pile:
            _require(cards[stacked].pile == n, "pile", id=cards[stacked].id)
    for portfolio in state.portfolios:
        for share in each(portfolio):
            _require(cards[share].share is not None, "share", id=cards[share].id)


def _map(state: Express01State) -> None:
    game, built = state.game, []
    for site, (place, lie) in enumerate(zip(game.chart.sites, state.laid, strict=True)):
        _require(sum(bases >> site & 1 for bases in state.bases) == (lie != BASE), "base", site=place.number)
        if lie != BASE:
            card = game.deck.cards[lie >> 1]
            is_possible = (card.number, game.deck.faces[lie]) in ever_fitting(game.components, site)
            _require(is_possible, "misplaced", id=card.id, site=place.number)
            built.append(site)
    joined = [site for site in built if game.chart.starts >> site & 1][:1]
    for site in joined:
        sides = placement.approaches(game.components, state.laid, site) & game.deck.exits[state.laid[site]]
        neighbours = (game.chart.sites[site].neighbours[side] for side in each(sides))
        joined += [other for other in neighbours if other is not None and other not in joined]
    _require(len(joined) == len(built), "network")


@lru_cache(maxsize=1024)
def ever_fitting(components: Components, site: int) -> frozenset[tuple[str, Face]]:
    """Each number and face that some series of upgrades brings to a site."""
    lies = growth.origins(components, site)
    return frozenset((components.deck.cards[lie >> 1].number, components.deck.faces[lie]) for lie in lies)


def _bids(state: Express01State) -> None:
    """Nothing has happened yet but the deal, and the bids of the first seats."""
    deck, dealt = state.game.deck, Express01State(state.game)
    dealt.piles, dealt.hands, dealt.bids, dealt.seat = state.piles, state.hands, state.bids, state.seat
    _require(dealt.write() == state.write() and len(state.bids) < state.game.players, "bids")
    _require(all(hand >> card & 1 for hand, card in zip(state.hands, state.bids, strict=False)), "bids")
    for hand in state.hands:
        piles = [deck.piles[deck.cards[card].pile] for card in each(hand)]
        _require(piles == [setup.CAPITAL_PILE] * setup.STARTING_CAPITAL, "bids")


def _round(state: Express01State) -> None:
    _require(not state.bids, "bids")
    _require(state.last_round != "bases" or ending.condition_met(state) == "bases", "ending")
    if state.ended:
        _require(state.played.bit_count() == state.game.players and not state.actions, "ending")
        _require(state.ended == ending.after_round(state), "ending")
    else:
        waiting = [seat for seat in state.order if not state.played >> seat & 1]
        _require(waiting[:1] == [state.turn], "turn")
    if not any(state.bases):
        is_opening = state.round == 1 and not state.played and not any(state.portfolios)
        _require(is_opening and state.actions == ("" if state.site is None else "A"), "first")


def _building(state: Express01State) -> None:
    site, bill, is_west = state.site, state.bill, bool(state.owed) and state.running is None
    _require(
        state.actions.endswith("A") or not (site is not None or state.second_link or is_west), "building"
    )
    if is_west:
        has_reached = state.bases[state.turn] & state.game.chart.west
        _require(has_reached and state.owed == (state.turn,) and site is None and state.stock, "building")
    if site is not None and bill:
        lay = state.game.notation.lay[2 * bill.card + bill.turned]
        _require(lay in building.lay_moves(state, site) and not state.second_link, "building")
        _require(bill.owed == 1 and bill.seller is None, "building")


def _purchase(state: Express01State) -> None:
    bill, deck = state.bill, state.game.deck
    if not bill or state.site is not None:
        return
    company, copies = deck.cards[bill.card].share, deck.copies[bill.card]
    _require(company is not None and state.actions.endswith("B") and not bill.turned, "purchase")
    assert company is not None
    _require(bill.owed <= min(shares.price(state, company), paying.funds(state, state.turn)), "purchase")
    if bill.seller is None:
        _require(copies & (state.stock | state.hands[state.turn]), "purchase")
    else:
        _require(
            bill.seller in shares.sellers(state, company) and copies & state.portfolios[bill.seller],
            "purchase",
        )


def _payout(state: Express01State) -> None:
    company = state.running
    _require((company is not None) == (state.actions == "C"), "payout")
    if company is None:
        _require(not state.may_declare, "payout")
        return
    _require(payout.shareholdings(state, company)[state.turn] and state.stations[company], "payout")
    _require(len(state.owed) <= len(payout.receivers(state, company)), "payout")
    _require(not state.may_declare or (not state.owed and payout.engine_would_earn(state, company)), "payout")
