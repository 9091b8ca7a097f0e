"""The answers to the question: what can be chosen, what it would bring, and the button that does it."""

from collections.abc import Iterable, Sequence

from rotonde.core.bits import each
from rotonde.core.messages import Argument, Message
from rotonde.core.moves import Move
from rotonde.games.express01.board import art, faces, naming, panels, proposals
from rotonde.games.express01.board.controls import gains, pressed, tappable
from rotonde.games.express01.board.draft import BUILD, BUY, RUNNING, SWAPPING, Offer
from rotonde.games.express01.board.proposals import Plan
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.notation import DECLARE, DECLINE, END, ENGINE, RUN, SWAP
from rotonde.games.express01.rules import ending, payout, piles
from rotonde.ui.markup import NOTHING, Child, Markup, classes, join, tag
from rotonde.ui.widgets import button, icon, seat_mark
from rotonde.ui.words import Words


class Choices:
    def __init__(self, offer: Offer, names: Sequence[str], words: Words) -> None:
        self.offer, self.state, self.draft = offer, offer.state, offer.draft
        self.names, self.words = names, words

    def draw(self) -> Markup:
        offer, draft = self.offer, self.draft
        if draft.seat is not None:
            return self._player(draft.seat)
        if "bid" in offer.verbs:
            return self._bid()
        if "pay" in offer.verbs and offer.plan:
            return self._row(self._confirm("pay", offer.plan))
        if "declare" in offer.verbs:
            return self._declare()
        if "take" in offer.verbs:
            return self._take()
        if offer.site is not None:
            return self._site()
        if draft.company is not None:
            return self._buy(draft.company) if draft.action == BUY else self._run(draft.company)
        if draft.pile is not None:
            cards = self._cards(reversed(self.state.piles[draft.pile]))
            return join(cards, self._aside(naming.pile(offer, draft.pile)))
        if draft.card is not None:
            return self._card(draft.card)
        if draft.action == BUILD:
            return self._aside(self._say("building"))
        if draft.action == SWAPPING or (self.state.actions == "C" and offer.moves):
            return self._order()
        return self._turn() if offer.moves else NOTHING

    # The parts that the answers are made of.

    def _say(self, key: str, /, **args: Argument) -> Message:
        return Message(f"express01.answer.{key}", args)

    def _text(self, key: str, /, **args: Argument) -> str:
        return self.words.capital(self._say(key, **args))

    def _row(self, *children: Child) -> Markup:
        return tag("div", children, class_="answers")

    def _note(self, key: str, kind: str = "", /, **args: Argument) -> Markup:
        return tag("p", self._text(key, **args), class_=classes("note", kind))

    def _button(
        self, action: str, text: Child, small: Child = None, kind: str = "", key: str | None = None
    ) -> Markup:
        label = tag("span", text, bool(small) and tag("small", small))
        title = key and self._text("key", key=key)
        return button(label, kind=kind, data_action=action, aria_keyshortcuts=key, title=title)

    def _end(self, kind: str = "") -> Markup:
        """To pass has no key, lest a slip cost a whole turn."""
        if not self.state.actions:
            return self._button(f"play:{END}", self._text("pass"), self._text("passing"))
        wasted = self.state.second_link and BUILD in self.offer.verbs and self._text("wasted")
        return self._button(f"play:{END}", self._text("end"), wasted, kind, "E")

    def _cancel(self) -> Markup:
        label = self._text("cancel")
        return tappable(
            "cancel",
            bool(self.offer.moves),
            icon("close"),
            class_="button round",
            aria_label=label,
            title=label,
            aria_keyshortcuts="Escape",
        )

    def _aside(self, remark: Message, *more: Child) -> Markup:
        return self._row(tag("p", self.words.capital(remark), class_="note"), more, self._cancel())

    def _cards(self, cards: Iterable[int]) -> Markup:
        buttons = [panels.card_button(self.offer.game, card, False, "", self.words) for card in cards]
        return tag("div", buttons, class_="strip")

    def _confirm(self, verb: str, plan: Plan) -> Markup:
        payment = plan.payment
        if len(payment) != 1:
            cost = self._text("paying_many", n=len(payment)) if payment else self._text("free")
        else:
            cost = self._text("paying_engine" if ENGINE in payment else "paying", number=payment[0])
        return self._button("confirm", self._text(verb), cost, "primary")

    def _gains(self, caption: str, amounts: Sequence[int]) -> Markup:
        return gains(self._text(caption), amounts, self.names)

    def _warning(self, plan: Plan) -> Child:
        """The end must never come nearer by surprise."""
        if self.offer.is_puzzle:
            return None
        state, after = self.state, plan.after
        if ending.condition_met(after) and not (state.last_round or ending.condition_met(state)):
            return self._note("ends", "costly")
        n = piles.exhausted(after)
        return n > piles.exhausted(state) and self._note(
            "empties", "costly", n=n, most=state.game.limits.piles
        )

    def _cautions(self, plan: Plan) -> list[Child]:
        """All that a payment gives up. The Black Engine is not given again in a puzzle or at the end."""
        is_last = self.offer.is_puzzle or self.state.last_round or ending.condition_met(plan.after)
        notes = [
            self._warning(plan),
            self.state.second_link and bool(plan.payment) and self._note("forfeits", "costly"),
            ENGINE in plan.payment and not is_last and self._note("engine_returns"),
        ]
        return [note for note in notes if note]

    def _tower(self, *lies: int | None) -> Child:
        deck = self.offer.deck
        shown = any(lie is not None and lie != BASE and deck.faces[lie].tower is not None for lie in lies)
        return shown and self._note("tower")

    def _option(self, action: str, lie: int, is_open: bool, is_chosen: bool, holder: int | None) -> Markup:
        game = self.offer.game
        where = naming.whereabouts(self.state, lie >> 1)
        if holder is not None:
            where = naming.tell("with_seat", seat=SEAT_NAMES[holder])
        label = f"{self.words.capital(naming.lie(game, lie))}, {self.words(where)}"
        return tappable(
            action,
            is_open,
            faces.card_picture(game.deck, lie),
            holder is not None and seat_mark(holder),
            class_=classes("card", is_chosen and "proposed", not is_open and "barred"),
            aria_label=label,
            title=label,
            aria_pressed=pressed(is_chosen),
        )

    def _companies(self, is_open: Sequence[bool], figures: Sequence[int], key: str) -> list[Markup]:
        return [
            tappable(
                f"company:{colour}",
                is_open[company],
                art.emblem(company),
                tag("small", self._text(key, n=figures[company]) if self.state.stations[company] else "–"),
                class_=classes("tab", not is_open[company] and "barred"),
                aria_label=f"{self.words(COMPANY_NAMES[company])}, {self._text(key, n=figures[company])}",
                aria_pressed=pressed(company == self.draft.company),
            )
            for company, colour in enumerate(COMPANIES)
        ]

    # The answers.

    def _bid(self) -> Markup:
        move = self.offer.game.notation.bid[self.offer.bid]
        bid = self._button(f"play:{move}", self._text("bid", number=move.args[0]), kind="primary")
        goal = tag("p", self.words(naming.goal(self.offer.game)), class_="note goal")
        return join(self._row(bid), goal, self._note("bidding"))

    def _turn(self) -> Markup:
        offer, state = self.offer, self.state
        actions = [
            tappable(
                f"begin:{verb}",
                verb in offer.verbs,
                self._text(f"begin.{verb}"),
                class_=classes("button", verb not in offer.verbs and "barred"),
            )
            for verb in (BUILD, BUY, RUNNING, SWAPPING)
            if (not state.actions or verb in (BUILD, BUY)) and not (verb == SWAPPING and offer.is_finale)
        ]
        if not any(state.bases):
            return join(self._row(actions[0]), self._note("first"))
        is_moot = (state.actions == "A" and BUY not in offer.verbs) or (
            state.actions == "B" and BUILD not in offer.verbs
        )
        note = not is_moot and self._note(f"after.{state.actions or 'nothing'}")
        return join(self._row(actions, END in offer.moves and self._end()), note)

    def _site(self) -> Markup:
        offer, state, plan = self.offer, self.state, self.offer.plan
        options = [
            self._option(
                f"lie:{lie}", lie, offer.can_lay(lie), lie == offer.lie, naming.holder(state, lie >> 1)
            )
            for lie in offer.lies
        ]
        # With an id of its own, each site's strip starts unscrolled.
        strip = tag("div", options, id=f"strip-{offer.site}", class_="strip")
        tower = self._tower(self.draft.lie, state.laid[offer.site or 0])
        if plan is None:
            return join(strip, self._aside(naming.whereabouts(state, (offer.lie or 0) >> 1)), tower)
        row = self._row(self._confirm("build", plan), self._gains("capital", plan.gains), self._cancel())
        advice = self._note("choosing" if plan.payment else "choosing_free")
        cautions = self._cautions(plan)
        return join(strip, row, cautions, tower or (not cautions and advice))

    def _buy(self, company: int) -> Markup:
        offer, plan = self.offer, self.offer.plan
        on_sale = {move.args[0] for move in offer.moves if move.verb == BUY}
        tabs = self._companies([colour in on_sale for colour in COMPANIES], self.state.stations, "price")
        strip = tag("div", tabs, [self._source(move) for move in offer.purchases], class_="strip")
        if plan is None:
            return join(strip, self._aside(naming.company(self.state, company)))
        verb = "buy" if proposals.seller_of(plan.moves[0]) is None else "force"
        end = self.state.actions.endswith("B") and END in offer.moves and self._end()
        coming = not offer.is_finale and self._gains("coming", proposals.earnings(plan.after, company))
        row = self._row(self._confirm(verb, plan), end or coming, self._cancel())
        return join(strip, row, self._cautions(plan) or (end and coming))

    def _source(self, move: Move) -> Markup:
        card, seller = proposals.bought_card(self.offer.deck, move), proposals.seller_of(move)
        holder = naming.holder(self.state, card) if seller is None else seller
        return self._option(f"purchase:{move}", 2 * card, True, move == self.offer.purchase, holder)

    def _run(self, company: int) -> Markup:
        state, moves = self.state, self.offer.moves
        bonuses = [payout.best_route(state, n).bonus if state.stations[n] else 0 for n in range(len(RUN))]
        tabs = self._companies([move in moves for move in RUN], bonuses, "bonus")
        run = self.offer.plan and self._button("confirm", self._text("run"), kind="primary")
        row = self._row(run, self._gains("cards", proposals.earnings(state, company)), self._cancel())
        note = self._note("reach", n=sum(payout.shareholdings(state, company)))
        may_declare = not self.offer.is_puzzle or state.engine == state.turn
        if state.engine is not None and may_declare and payout.engine_would_earn(state, company):
            note = self._note("may_declare", seat=SEAT_NAMES[state.engine])
        return join(tag("div", tabs, class_="strip"), row, note)

    def _declare(self) -> Markup:
        def answer(move: Move) -> Markup:
            earned = proposals.earnings(self.state, self.state.running or 0, with_engine=move == DECLARE)
            return self._row(
                self._button(f"play:{move}", self._text(move.verb)), self._gains("cards", earned)
            )

        return join(answer(DECLARE), answer(DECLINE), self._note("declaring"))

    def _take(self) -> Markup:
        offer, state, pile = self.offer, self.state, self.draft.pile
        if pile is not None and state.piles[pile]:
            card = offer.game.card_names[state.piles[pile][-1]]
            move = offer.game.notation.take[pile]
            after = state.copy()
            after.play(move)
            take = self._button(f"play:{move}", self._text("take", card=card), kind="primary")
            return join(self._row(take, self._cancel()), self._warning(Plan([move], after, [])))
        n = state.owed.count(state.active)
        rest = proposals.safe_pile(state) and self._button(
            "rest", self._text("rest", n=n), self._text("tallest", n=n), "primary"
        )
        leave = DECLINE in offer.moves and self._button(f"play:{DECLINE}", self._text("leave"))
        owed = [state.owed.count(seat) for seat in range(offer.game.players)]
        return join(self._row(rest, leave), self._gains("owed", owed), self._note("taking"))

    def _order(self) -> Markup:
        swaps = [self._swap(seat) for seat in self.state.order if SWAP[seat] in self.offer.moves]
        note = self._note("swapping_alone" if self.offer.is_puzzle else "swapping")
        if self.draft.action:
            return join(self._row(swaps, self._cancel()), note)
        end = self._row(self._end("primary"))
        return end if self.offer.is_finale else join(end, self._row(swaps), note)

    def _swap(self, seat: int) -> Markup:
        text = self._text("swap", seat=SEAT_NAMES[seat])
        place = self._text("place", place=naming.ordinal(self.state, seat))
        return self._button(f"play:{SWAP[seat]}", text, place)

    def _player(self, seat: int) -> Markup:
        offer = self.offer
        about = naming.player(offer, seat, self.names[seat])
        swap = SWAP[seat] in offer.moves and self._swap(seat)
        return join(self._cards(each(self.state.hands[seat])), self._aside(about, swap))

    def _card(self, card: int) -> Markup:
        offer = self.offer
        upgrades = offer.deck.cards[card].upgrades
        fits = any(fits >> card & 1 for fits in self.state.fits)
        return join(
            self._row(
                tag("span", faces.card_picture(offer.deck, 2 * card), class_="card large"),
                tag("p", self.words.capital(naming.lie(offer.game, 2 * card)), class_="note"),
                self._cancel(),
            ),
            bool(upgrades) and self._note("upgrades", numbers=", ".join(upgrades)),
            self._tower(2 * card),
            not fits and self._note("fits_nowhere"),
        )
