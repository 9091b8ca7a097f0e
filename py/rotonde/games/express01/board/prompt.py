"""The question, and the answers to it, each with what it would cost or bring."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rotonde.core.bits import each
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Move
from rotonde.games.express01.board import art, describe, panels, proposals
from rotonde.games.express01.board.proposals import Plan
from rotonde.games.express01.board.question import question
from rotonde.games.express01.board.selection import (
    BEGIN,
    BUILD,
    BUY,
    COMPANY,
    LIE,
    PURCHASE,
    REST,
    RUNNING,
    SWAPPING,
    Offer,
)
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.notation import DECLARE, DECLINE, END, ENGINE, RUN, SWAP
from rotonde.games.express01.rules import ending, payout, piles
from rotonde.games.express01.state import Express01State
from rotonde.ui import kit
from rotonde.ui.actions import CONFIRM, Action, play
from rotonde.ui.markup import Child, Markup, classes, tag
from rotonde.ui.prompt import Answer, Note, Prompt, cancel
from rotonde.ui.widgets import tappable
from rotonde.ui.words import Words


def prompt(offer: Offer, words: Words) -> Prompt:
    return _Prompter(offer, words).prompt()


def _strip(name: object, *things: Child, is_pile: bool = False) -> Markup:
    """A row to choose from. With an id of its own, each starts unscrolled."""
    return tag("div", things, id=f"strip-{name}", class_=classes("strip scrolls", is_pile and "searched"))


@lru_cache(maxsize=512)
def _lie_name(game: Express01, lie: int, words: Words) -> str:
    return words.capital(describe.lie(game, lie))


def _effect(text: str) -> Markup:
    """What a building would do. Unlike a tip, it stays beside a puzzle's primer."""
    return tag("p", text, class_="note effect")


