"""Score sheets: a deal's, which explains every train, and the match's."""

from collections.abc import Callable
from typing import TypeAlias

from rotonde.games.express import cards
from rotonde.games.express.board import art, describe, trains
from rotonde.games.express.cards import CARDS
from rotonde.games.express.components import Tariff
from rotonde.games.express.pieces import Train
from rotonde.games.express.rules import match, scoring
from rotonde.games.express.state import ExpressState
from rotonde.ui.kit import fold, score_row, score_table
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.widgets import signed
from rotonde.ui.words import Words

#: A seat's face or disc.
_Mark: TypeAlias = Callable[[int], Markup]
_COLUMNS = ("trains", "maintenance", "out", "hand", "deal", "total")


def _row(what: Child, points: int) -> Markup:
    return score_row(what, signed(points, plus=False))


def train_row(train: Train, tariff: Tariff, words: Words) -> Markup:
    name = tag("span", words.capital("express.text.train", train=train.number), ": ", class_="unseen")
    reckoning = tag("small", name, words.capital(describe.reckoning(train, tariff)))
    return _row([trains.picture(train), reckoning], scoring.train_worth(train, tariff).points)


def _cards_row(label: str, held: list[int], points: int, words: Words) -> Child:
    pictures = tag("span", [art.picture(CARDS[card]) for card in held], class_="pictures")
    return bool(held) and _row(
        [pictures, tag("small", label, tag("span", f": {words(cards.names(held))}", class_="unseen"))], points
    )


def _players(state: ExpressState, side: int, mark: _Mark, words: Words) -> Child:
    seats = state.game.teams()[side]
    name = words(match.side_name(state.game, side))
    told = tag("span", name, class_="unseen" if len(seats) > 1 else None)
    return tag("span", map(mark, seats), told, class_="team")


def _side(state: ExpressState, side: int, mark: _Mark, words: Words) -> Markup:
    account, game = scoring.account(state, side), state.game
    held = sorted(card for seat in game.teams()[side] for card in state.hands[seat])
    heading = tag("th", _players(state, side, mark, words), scope="col")
    return tag(
        "tbody",
        tag("tr", heading, tag("td", signed(account.total, plus=False)), class_="heading"),
        [train_row(train, game.tariff, words) for train in state.trains_of(side)],
        _cards_row(words("express.sheet.maintenance"), sorted(state.crews[side]), account.maintenance, words),
        bool(account.going_out) and _row(words("express.sheet.out"), account.going_out),
        _cards_row(words("express.sheet.in_hand"), held, -account.in_hand, words),
    )


def _summary(state: ExpressState, mark: _Mark, words: Words) -> Markup:
    """A line for each side, the leader first: what makes up its deal, and its total for the match."""
    totals, rows = match.totals(state), []
    for side in sorted(range(state.game.sides), key=lambda side: -totals[side]):
        account = scoring.account(state, side)
        parts = (account.trains, account.maintenance, account.going_out, -account.in_hand, account.total)
        total = tag("b", signed(totals[side], plus=False))
        rows.append(
            score_row(_players(state, side, mark, words), *(signed(n, plus=False) for n in parts), total)
        )
    head = [words(f"express.column.{name}") for name in _COLUMNS]
    return score_table(rows, columns=[None, *head], kind="totals")


def _deals(state: ExpressState, mark: _Mark, words: Words) -> Child:
    """The latest few, once there is more than one."""
    deals = range(len(state.scores))[-4:]
    rows = [
        score_row(
            _players(state, side, mark, words), *(signed(state.scores[n][side], plus=False) for n in deals)
        )
        for side in range(state.game.sides)
    ]
    head = [words("express.sheet.deal", n=n + 1) for n in deals]
    return len(deals) > 1 and score_table(rows, columns=[None, *head])


def deal(state: ExpressState, mark: _Mark, words: Words) -> Markup:
    """How the match stands, then the deal that has just ended, train by train and the best side first."""
    sides = sorted(range(state.game.sides), key=lambda side: -state.scores[-1][side])
    title = words("express.sheet.title", n=len(state.scores))
    detail = score_table([_side(state, side, mark, words) for side in sides], kind="detail")
    content = join(_summary(state, mark, words), fold("deal", title, detail, _deals(state, mark, words)))
    return tag("div", content, class_="deal-sheet scrolls", tabindex="0", role="group", aria_label=title)
