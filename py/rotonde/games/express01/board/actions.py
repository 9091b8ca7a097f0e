"""From a tap to a new selection, moves, or the rule that forbids it."""

from collections.abc import Sequence

from rotonde.core.bits import each, lowest
from rotonde.core.messages import Message
from rotonde.core.moves import Move
from rotonde.games.express01 import routine
from rotonde.games.express01.board import describe, proposals
from rotonde.games.express01.board.proposals import Plan
from rotonde.games.express01.board.selection import (
    BEGIN,
    BUILD,
    BUY,
    CARD,
    COMPANY,
    DROP,
    GOAL,
    LIE,
    PILE,
    PURCHASE,
    REST,
    RUNNING,
    SEAT,
    SITE,
    SWAPPING,
    Offer,
    Selection,
)
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.notation import END, ENGINE, RUN, SWAP
from rotonde.games.express01.rules import flow, paying, payout, refusals
from rotonde.games.express01.rules.refusals import why
from rotonde.ui.actions import CANCEL, CONFIRM, PLAY, Actions, Response

ACTIONS = Actions[Offer, Selection](lambda offer: offer.selection)


def _refusal(offer: Offer, move: Move) -> Message | None:
    """While others play, a tap only looks."""
    return offer.state.refusal(move) if offer.moves and move not in offer.moves else None


@ACTIONS.on(SITE)
def _site(offer: Offer, number: str) -> Response[Selection]:
    """A second tap on the same site shows the next card that would look different there."""
    site, selection = offer.chart.index[number], offer.selection
    if site == offer.site and offer.lie in offer.lies:
        return Response(selection._replace(lie=_next_lie(offer, offer.lie)))
    if END in offer.moves and BUILD not in offer.verbs:
        return Response(selection.cleared(), remark=_here(offer, site, _closed(offer, BUILD)))
    refusal = _refusal(offer, offer.game.notation.build[site])
    if not offer.state.fits[site] or offer.state.is_bidding or offer.verbs & {"take", "declare"}:
        refusal = refusal or refusals.site_refusal(offer.state, site)
        return Response(selection.cleared(), remark=_here(offer, site, refusal))
    lie = None if selection.card is None else offer.lie_of(selection.card, site)
    if selection.card is not None and lie is None and refusal is None and not offer.tender:
        return Response(selection, remark=refusals.lie_refusal(offer.state, site, 2 * selection.card))
    return Response(selection.cleared()._replace(site=site, lie=lie, paying=offer.tender), remark=refusal)


def _next_lie(offer: Offer, shown: int) -> int:
    deck, lies = offer.deck, [lie for lie in offer.lies if offer.can_lay(lie)] or offer.lies
    looks = {lie: (deck.faces[lie], deck.cards[lie >> 1].stations) for lie in (*lies, shown)}
    start = lies.index(shown) + 1 if shown in lies else 0
    following = lies[start:] + lies[:start]
    return next((lie for lie in following if looks[lie] != looks[shown]), following[0])


def _here(offer: Offer, site: int, rule: Message) -> Message:
    """What lies on a site, and then why nothing can be laid there. It links to the same rule."""
    section = rule.key.split(".")[2]
    return why(f"{section}.here", what=describe.standing(offer.state, site), rule=rule)


@ACTIONS.on(LIE)
def _lie(offer: Offer, lie: int) -> Response[Selection]:
    assert offer.site is not None
    is_barred = offer.layable and not offer.can_lay(lie)
    refusal = refusals.lie_refusal(offer.state, offer.site, lie) if is_barred else None
    return Response(offer.selection._replace(lie=lie), remark=refusal)