class _Prompter:
    """A method for each kind of prompt, then the answers and notes of which they are made."""

    def __init__(self, offer: Offer, words: Words) -> None:
        self.offer, self.state, self.selection, self.words = offer, offer.state, offer.selection, words
        self.question = words.capital(question(offer))

    def prompt(self) -> Prompt:
        offer, selection = self.offer, self.selection
        if selection.seat is not None:
            return self._player(selection.seat)
        if "bid" in offer.verbs:
            return self._bid()
        if "pay" in offer.verbs and offer.plan:
            return Prompt(self.question, [self._confirm("pay", offer.plan)])
        if "declare" in offer.verbs:
            return self._declare()
        if "take" in offer.verbs:
            return self._take()
        if offer.site is not None:
            return self._site(offer.site)
        if selection.company is not None:
            return self._buy(selection.company) if selection.action == BUY else self._run(selection.company)
        if selection.card is not None:
            picture = art.card_picture(offer.deck, 2 * selection.card)
            return self._card(picture, describe.card(offer.game, selection.card))
        if selection.engine:
            return self._card(art.engine_picture(), say("express01.why.engine.about"))
        if selection.pile is not None:
            told = describe.pile(offer.game, describe.stack(offer, selection.pile))
            return self._remark(self._sentence(told), self._searched())
        if selection.action == BUILD:
            return self._remark(self._text("building"))
        if selection.action == SWAPPING:
            return self._order()
        return self._turn() if offer.moves else Prompt(self.question)

    def _bid(self) -> Prompt:
        move = self.offer.game.notation.bid[self.offer.bid]
        label = self._text("bid", number=move.args[0])
        bid = Answer(play(move), label, self._text("bidding"), kind="primary", takes_card=True)
        return Prompt(self.question, [bid], [self._tip("goal", n=describe.rounds(self.offer.game))])

    def _turn(self) -> Prompt:
        """One row. The turn's end stays at the right, clear of where "Build" and "Buy" are confirmed."""
        offer, state = self.offer, self.state
        if not any(state.bases):
            return Prompt(self.question, [self._begin(BUILD)], [self._tip("first")])
        verbs = {"": [BUILD, BUY, RUNNING, SWAPPING], "C": [SWAPPING]}.get(state.actions, [BUILD, BUY])
        answers = [self._begin(verb) for verb in verbs if not (verb == SWAPPING and offer.is_finale)]
        if END in offer.moves:
            is_all = bool(state.actions) and not offer.can_spend
            answers.append(self._end("compact primary" if is_all else "compact"))
        other = {"A": BUY, "B": BUILD, "AB": BUY, "BA": BUILD, "C": RUNNING}.get(state.actions)
        is_moot = other not in offer.verbs if other else not offer.can_spend
        tips = [] if is_moot else [self._tip(f"after.{state.actions or 'nothing'}")]
        return Prompt(self.question, answers, tips)

    def _site(self, site: int) -> Prompt:
        offer, state, plan = self.offer, self.state, self.offer.plan
        options = [
            self._option(
                LIE(lie), lie, offer.can_lay(lie), lie == offer.lie, describe.holder(state, lie >> 1)
            )
            for lie in offer.lies
        ]
        strip = _strip(site, options)
        if plan is None:
            held = self._text("whereabouts", where=describe.whereabouts(state, (offer.lie or 0) >> 1))
            return self._remark(held if offer.moves else self.words(describe.standing(state, site)), strip)
        gains = Note(self.words(describe.gains(plan.gains, state.turn)))
        notes: Sequence[Note | Markup] = [*self._cautions(plan)] or [self._building_tip(site, plan)]
        return Prompt(self.question, [self._confirm("build", plan), gains, self._cancel()], notes, strip)

    def _buy(self, company: int) -> Prompt:
        """The button that buys keeps its place and its size from one purchase to the next."""
        offer, state, plan = self.offer, self.state, self.offer.plan
        tabs = self._companies([offer.is_on_sale(n) for n in range(len(COMPANIES))], state.stations, "price")
        strip = _strip(BUY, tabs, [self._source(move) for move in offer.purchases])
        if plan is None:
            return self._remark(self._sentence(describe.company(describe.quote(state, company))), strip)
        confirm = self._confirm("buy" if proposals.seller_of(plan.moves[0]) is None else "force", plan)
        earned = proposals.earnings(plan.after, company)
        coming = self._text("coming" if sum(earned) else "not_coming", n=earned[state.turn], all=sum(earned))
        if offer.is_finale:
            coming = self.words(describe.gains(plan.gains, state.turn))
        cautions = self._cautions(plan)
        if state.actions.endswith("B") and END in offer.moves:
            notes = cautions or [Note(coming, is_tip=True)]
            return Prompt(self.question, [confirm, self._end("compact"), self._cancel()], notes, strip)
        is_new = len(offer.purchases) > 1 and not (offer.is_puzzle or state.portfolios[state.turn])
        notes = cautions or [self._tip("sources")] * is_new
        return Prompt(self.question, [confirm, Note(coming), self._cancel()], notes, strip)

    def _run(self, company: int) -> Prompt:
        offer, state = self.offer, self.state
        bonuses = [payout.best_route(state, n).bonus if state.stations[n] else 0 for n in range(len(RUN))]
        strip = _strip(RUNNING, self._companies([move in offer.moves for move in RUN], bonuses, "bonus"))
        if offer.plan is None:
            return self._remark(self._sentence(describe.company(describe.quote(state, company))), strip)
        run = Answer(CONFIRM, self._text("run"), kind="primary confirm")
        earned = Note(self.words.capital(describe.earnings(proposals.earnings(state, company), offer.viewer)))
        note = self._tip("reach", n=sum(payout.shareholdings(state, company)))
        may_declare = not offer.is_puzzle and state.engine != state.turn
        if may_declare and payout.engine_would_earn(state, company):
            note = self._note("may_declare", seat=SEAT_NAMES[state.engine or 0])
        return Prompt(self.question, [run, earned, self._cancel()], [note], strip)

    def _declare(self) -> Prompt:
        def answer(move: Move) -> Answer:
            earned = proposals.earnings(self.state, self.state.running or 0, with_engine=move == DECLARE)
            detail = self._text("you_get" if move == DECLARE else "you_keep", n=earned[self.state.active])
            return Answer(play(move), self._text(move.verb), detail, takes_card=move == DECLARE)

        notes = self._looked_at() or [self._tip("declaring")]
        return Prompt(self.question, [answer(DECLARE), answer(DECLINE)], notes)

    def _take(self) -> Prompt:
        offer, state, pile = self.offer, self.state, self.selection.pile
        if pile is not None and state.piles[pile]:
            card, move = offer.game.card_names[state.piles[pile][-1]], offer.game.notation.take[pile]
            after = state.copy()
            after.play(move)
            take = Answer(play(move), self._text("take", card=card), kind="primary")
            return Prompt(self.question, [take, self._cancel()], self._end_warning(after))
        answers, n = [], state.owed.count(state.active)
        if proposals.safe_pile(state):
            answers.append(Answer(REST, self._text("rest", n=n), self._text("tallest", n=n), kind="primary"))
        if DECLINE in offer.moves:
            answers.append(Answer(play(DECLINE), self._text("leave")))
        tip = Note(self._text("taking"), is_tip=bool(answers))
        return Prompt(self.question, answers, self._looked_at() or [tip])

    def _order(self) -> Prompt:
        note = self._tip("swapping_alone" if self.offer.is_puzzle else "swapping")
        return Prompt(self.question, [*self._swaps(self.state.order), self._cancel()], [note])

    def _player(self, seat: int) -> Prompt:
        cards = _strip(f"seat-{seat}", self._cards(each(self.state.hands[seat])))
        told = self._sentence(describe.player(describe.fortune(self.offer, seat)))
        if swaps := self._swaps([seat]):
            return Prompt(self.question, [*swaps, self._cancel()], [Note(told)], cards)
        return self._remark(told, cards)

    def _card(self, picture: Markup, about: Message) -> Prompt:
        shown = [] if self.selection.pile is not None else [kit.still_card(picture, kind="large")]
        return Prompt(
            self.question, [*shown, Note(self.words(about)), self._cancel()], above=self._searched()
        )

    def _searched(self) -> Markup | None:
        """The cards of the pile that is being looked at, from the top down."""
        pile = self.selection.pile
        if pile is None:
            return None
        return _strip(f"pile-{pile}", self._cards(reversed(self.state.piles[pile])), is_pile=True)

    def _looked_at(self) -> list[Note]:
        card = self.selection.card
        return [] if card is None else [Note(self.words(describe.card(self.offer.game, card)))]

    def _remark(self, text: str, above: Markup | None = None) -> Prompt:
        """A sentence about what was tapped, in the row of answers."""
        return Prompt(self.question, [Note(text), self._cancel()], above=above)

    def _sentence(self, message: Message) -> str:
        return f"{self.words.capital(message)}."

    def _text(self, key: str, /, **args: Argument) -> str:
        return self.words.capital(say(f"express01.answer.{key}", **args))

    def _note(self, key: str, /, **args: Argument) -> Note:
        return Note(self._text(key, **args))

    def _tip(self, key: str, /, **args: Argument) -> Note:
        return Note(self._text(key, **args), is_tip=True)

    def _begin(self, verb: str) -> Answer:
        is_open = verb in self.offer.verbs
        kind = classes("compact", not is_open and "barred")
        return Answer(BEGIN(verb), self._text(f"begin.{verb}"), kind=kind, is_offered=is_open)

    def _cancel(self) -> Answer:
        """On the viewer's turn it is on offer, so that the keyboard's focus can land on it."""
        return cancel(self.words)._replace(is_offered=bool(self.offer.moves))

    def _confirm(self, verb: str, plan: Plan) -> Answer:
        payment = plan.payment
        key = "free" if not payment else "paying_engine" if payment == [ENGINE] else "paying"
        cost = self._text(key, n=len(payment))
        return Answer(CONFIRM, self._text(verb), cost, kind="primary confirm", takes_card=True)

    def _end(self, kind: str) -> Answer:
        """Passing has no key, so that a slip cannot cost a whole turn."""
        if not self.state.actions:
            return Answer(play(END), self._text("pass"), self._text("passing"), kind=kind)
        wasted = self.state.second_link and BUILD in self.offer.verbs and self._text("wasted")
        return Answer(
            play(END), self._text("end"), wasted, kind=kind, key="E", description=self._text("key", key="E")
        )

    def _swaps(self, seats: Iterable[int]) -> list[Answer]:
        return [
            Answer(
                play(SWAP[seat]),
                self._text("swap", seat=SEAT_NAMES[seat]),
                self._text("place", place=describe.ordinal(self.state, seat)),
                kind="compact",
            )
            for seat in seats
            if SWAP[seat] in self.offer.moves
        ]

    def _cards(self, cards: Iterable[int]) -> list[Markup]:
        """One that the viewer could lay or buy can be dragged there."""
        offer = self.offer
        return [
            panels.card_button(
                offer.game,
                card,
                self.words,
                is_offered=bool(offer.state.stock >> card & 1)
                and bool(offer.purchase_of(card) or offer.sites_for(card)),
                is_chosen=card == self.selection.card,
            )
            for card in cards
        ]

    def _source(self, move: Move) -> Markup:
        card, seller = proposals.bought_card(self.offer.deck, move), proposals.seller_of(move)
        holder = describe.holder(self.state, card) if seller is None else seller
        return self._option(PURCHASE(move), 2 * card, True, move == self.offer.purchase, holder)

    def _option(self, action: Action, lie: int, is_open: bool, is_chosen: bool, holder: int | None) -> Markup:
        game = self.offer.game
        where = describe.whereabouts(self.state, lie >> 1)
        if holder is not None:
            where = describe.tell("with_seat", seat=SEAT_NAMES[holder])
        return kit.card(
            action,
            is_open,
            art.card_picture(game.deck, lie),
            holder is not None and self.offer.scene.mark(holder),
            name=f"{_lie_name(game, lie, self.words)}, {self.words(where)}",
            look=kit.Look(chosen=is_chosen, barred=not is_open),
            kind="",
            data_drags=True,
        )

    def _companies(self, is_open: Sequence[bool], figures: Sequence[int], key: str) -> list[Markup]:
        return [
            tappable(
                COMPANY(company),
                is_open[company],
                art.emblem(company),
                tag("small", self._text(key, n=figure) if self.state.stations[company] else "–"),
                is_pressed=company == self.selection.company,
                class_=classes("tab", not is_open[company] and "barred"),
                aria_label=f"{self.words(COMPANY_NAMES[company])}, {self._text(key, n=figure)}",
            )
            for company, figure in enumerate(figures)
        ]

    def _building_tip(self, site: int, plan: Plan) -> Note | Markup:
        """The most useful that applies. In a puzzle's last turn, no train follows."""
        offer, state = self.offer, self.state
        if causes := describe.causes(state, plan.after):
            return _effect(self._sentence(causes))
        if not offer.is_finale and (better := proposals.better_train(state, plan.after)):
            company, old, new = better
            return _effect(self._text("better_route", company=COMPANY_NAMES[company], old=old, n=new))
        lies = [lie for lie in (self.selection.lie, state.laid[site]) if lie is not None and lie != BASE]
        if any(offer.deck.faces[lie].tower is not None for lie in lies):
            return self._tip("tower")
        return self._tip("choosing" if plan.payment else "choosing_free")

    def _end_warning(self, after: Express01State) -> list[Note]:
        """For a move that makes this round the last, or that empties a pile."""
        if self.offer.is_puzzle:
            return []
        state = self.state
        if ending.condition_met(after) and not (state.last_round or ending.condition_met(state)):
            return [Note(warning=self._text("ends"))]
        if (n := piles.exhausted(after)) > piles.exhausted(state):
            return [Note(warning=self._text("empties", n=n, most=state.game.limits.piles))]
        return []

    def _cautions(self, plan: Plan) -> list[Note]:
        """All that a payment gives up. The Black Engine is not given again in a puzzle or at the end."""
        notes = self._end_warning(plan.after)
        if self.state.second_link and plan.payment:
            notes.append(Note(warning=self._text("forfeits")))
        is_last = self.offer.is_puzzle or self.state.last_round or ending.condition_met(plan.after)
        if ENGINE in plan.payment and not (is_last or notes):
            notes.append(self._tip("engine_returns"))
        return notes
