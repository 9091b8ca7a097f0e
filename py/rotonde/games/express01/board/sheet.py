"""The final score, broken down."""

from rotonde.games.express01.board import art
from rotonde.games.express01.board.selection import Offer
from rotonde.games.express01.naming import COMPANY_NAMES
from rotonde.games.express01.rules import capital
from rotonde.ui.kit import score_row, score_table
from rotonde.ui.markup import Markup, tag
from rotonde.ui.words import Words


def sheet(offer: Offer, words: Words) -> Markup:
    """A column for each player, the winner first."""
    state, totals = offer.state, capital.totals(offer.state)
    seats = sorted(range(len(totals)), key=lambda seat: (-totals[seat], -state.portfolios[seat].bit_count()))
    points = [capital.capital(state, seat) for seat in seats]
    shares = [
        score_row(
            [art.emblem(company), words("express01.sheet.shares", company=COMPANY_NAMES[company], n=price)],
            *[capital.holdings(state, seat)[company] * price for seat in seats],
        )
        for company, price in enumerate(state.stations)
        if price
    ]
    head = [(offer.scene.mark(seat), tag("span", offer.names[seat], class_="unseen")) for seat in seats]
    table = score_table(
        score_row(words("express01.sheet.hand"), *[part.hand for part in points]),
        shares,
        score_row(words("express01.sheet.pairs"), *[part.pairs for part in points]),
        score_row(words("express01.sheet.engine"), *[part.engine for part in points]),
        score_row(words("express01.panel.capital"), *[totals[seat] for seat in seats], kind="sum"),
        columns=[None, *head],
    )
    is_tied = totals[seats[0]] == totals[seats[1]]
    return tag("div", table, is_tied and tag("p", words("express01.sheet.tie"), class_="note"))