@ACTIONS.on(CARD)
def _card(offer: Offer, name: str) -> Response[Selection]:
    """While something is to be paid for, a card of the hand joins the payment or leaves it."""
    selection, plan = offer.selection, offer.plan
    card = None if name == ENGINE else offer.deck.index[name]
    is_held = card is None or offer.state.hands[offer.state.turn] >> card & 1
    if plan and plan.payment and is_held:
        return _pay_with(offer, plan, ENGINE if card is None else offer.deck.cards[card].number)
    if card is None and not (offer.can_spend or "declare" in offer.verbs):
        return Response(selection, remark=why("engine.about"))
    if card is None:
        return Response(selection.cleared()._replace(engine=not selection.engine))
    # A pile that is being searched stays open.
    pile = selection.pile if offer.state.stock >> card & 1 else None
    return Response(selection.cleared()._replace(card=None if card == selection.card else card, pile=pile))


def _pay_with(offer: Offer, plan: Plan, word: str) -> Response[Selection]:
    state, payment = offer.state, plan.payment
    spare = [offer.deck.cards[card].number for card in each(state.hands[state.turn])]
    spare += [ENGINE] * (state.engine == state.turn)
    for paid in payment:
        spare.remove(paid)
    if word in spare:
        wanted = [word, *payment[:-1]]
    else:
        payment.remove(word)
        wanted = [*payment, *spare[:1]]
    choice = [move for move in plan.moves if move.verb != "pay"]
    allowed = proposals.paid_for(state, choice, wanted).payment
    if spare and sorted(wanted) != sorted(allowed) == sorted(plan.payment):
        return Response(offer.selection, remark=why("paying.itself"))
    return Response(offer.selection._replace(paying=tuple(wanted)))


@ACTIONS.on(PILE)
def _pile(offer: Offer, name: str) -> Response[Selection]:
    """A card that is owed is taken at once, but the last of a pile only after a second click."""
    pile, selection = offer.deck.piles.index(name), offer.selection
    take = offer.game.notation.take[pile]
    if take in offer.moves:
        own = Selection(trusted=tuple(other for other in selection.trusted if other != offer.payout))
        return (
            Response(own, [take]) if len(offer.state.piles[pile]) > 1 else Response(own._replace(pile=pile))
        )
    if offer.state.is_bidding:
        return Response(
            selection, remark=why("setup.hidden", pile=describe.pile(offer.game, describe.stack(offer, pile)))
        )
    if not offer.state.piles[pile] or offer.verbs & {"take", "declare"}:
        return Response(selection, remark=why("engine.answer" if offer.state.piles[pile] else "payout.empty"))
    return Response(selection.cleared()._replace(pile=None if pile == selection.pile else pile))


@ACTIONS.when(REST)
def _rest(offer: Offer) -> Response[Selection]:
    return Response(Selection(trusted=(*offer.selection.trusted, offer.payout)), [routine.pile(offer.state)])


@ACTIONS.on(COMPANY)
def _company(offer: Offer, company: int) -> Response[Selection]:
    """Keeps the action being prepared; with none, shows its shares if on sale, or else its train."""
    state, is_on_sale = offer.state, offer.is_on_sale(company)
    action = offer.selection.action
    if action not in (BUY, RUNNING):
        is_barred = RUN[company] not in offer.moves and "B" in flow.OPEN_ACTIONS[state.actions]
        action = BUY if is_on_sale or (is_barred and END in offer.moves) else RUNNING
    if not state.stations[company]:
        section = "shares" if action == BUY else "payout"
        return Response(offer.selection, remark=why(f"{section}.no_station", company=COMPANY_NAMES[company]))
    if offer.moves and END not in offer.moves:
        return Response(offer.selection, remark=_refusal(offer, RUN[company]))
    selection = offer.selection.cleared()._replace(action=action, company=company)
    if action == RUNNING:
        return Response(selection, remark=_refusal(offer, RUN[company]))
    purchase = None if offer.tender else offer.purchase_of(offer.selection.card)
    selection = selection._replace(paying=offer.tender, purchase=purchase)
    return Response(selection, remark=None if is_on_sale else _no_purchase(offer, company))


