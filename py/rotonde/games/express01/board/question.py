"""What the status line asks."""

from rotonde.core.messages import Argument, Message, say
from rotonde.games.express01.board import describe, proposals
from rotonde.games.express01.board.selection import BUILD, BUY, RUNNING, Offer
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, series, where
from rotonde.games.express01.rules import payout


def _ask(key: str, /, **args: Argument) -> Message:
    return say(f"express01.ask.{key}", **args)


def question(offer: Offer) -> Message:
    state, selection = offer.state, offer.selection
    if not offer.moves:
        return _ask("bidding" if state.is_bidding else "taking" if state.owed else "playing")
    if state.is_bidding:
        return _ask("bid")
    if state.bill is not None:
        return _ask("pay", n=state.bill.owed)
    if state.may_declare:
        return _ask("declare", company=COMPANY_NAMES[state.running or 0])
    if state.owed and state.running is None:
        return _ask("west")
    if state.owed:
        return _ask("take", company=COMPANY_NAMES[state.running or 0], n=state.owed.count(state.active))
    if offer.site is not None and offer.lie is not None:
        return _site_question(offer, offer.site, offer.lie >> 1)
    if selection.company is not None:
        return _company_question(offer, selection.company)
    if selection.action:
        return _ask(selection.action)
    if offer.tender:
        return _ask("lay_or_spend" if offer.sought_sites else "spend")
    if offer.sought_sites:
        return _ask("card")
    if offer.purchase_of(selection.card):
        return _ask("share")
    if selection.card is not None and offer.can_spend:
        return _ask("no_use")
    return _turn_question(offer) if selection.pile is None else _ask("search")


def _site_question(offer: Offer, site: int, card: int) -> Message:
    name, place = describe.card_to_lay(offer.game, card), where(offer.chart, site)
    if offer.plan is None:
        return _ask("fits", card=name, where=place)
    if changes := describe.prices(offer.state, offer.plan.after):
        return _ask("station", card=name, where=place, effect=series(changes))
    return _ask("site", card=name, where=place)


def _company_question(offer: Offer, company: int) -> Message:
    state, name = offer.state, COMPANY_NAMES[company]
    if offer.purchase and (seller := proposals.seller_of(offer.purchase)) is not None:
        return _ask("force", company=name, seat=SEAT_NAMES[seller])
    if offer.selection.action == BUY:
        return _ask("buy", company=name, n=state.stations[company])
    route, reach = payout.best_route(state, company), sum(payout.shareholdings(state, company))
    if not route.stops:
        return _ask("no_route", company=name, n=reach)
    start, end = (offer.chart.sites[route.stops[n].site].name for n in (0, -1))
    return _ask("run", company=name, start=start, end=end, n=route.bonus)


def _turn_question(offer: Offer) -> Message:
    state, can_build, can_buy = offer.state, BUILD in offer.verbs, BUY in offer.verbs
    if not any(state.bases):
        return _ask("first")
    if offer.is_finale and (state.actions == "C" or not offer.verbs & {BUILD, BUY, RUNNING}):
        return _ask("finish")
    if not state.actions:
        can_run = RUNNING in offer.verbs
        if not (can_build or can_buy):
            return _ask("no_funds" if can_run else "stuck")
        return _ask("turn" if can_run else "no_train")
    if state.actions == "C":
        return _ask("after_payout")
    if not (can_build or can_buy):
        return _ask("finish")
    if state.second_link and can_build:
        return _ask("second_link")
    return _ask("both" if can_build and can_buy else "more_building" if can_build else "more_buying")
