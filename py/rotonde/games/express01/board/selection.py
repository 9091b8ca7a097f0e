"""What the player has half chosen, what follows from it, and the kinds of action."""

from functools import cached_property
from typing import NamedTuple

from rotonde.core.bits import each
from rotonde.core.moves import Move
from rotonde.games.express01.board import proposals
from rotonde.games.express01.board.proposals import Plan
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.notation import ENGINE, RUN
from rotonde.games.express01.rules import building
from rotonde.games.express01.state import Express01State
from rotonde.ui.actions import Action, Kind
from rotonde.ui.board import Scene

BUILD, BUY, RUNNING, SWAPPING = "build", "buy", "run", "swap"

#: The actions. A site goes by its number, a card by its id or as `ENGINE`, and a pile by its name.
SITE, CARD, PILE = (Kind(name, str) for name in ("site", "card", "pile"))
LIE, SEAT = Kind("lie", int), Kind("seat", int)
COMPANY = Kind[int]("company", COMPANIES.index, COMPANIES.__getitem__)
PURCHASE = Kind("purchase", Move.parse)
#: To begin one of the turn's actions, by its verb.
BEGIN = Kind("begin", str)
#: To take the rest of a payout from the tallest piles; to ask how the game ends; to drop a card on its site.
REST, GOAL, DROP = Action("rest"), Action("goal"), Action("drop")


class Selection(NamedTuple):
    #: The kind of action that is being prepared, by its verb.
    action: str = ""
    site: int | None = None
    lie: int | None = None
    company: int | None = None
    purchase: Move | None = None
    #: The cards that the player would rather pay with, by their words in a move.
    paying: tuple[str, ...] = ()
    #: What is being looked at.
    card: int | None = None
    engine: bool = False
    pile: int | None = None
    seat: int | None = None
    #: The payouts, as `Offer.payout` names them, in which the rest comes from the tallest piles.
    trusted: tuple[tuple[int, ...], ...] = ()
    #: Whether the company's shares stay on offer after the purchase that is being played.
    stays: bool = False

    def cleared(self) -> "Selection":
        return Selection(trusted=self.trusted)

    def after_move(self) -> "Selection":
        return self.cleared()._replace(action=BUY, company=self.company) if self.stays else self.cleared()


