"""For a figure: the hand, the share prices, each player's shares, and the piles."""

from rotonde.core.bits import each
from rotonde.core.reading import Json
from rotonde.games.express01.board import art
from rotonde.games.express01.board.layout import centre
from rotonde.games.express01.board.selection import Offer
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES
from rotonde.games.express01.rules import capital
from rotonde.ui.exhibit import Exhibit, Item, Row, beside, counted, hand_label, pictured, written
from rotonde.ui.widgets import signed
from rotonde.ui.words import Words

_INTERFACE = frozenset({"site"})


def exhibit(offer: Offer, words: Words) -> Exhibit:
    state, deck, puzzle = offer.state, offer.deck, offer.scene.puzzle
    seat = state.turn if offer.viewer is None else offer.viewer
    hand = [art.engine_picture()] * (state.engine == seat)
    hand += [art.card_picture(deck, 2 * card, state.is_bidding) for card in each(state.hands[seat])]
    prices = [_by_company(company, price) for company, price in enumerate(state.stations) if price]
    rows = [
        Row(hand_label(seat, offer.viewer, words), [pictured(card, 72) for card in hand], seat),
        Row(words("express01.panel.price"), prices),
        *(_owned(offer, player, words) for player in range(offer.game.players) if not state.is_bidding),
        Row(words("express01.panel.piles"), _piles(offer) if "take" in offer.verbs else []),
        *(_lead(puzzle.coming, words) if puzzle else ()),
    ]
    sites = offer.chart.sites
    built = [sites[site] for site, lie in enumerate(state.laid) if lie != BASE]
    around = [centre(sites[other]) for site in built for other in site.neighbours if other is not None]
    key = [(pictured(art.emblem(company), 24), words(name)) for company, name in enumerate(COMPANY_NAMES)]
    return Exhibit(rows, _INTERFACE, context=[*map(centre, built), *around], key=key)


def _by_company(company: int, figure: str | int) -> Item:
    return beside(pictured(art.emblem(company), 24), written(figure))


def _owned(offer: Offer, seat: int, words: Words) -> Row:
    """Its shares, and its capital. A hand that is hidden counts by its size."""
    points, cards = capital.capital(offer.state, seat), len(offer.view["seats"][seat]["hand"])
    held = [_by_company(c, f"×{n}") for c, n in enumerate(capital.holdings(offer.state, seat)) if n]
    label = words("express01.figure.owned", seat=SEAT_NAMES[seat], n=sum(points) - points.hand + cards)
    return Row(label, held or [written(words("express01.figure.no_shares"), 15)], seat)


def _piles(offer: Offer) -> list[Item]:
    tops = [
        (art.card_picture(offer.deck, 2 * cards[-1]) if cards else art.back_picture(int(name[-1])), size)
        for name, cards in zip(offer.deck.piles, offer.state.piles, strict=True)
        if (size := len(offer.view["piles"][name]))
    ]
    return [counted(pictured(top, 60), size) for top, size in tops]


def _lead(coming: Json, words: Words) -> list[Row]:
    first = coming.get("first_lead")
    return [] if first is None else [Row(words("express01.puzzle.first_lead"), [written(signed(first))])]