def _no_purchase(offer: Offer, company: int) -> Message | None:
    state, name = offer.state, COMPANY_NAMES[company]
    if "B" not in flow.OPEN_ACTIONS[state.actions] or state.stations[company] > paying.funds(
        state, state.turn
    ):
        return _refusal(offer, Move(BUY, (COMPANIES[company],)))
    if state.engine not in (None, state.turn) and payout.shareholdings(state, company)[state.engine]:
        return why("engine.protects", seat=SEAT_NAMES[state.engine])
    return why("shares.none", company=name)


@ACTIONS.on(PURCHASE)
def _purchase(offer: Offer, move: Move) -> Response[Selection]:
    return Response(offer.selection._replace(purchase=move))


@ACTIONS.on(BEGIN)
def _begin(offer: Offer, action: str) -> Response[Selection]:
    state = offer.state
    if action not in offer.verbs:
        return Response(offer.selection, remark=_closed(offer, action))
    choosers = {BUY: proposals.company_to_buy, RUNNING: proposals.company_to_run}
    company = choosers[action](state, offer.moves) if action in choosers else None
    return Response(offer.selection.cleared()._replace(action=action, company=company))


def _closed(offer: Offer, action: str) -> Message:
    """Why no action of a kind can be begun."""
    state = offer.state
    if not any(state.bases):
        return why("building.first")
    if (action, state.actions) == (BUILD, "AB"):
        return why("turn.bought")
    if {BUILD: "A", BUY: "B", RUNNING: "C", SWAPPING: "D"}[action] not in flow.OPEN_ACTIONS[state.actions]:
        return why("payout.once" if (action, state.actions) == (RUNNING, "C") else "turn.pairs")
    if action == BUILD:
        return why("building.nowhere" if paying.funds(state, state.turn) else "building.cost")
    return why("shares.nothing" if action == BUY else "payout.nothing")


@ACTIONS.on(SEAT)
def _seat(offer: Offer, seat: int) -> Response[Selection]:
    return Response(offer.selection.cleared()._replace(seat=None if seat == offer.selection.seat else seat))


@ACTIONS.when(CONFIRM)
@ACTIONS.when(DROP)
def _confirm(offer: Offer) -> Response[Selection]:
    """A company's shares stay on offer for as long as another can be bought."""
    plan, purchase = offer.plan, offer.purchase
    assert plan is not None
    if purchase and any(move.verb == BUY and move.args[0] == purchase.args[0] for move in plan.after.moves()):
        return Response(Selection(BUY, company=offer.selection.company, stays=True), plan.moves)
    return Response(Selection(), plan.moves)


@ACTIONS.when(GOAL)
def _goal(offer: Offer) -> Response[Selection]:
    return Response(offer.selection, remark=describe.goal(offer.game))


@ACTIONS.when(CANCEL)
def _cancel(offer: Offer) -> Response[Selection]:
    return Response(offer.selection.cleared())


@ACTIONS.on(PLAY)
def _play(offer: Offer, moves: Sequence[Move]) -> Response[Selection]:
    return Response(offer.selection.cleared(), moves)


def selection_for(offer: Offer, moves: Sequence[Move]) -> Selection:
    """The selection that shows a hint."""
    selection = offer.selection.cleared()._replace(paying=tuple(m.args[0] for m in moves if m.verb == "pay"))
    for move in moves:
        if move.verb == BUILD:
            selection = selection._replace(site=offer.chart.index[move.args[0]])
        elif move.verb == "lay":
            selection = selection._replace(lie=offer.game.notation.lay.index(move))
        elif move.verb in (BUY, RUNNING):
            selection = selection._replace(
                action=move.verb, company=COMPANIES.index(move.args[0]), purchase=move
            )
        elif move.verb == "bid":
            selection = selection._replace(card=lowest(offer.deck.numbered[move.args[0]]))
        elif move.verb == "take":
            selection = selection._replace(pile=offer.deck.piles.index(move.args[0]))
        elif move.verb == SWAPPING:
            selection = selection._replace(seat=SWAP.index(move))
    return selection