class Offer:
    """A position as one seat sees it, with that seat's moves and its selection."""

    def __init__(self, scene: Scene[Express01State, Selection]) -> None:
        state, moves, selection = scene.state, scene.moves, scene.selection or Selection()
        self.scene, self.state, self.selection = scene, state, selection
        self.view, self.viewer, self.names = scene.view, scene.viewer, scene.names
        self.game, self.deck, self.chart = state.game, state.game.deck, state.game.chart
        self.moves, self.verbs = moves, {move.verb for move in moves}
        self.is_puzzle = scene.puzzle is not None
        #: In a puzzle's last turn, no payout follows a purchase or a swap, and no card taken is spent.
        self.is_finale = scene.puzzle is not None and scene.puzzle.turns <= 1
        #: The site that is being looked at. A stored game may have stopped half-way through an action.
        self.site = state.site if moves and state.site is not None else selection.site

    @property
    def payout(self) -> tuple[int, ...]:
        """A key for the viewer's part in this turn's payout."""
        return self.state.round, self.state.turn, self.state.active

    @property
    def can_spend(self) -> bool:
        return BUILD in self.verbs or BUY in self.verbs

    @cached_property
    def tender(self) -> tuple[str, ...]:
        """The card that the viewer has picked from their own hand, as a payment would name it."""
        card, state = self.selection.card, self.state
        if self.can_spend and self.selection.engine:
            return (ENGINE,)
        is_held = card is not None and self.can_spend and state.hands[state.turn] >> card & 1
        return (self.deck.cards[card or 0].number,) if is_held else ()

    @cached_property
    def build_sites(self) -> list[int]:
        return [self.chart.index[move.args[0]] for move in self.moves if move.verb == BUILD]

    def sites_for(self, card: int) -> list[int]:
        """Where the viewer can lay a card."""
        wanted = self.deck.copies[card] & building.affordable(self.state)
        return [site for site in self.build_sites if self.state.fits[site] & wanted]

    @cached_property
    def sought_sites(self) -> list[int]:
        """Where the chosen card can be laid or, while others play, where it fits."""
        card = self.selection.card
        if card is None or self.state.is_bidding:
            return []
        if self.moves:
            return self.sites_for(card)
        return [site for site, fits in enumerate(self.state.fits) if fits >> card & 1]

    @cached_property
    def open_sites(self) -> list[int]:
        """Where the viewer can build: with the chosen card, if there is one, as track or as money."""
        return self.build_sites if self.selection.card is None or self.tender else self.sought_sites

    def purchase_of(self, card: int | None) -> Move | None:
        """The move that buys this very card as a share, if it is allowed."""
        if card is None or (company := self.deck.cards[card].share) is None:
            return None
        move = Move(BUY, (COMPANIES[company], self.deck.cards[card].number))
        return move if move in self.moves else None

    def takes_card(self, company: int) -> bool:
        """Whether the chosen card could pay for one of a company's shares, or be bought as one."""
        if self.tender:
            return self.is_on_sale(company)
        move = self.purchase_of(self.selection.card)
        return move is not None and move.args[0] == COMPANIES[company]

    @cached_property
    def layable(self) -> set[Move]:
        """The viewer's moves once the site is chosen."""
        if self.site is None or self.state.bill is not None:
            return set()
        if "lay" in self.verbs or self.game.notation.build[self.site] in self.moves:
            return set(building.lay_moves(self.state, self.site))
        return set()

    def can_lay(self, lie: int) -> bool:
        return self.game.notation.lay[lie] in self.layable

    @cached_property
    def lies(self) -> list[int]:
        """What fits the site, the most promising first. Cards that look alike are listed once."""
        if self.site is None:
            return []
        ranked = proposals.ranked_lies(self.state, self.site)
        looks: dict[object, int] = {}
        for lie in sorted(ranked, key=lambda lie: not self.can_lay(lie)):
            look = proposals.look(self.deck, lie)
            if look not in looks or lie == self.selection.lie:
                looks[look] = lie
        return list(looks.values())

    @cached_property
    def lie(self) -> int | None:
        if self.state.bill is not None and self.moves and self.site is not None:
            return 2 * self.state.bill.card + self.state.bill.turned
        return self.selection.lie if self.selection.lie in self.lies else next(iter(self.lies), None)

    def lie_of(self, card: int, site: int) -> int | None:
        lies = proposals.ranked_lies(self.state, site)
        return next((lie for lie in lies if self.deck.copies[card] >> (lie >> 1) & 1), None)

    def is_on_sale(self, company: int) -> bool:
        return any(move.verb == BUY and move.args[0] == COMPANIES[company] for move in self.moves)

    @cached_property
    def purchases(self) -> list[Move]:
        company = self.selection.company
        if self.selection.action != BUY or company is None:
            return []
        wanted = proposals.soon_layable(self.state) if self.is_puzzle else 0
        return proposals.purchases(self.state, self.moves, company, self.selection.purchase, wanted)

    @property
    def purchase(self) -> Move | None:
        chosen = self.selection.purchase
        return chosen if chosen in self.purchases else next(iter(self.purchases), None)

    @property
    def bid(self) -> int:
        """The highest card, unless another is chosen."""
        hand = list(each(self.state.hands[self.state.active]))
        chosen = self.selection.card
        return chosen if chosen in hand else max(hand, key=lambda card: self.deck.cards[card].number)

    @cached_property
    def plan(self) -> Plan | None:
        """The building, the purchase or the payout that one more click would bring."""
        state, selection, notation = self.state, self.selection, self.game.notation
        if "pay" in self.verbs:
            return proposals.paid_for(state, [], selection.paying)
        if self.site is not None and self.lie is not None and self.can_lay(self.lie):
            choice = [notation.build[self.site]] if state.site is None else []
            return proposals.paid_for(state, [*choice, notation.lay[self.lie]], selection.paying)
        if self.purchase is not None:
            return proposals.paid_for(state, [self.purchase], selection.paying)
        if (
            selection.action == RUNNING
            and selection.company is not None
            and RUN[selection.company] in self.moves
        ):
            return Plan([RUN[selection.company]], state, proposals.earnings(state, selection.company))
        return None
