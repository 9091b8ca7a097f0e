"""The question, and the answers to it, each with what it would bring about."""

from rotonde.core.messages import Message, listing, say
from rotonde.games.france import bills
from rotonde.games.france.board import art, naming
from rotonde.games.france.board.draft import BUILD, STATION, TICKETS, Offer, Purchase
from rotonde.games.france.board.panels import signed, toggle
from rotonde.games.france.cards import LOCOMOTIVE, card_name, cards_name, counted
from rotonde.games.france.rules import claims, drawing, flow, routes, scoring, stations, tickets
from rotonde.ui.markup import NOTHING, Attribute, Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, icon_button
from rotonde.ui.words import Words


def question(offer: Offer) -> Message:
    state, draft, claim = offer.state, offer.draft, offer.state.claim
    if not offer.moves:
        is_choosing = offer.known.view["seats"][state.active]["choosing_from"]
        doing = (
            "choosing"
            if is_choosing
            else "digging"
            if claim
            else "drawing"
            if state.second_card
            else "playing"
        )
        asked = say(f"france.ask.{doing}")
    elif offer.is_choosing:
        counts = tickets.keep_range(state)
        asked = say(
            "france.ask.keep_first" if state.opening else "france.ask.keep", low=counts[0], high=counts[-1]
        )
    elif claim and claim.turned is not None:
        span = offer.network.span(offer.network.routes[claim.route].ends)
        asked = say("france.ask.surcharge", route=span, n=claims.bill_of(state, claim).owed)
    elif offer.route is not None:
        asked = say("france.ask.route", route=naming.route(state.game, offer.route))
    elif draft.town is not None:
        asked = say("france.ask.station_here", town=offer.network.places[draft.town].name)
    elif draft.card is not None:
        asked = say("france.ask.build" if offer.lit else "france.ask.no_use")
    else:
        asked = say(f"france.ask.{draft.aim or ('second' if state.second_card else 'turn')}")
    return asked if state.turns_left is None else say("france.ask.last_turn", question=asked)


