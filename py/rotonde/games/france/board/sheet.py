"""The final score: the ranking, then each player's tickets."""

from collections.abc import Sequence

from rotonde.games.france.board import panels
from rotonde.games.france.board.selection import SEAT, Offer, Selection
from rotonde.games.france.rules import scoring
from rotonde.games.france.state import FranceState
from rotonde.ui.board import Scene
from rotonde.ui.markup import Markup, tag
from rotonde.ui.widgets import signed, tappable
from rotonde.ui.words import Words


def ranking(tallies: Sequence[scoring.Tally]) -> list[int]:
    return sorted(range(len(tallies)), key=lambda seat: tallies[seat].rank, reverse=True)


def sheet(offer: Offer, scene: Scene[FranceState, Selection], words: Words) -> Markup:
    tallies = scoring.tallies(offer.state)
    order = ranking(tallies)
    first, second = (tallies[seat].rank for seat in order[:2])
    decider = next((n for n, (a, b) in enumerate(zip(first, second, strict=True)) if a != b), 0)
    tie_break = bool(decider) and tag("p", words(f"france.sheet.tie{decider}"), class_="note")
    results = [_result(seat, tallies[seat], scene.mark(seat), scene.names[seat], words) for seat in order]
    tickets = [_tickets(offer, tallies[seat], scene.mark(seat), scene.names[seat], words) for seat in order]
    return tag("div", tie_break, results, tickets, class_="results")


def _result(seat: int, tally: scoring.Tally, mark: Markup, name: str, words: Words) -> Markup:
    bonus = words("france.sheet.bonus", points=signed(tally.bonus))
    parts = words(
        "france.sheet.parts",
        routes=tally.routes,
        tickets=signed(sum(ticket.points for ticket in tally.tickets)),
        path=tally.path.length,
    )
    return tappable(
        SEAT(seat),
        False,
        mark,
        tag(
            "span",
            tag("b", name),
            tag("small", parts, bool(tally.bonus) and tag("mark", bonus)),
        ),
        tag("strong", signed(tally.total, plus=False)),
        class_="result",
    )


def _tickets(offer: Offer, tally: scoring.Tally, mark: Markup, name: str, words: Words) -> Markup:
    heading = tag("h3", mark, words("france.sheet.tickets", name=name))
    tickets = [
        panels.ticket(offer.known, index, words, index == offer.selection.ticket, points=points)
        for index, _, points in tally.tickets
    ]
    return tag("div", heading, tag("div", tickets, class_="tickets"))
