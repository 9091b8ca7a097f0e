"""The final score."""

from collections.abc import Sequence

from rotonde.games.railcards.board.selection import Offer
from rotonde.ui.kit import score_row, score_table
from rotonde.ui.markup import Markup, tag
from rotonde.ui.widgets import explained


def sheet(offer: Offer, names: Sequence[str]) -> Markup:
    state = offer.state
    rows = []
    for seat in sorted(range(len(names)), key=state.standing, reverse=True):
        values = sorted((offer.game.cards[card].value for card in state.delivered[seat]), reverse=True)
        score, aboard = state.standing(seat)
        delivered = " + ".join(map(str, values)) or "–"
        rows.append(score_row([offer.mark(seat), " ", names[seat]], delivered, aboard, tag("b", score)))
    columns = [
        offer.text("sheet.player"),
        *(
            tag("span", offer.text(f"sheet.{name}"), **explained(offer.text(f"sheet.{name}_about")))
            for name in ("delivered", "aboard")
        ),
        offer.text("sheet.score"),
    ]
    return score_table(rows, columns=columns)
