"""The choice of a payment, for a route or for a tunnel's surcharge, with what it would bring about."""

from rotonde.core.messages import Message, say
from rotonde.games.france import bills
from rotonde.games.france.board import art
from rotonde.games.france.board.selection import LAY, UNLAY, Offer, Purchase
from rotonde.games.france.cards import all_of, card_name, cards_name, counted
from rotonde.games.france.rules import claims, flow, routes, tickets
from rotonde.ui.actions import CONFIRM, play
from rotonde.ui.kit import still_card
from rotonde.ui.markup import Markup, tag
from rotonde.ui.prompt import Answer, Note, Prompt, cancel
from rotonde.ui.words import Words


def prompt(question: str, offer: Offer, words: Words) -> Prompt:
    state, claim, purchase = offer.state, offer.state.claim, offer.purchase
    by_hand = offer.selection.laid is not None
    answers: list[Answer | Markup] = [_turned(claim, words)] if claim and claim.turned is not None else []
    if purchase:
        answers += _laid(offer, purchase, words) if by_hand else _proposed(offer, purchase, words)
    if claims.WITHDRAW in offer.moves and not by_hand:
        answers.append(
            Answer(
                play(claims.WITHDRAW), words("france.answer.withdraw"), kind="slim" if purchase else "primary"
            )
        )
    if by_hand or not claim:
        answers.append(cancel(words))
    if not purchase:
        return Prompt(question, answers, [Note(words("france.note.cannot_pay"))])
    if purchase.steps is None:
        return Prompt(question, answers, [Note(words("france.note.lay"))])

    left = state.wagons[state.active] - offer.network.routes[purchase.claim.route].length
    is_last = left <= flow.LAST_WAGONS and state.turns_left is None
    notes = [
        say("france.note.parallel") if state.taken >> purchase.claim.route & 1 else None,
        say("france.note.trio") if any(step.is_trio for step in purchase.steps) else None,
        _risk(offer, purchase),
        _completes(offer, purchase),
    ]
    warning = words("france.note.last_round", n=left) if is_last else None
    return Prompt(question, answers, [Note(" ".join(words(note) for note in notes if note), warning)])


def _turned(claim: claims.Claim, words: Words) -> Markup:
    shown, turned = bills.cards_of(claim.laid), claim.turned or ()
    cards = [
        still_card(
            art.card_picture(card),
            kind="dear" if shown[card] else "",
            about=words(f"france.about.{'matches' if shown[card] else 'differs'}", card=card_name(card)),
        )
        for card in turned
    ]
    return tag("span", cards, class_="turned", role="img", aria_label=words(cards_name(counted(turned))))


def _confirm(offer: Offer, purchase: Purchase, words: Words, with_cards: bool) -> Answer:
    is_tunnel = offer.network.routes[purchase.claim.route].is_tunnel
    verb = "pay" if purchase.claim.turned is not None else "dig" if is_tunnel else "claim"
    told = f"{words(f'france.answer.{verb}')} {words(cards_name(purchase.cards))}"
    label = (
        [words(f"france.answer.{verb}"), art.chips(purchase.cards)]
        if with_cards
        else words("france.answer.pay")
    )
    return Answer(CONFIRM, label, kind="primary", name=told if with_cards else None)


def _proposed(offer: Offer, purchase: Purchase, words: Words) -> list[Answer | Markup]:
    bill, hand = purchase.bill, purchase.hand
    while len(steps := list(bills.steps(bill, hand))) == 1:
        bill, hand = bill.after(steps[0]), bills.without(hand, steps[0])
    other_ways = [Answer(LAY, words("france.answer.otherwise"), kind="slim")] if steps else []
    return [_confirm(offer, purchase, words, with_cards=True), *other_ways]


def _laid(offer: Offer, purchase: Purchase, words: Words) -> list[Answer | Markup]:
    """The cards that were tapped, each of which can be taken back."""
    piles = [
        Answer(UNLAY(card), art.chip(card, count), kind="slim laid", name=label)
        for card, count in enumerate(purchase.cards)
        if count
        for label in [words("france.answer.take_back", card=card_name(card))]
    ]
    if purchase.steps is not None:
        return [*piles, _confirm(offer, purchase, words, with_cards=False)]
    return [
        *piles,
        tag("span", words("france.answer.unpaid" if piles else "france.answer.tap_cards"), class_="tray"),
    ]


def _risk(offer: Offer, purchase: Purchase) -> Message | None:
    """For a tunnel, the greatest surcharge that the rest of the hand could pay; in a puzzle, the true one."""
    route, steps = offer.network.routes[purchase.claim.route], purchase.steps or ()
    if not route.is_tunnel or purchase.claim.turned is not None:
        return None
    if turned := offer.known.deck[: claims.TUNNEL_CARDS]:
        due = bills.surcharge(route, (*purchase.claim.laid, *steps), turned).owed
        return say(
            f"france.puzzle.tunnel_{'dear' if due else 'free'}", cards=cards_name(counted(turned)), n=due
        )
    bill, spare = (
        bills.surcharge(route, (*purchase.claim.laid, *steps), ()),
        bills.without(purchase.hand, *steps),
    )
    most = max(
        (n for n in range(1, claims.TUNNEL_CARDS + 1) if bills.can_pay(bill._replace(owed=n), spare)),
        default=0,
    )
    return say("france.note.tunnel" if most else "france.note.tunnel_bare", n=most)


def _completes(offer: Offer, purchase: Purchase) -> Message | None:
    state, after, seat = offer.state, offer.state.copy(), offer.state.active
    routes.occupy(after, seat, purchase.claim.route)
    new = sorted(set(tickets.completed(after, seat)) - set(tickets.completed(state, seat)))
    names = [offer.network.span(state.game.components.tickets[ticket].ends) for ticket in new]
    return say("france.note.completes", tickets=all_of(names)) if names else None