class Choices:
    def __init__(self, offer: Offer, words: Words) -> None:
        self.offer, self.state, self.words = offer, offer.state, words
        self.seat = offer.state.active

    def draw(self) -> Markup:
        offer, draft = self.offer, self.offer.draft
        if not offer.moves:
            return NOTHING
        if offer.is_choosing:
            return self._keep()
        if offer.purchase or self.state.claim:
            return self._purchase(offer.purchase)
        if draft.town is not None:
            return self._station(draft.town)
        if draft.aim == TICKETS:
            return self._tickets()
        return self._turn()

    def _answer(
        self, action: str, key: str, *more: Child, kind: str = "", offered: bool = True, **rest: Attribute
    ) -> Markup:
        meaning = {"data_action" if offered else "data_inspect": action}
        return button(
            self.words(f"france.answer.{key}"),
            more,
            kind=classes(kind, not offered and "barred"),
            **meaning,
            **rest,
        )

    def _cancel(self) -> Markup:
        return icon_button(
            "close", self.words("france.answer.cancel"), data_inspect="cancel", aria_keyshortcuts="Escape"
        )

    def _panel(self, answers: Child, *notes: Message | None, warning: Message | None = None) -> Markup:
        told = [
            warning and tag("span", self.words(warning), " ", class_="costly"),
            " ".join(self.words(n) for n in notes if n),
        ]
        return join(tag("div", answers, class_="answers"), tag("p", told, class_="note"))

    def _looked_at(self) -> Message | None:
        known, ticket = self.offer.known, self.offer.draft.ticket
        return naming.ticket(known, ticket) if ticket is not None and ticket in known.holders else None

    def _turn(self) -> Markup:
        offer, state = self.offer, self.state
        answers = [self._answer("play:draw", "draw", offered=drawing.DRAW in offer.moves)]
        aims = {BUILD: bool(offer.claimable), TICKETS: tickets.DRAW_TICKETS in offer.moves}
        if state.game.allowance.stations:
            aims[STATION] = offer.may_place
        if not state.second_card:
            answers += [self._aim(aim, is_open) for aim, is_open in aims.items()]
        tally = scoring.tallies(state)[self.seat]
        standing = say(
            "france.note.standing",
            total=signed(tally.total, plus=False),
            routes=tally.routes,
            tickets=signed(tally.total - tally.routes - tally.bonus),
            path=tally.bonus,
        )
        return self._panel(answers, self._looked_at() or standing)

    def _aim(self, aim: str, is_open: bool) -> Markup:
        """Once pressed it is another element, so that the keyboard goes on to what has lit up."""
        is_on = self.offer.draft.aim == aim
        return self._answer(f"aim:{aim}", aim, offered=is_open, id=f"aim-{aim}-{is_on:d}", **toggle(is_on))

    def _keep(self) -> Markup:
        state, known, kept = self.state, self.offer.known, self.offer.draft.kept
        is_right = len(kept) in tickets.keep_range(state)
        label = self.words("france.answer.keep", n=len(kept))
        keep = (
            button(label, kind="primary", data_action="confirm")
            if is_right
            else button(label, kind="barred", data_inspect="confirm", data_last=True)
        )
        if not kept:
            return self._panel(keep, say("france.note.pick"))
        needed = known.network.spaces(known.plan(self.seat, (*state.tickets[self.seat], *kept)))
        points = sum(state.game.components.tickets[ticket].points for ticket in kept)
        note = say("france.note.plan", points=points, n=needed, wagons=state.wagons[self.seat])
        if any(known.way(ticket) is None for ticket in kept):
            return self._panel(keep, note, warning=say("france.note.cut_off"))
        return (
            self._panel(keep, warning=note) if needed > state.wagons[self.seat] else self._panel(keep, note)
        )

    def _tickets(self) -> Markup:
        answers = [self._answer("confirm", "draw_tickets", kind="primary"), self._cancel()]
        long, medium, short = self.state.game.components.draw
        piles = [
            say(f"france.pile.{name}", n=n)
            for name, n in (("long", long), ("medium", medium), ("short", short))
            if n
        ]
        return self._panel(answers, say("france.note.tickets", piles=listing(piles)))

    def _station(self, town: int) -> Markup:
        state = self.state
        after = state.copy()
        stations.place(after, town)
        opened = routes.open_to(after, self.seat) & ~routes.open_to(state, self.seat)
        note = (
            say("france.note.opens", routes=naming.spans(self.offer.known, opened))
            if opened
            else say("france.note.opens_none")
        )
        return self._panel([self._answer("confirm", "place", kind="primary"), self._cancel()], note)

    def _purchase(self, purchase: Purchase | None) -> Markup:
        claim, offer = self.state.claim, self.offer
        answers: list[Child] = []
        if claim and claim.turned is not None:
            answers.append(self._turned(claim))
        if purchase and purchase.bill.owed:
            answers += [self._step(step) for step in bills.steps(purchase.bill, purchase.spare)]
        elif purchase:
            answers += self._payment(purchase)
        if claims.WITHDRAW in offer.moves:
            answers.append(self._answer("play:withdraw", "withdraw", kind="slim" if purchase else "primary"))
        if not claim or offer.draft.steps is not None:
            answers.append(self._cancel())
        if not purchase:
            return self._panel(answers, say("france.note.cannot_pay"))
        if purchase.bill.owed:
            laid = cards_name(bills.cards_of(purchase.steps))
            return self._panel(answers, say("france.note.laid", cards=laid, n=purchase.bill.owed))
        left = self.state.wagons[self.seat] - offer.network.routes[purchase.claim.route].length
        is_last = left <= flow.LAST_WAGONS and self.state.turns_left is None
        warning = say("france.note.last_round", n=left) if is_last else None
        return self._panel(answers, self._risk(purchase), self._completes(purchase), warning=warning)

    def _turned(self, claim: claims.Claim) -> Markup:
        shown, turned = bills.cards_of(claim.laid), claim.turned or ()
        cards = [
            tag("span", art.card_picture(card), class_=classes("card", shown[card] > 0 and "dear"))
            for card in turned
        ]
        return tag(
            "span", cards, class_="turned", role="img", aria_label=self.words(cards_name(counted(turned)))
        )

    def _step(self, step: bills.Step) -> Markup:
        label = self.words(
            "france.answer.trio" if step.is_trio else "france.answer.lay",
            cards=card_name(step.card, step.number),
        )
        worth = step.is_trio and ["=", art.chip(LOCOMOTIVE, 1)]
        return button(
            art.chip(step.card, step.number),
            worth,
            kind="slim step",
            data_action=f"step:{step.move}",
            aria_label=label,
            title=label,
        )

    def _payment(self, purchase: Purchase) -> list[Child]:
        claim, cards = purchase.claim, bills.cards_of(purchase.steps)
        is_tunnel = self.offer.network.routes[claim.route].is_tunnel
        verb = "pay" if claim.turned is not None else "dig" if is_tunnel else "claim"
        label = f"{self.words(f'france.answer.{verb}')} {self.words(cards_name(cards))}"
        confirm = self._answer(
            "confirm", verb, art.chips(cards), kind="primary", aria_label=label, title=label
        )
        return [confirm, self._has_other_ways(claim) and self._answer("step:", "otherwise", kind="slim")]

    def _has_other_ways(self, claim: claims.Claim) -> bool:
        bill, hand = claims.bill_of(self.state, claim), claims.spare_cards(self.state, claim)
        while len(steps := list(bills.steps(bill, hand))) == 1:
            bill, hand = bill.after(steps[0]), bills.without(hand, steps[0])
        return bool(steps)

    def _risk(self, purchase: Purchase) -> Message | None:
        """For a tunnel, the greatest surcharge that the rest of the hand could pay."""
        route = self.offer.network.routes[purchase.claim.route]
        if not route.is_tunnel or purchase.claim.turned is not None:
            return None
        bill = bills.surcharge(route, (*purchase.claim.laid, *purchase.steps), ())
        owed = range(1, claims.TUNNEL_CARDS + 1)
        most = max((n for n in owed if bills.can_pay(bill._replace(owed=n), purchase.spare)), default=0)
        return say("france.note.tunnel" if most else "france.note.tunnel_bare", n=most)

    def _completes(self, purchase: Purchase) -> Message | None:
        state, after = self.state, self.state.copy()
        routes.occupy(after, self.seat, purchase.claim.route)
        new = sorted(set(tickets.completed(after, self.seat)) - set(tickets.completed(state, self.seat)))
        names = [self.offer.network.span(state.game.components.tickets[ticket].ends) for ticket in new]
        return say("france.note.completes", tickets=listing(names)) if names else None
