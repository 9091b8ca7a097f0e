"""The moves, as they are written. A card is named by its number, and seat 0 is "p1"."""

from functools import lru_cache

from rotonde.core.moves import Move
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.components import Components

ENGINE, TURNED, FROM = "engine", "turned", "from"
MOST_PLAYERS = 4
SEATS = tuple(f"p{seat + 1}" for seat in range(MOST_PLAYERS))

PAY_ENGINE = Move("pay", (ENGINE,))
DECLARE = Move("declare")
DECLINE = Move("decline")
END = Move("end")
RUN = tuple(Move("run", (company,)) for company in COMPANIES)
SWAP = tuple(Move("swap", (seat,)) for seat in SEATS)


class Notation:
    """The moves that depend on the components, made once."""

    def __init__(self, components: Components) -> None:
        deck, cards = components.deck, components.deck.cards
        #: By site, by pile, and by lie.
        self.build = [Move("build", (site.number,)) for site in components.chart.sites]
        self.take = [Move("take", (pile,)) for pile in components.deck.piles]
        self.lay = [Move("lay", (card.number, *way)) for card in cards for way in ((), (TURNED,))]
        #: By card.
        self.bid = [Move("bid", (card.number,)) for card in cards]
        self.pay = [Move("pay", (card.number,)) for card in cards]
        #: For each company, each design of its shares: the set of its copies, and the move that buys one.
        self.buy = [
            [(deck.copies[n], Move("buy", (company, cards[n].number))) for n in deck.designs(shares)]
            for company, shares in zip(COMPANIES, deck.shares, strict=True)
        ]
        #: The same, for each seller.
        self.buy_from = [
            [[(copies, Move("buy", (*move.args, FROM, seat))) for copies, move in buy] for seat in SEATS]
            for buy in self.buy
        ]


notation_of = lru_cache(maxsize=16)(Notation)
