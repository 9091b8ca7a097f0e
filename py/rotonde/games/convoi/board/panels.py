"""What lies beside the map: the clock, the instruction, the helpers, the trains and the hands."""

import math
from collections.abc import Sequence

from rotonde.games.convoi.board import art, naming, pieces
from rotonde.games.convoi.board.draft import Offer
from rotonde.games.convoi.board.layout import CUBE_PITCH
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    COLOURS,
    FIRST_INSTRUCTION,
    GOODS_NAMES,
    MOVE,
    SIGNAL,
    SWITCH,
    TRAINS,
    TRAINS_PER_COLOUR,
    colour_of,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.markup import Child, Markup, classes, join, tag
from rotonde.ui.svg import Point, disc, path, picture, use
from rotonde.ui.words import Words


def _meter(drawing: Child, label: str, told: str, urgent: bool = False, id: str | None = None) -> Markup:
    return tag(
        "div",
        tag("div", drawing, tag("span", label, class_="caption"), aria_hidden="true"),
        tag("span", told, class_="unseen"),
        class_=classes("meter", urgent and "urgent"),
        title=told,
        id=id,
    )


def _clock(state: ConvoiState) -> Markup:
    total = state.game.time_tokens
    tokens = [
        disc(3.6, "token" if n < state.clock else "no-token", Point(math.sin(a) * 16, -math.cos(a) * 16))
        for n in range(total)
        for a in [math.tau * n / total]
    ]
    return picture(46, 46, disc(22, "clock-face"), tokens, tag("text", state.clock, y=6.5, class_="figure"))


def _pile(state: ConvoiState) -> Markup:
    backs = [tag("rect", x=-16 + d, y=-19 - d, width=29, height=39, rx=3, class_="card-back") for d in (3, 0)]
    return picture(38, 46, backs, tag("text", len(state.pile), x=-1.5, y=7, class_="figure on-card"))


def score(state: ConvoiState, words: Words) -> Markup:
    game, left = state.game, len(state.pile)
    rows = [pieces.port_row(state, port) for port in range(len(game.network.ports))]
    if len(rows) == 1:
        rows = [rows[0][0::2], rows[0][1::2]]
    grid = [
        tag("g", pieces.row_of(row), transform=f"translate(0 {y})")
        for y, row in zip((-9, 9), rows, strict=True)
    ]
    delivered = f"{state.cubes_delivered}/{game.goal}"
    return join(
        _meter(
            _clock(state),
            words("convoi.panel.clock"),
            words("convoi.panel.tokens", n=state.clock),
            state.clock < 3,
            "clock",
        ),
        _meter(
            _pile(state), words("convoi.panel.pile"), words("convoi.panel.left", n=left), left < 2, "pile"
        ),
        _meter(
            picture(len(rows[0]) * CUBE_PITCH, 40, grid),
            words("convoi.panel.port", count=delivered),
            words("convoi.panel.delivered", n=state.cubes_delivered, goal=game.goal),
            id="port",
        ),
        _instruction(state, words),
    )


def _instruction(state: ConvoiState, words: Words) -> Markup:
    signs: list[Child] = []
    if state.revealed:
        card = state.game.components.instructions[state.revealed[-1]]
        deploy = picture(22, 30, disc(10, "deploy-sign"), path("M-5 0H5M0-5V5", "lamp-mark"))
        wild = picture(
            52, 30, use("engine-brown", class_="any-engine"), use("wild", x=-1, y=-1, class_="star")
        )
        colours = range(len(COLOURS)) if state.revealed[-1] == FIRST_INSTRUCTION else card.colours
        signs = [
            [deploy] * (1 if state.revealed[-1] == FIRST_INSTRUCTION else card.deploy),
            map(art.engine_picture, colours),
            [wild] * card.wild,
        ]
    told = words("convoi.log.instruction", card=naming.instruction(state))
    card_face = tag("div", signs, class_="instruction-card", id="instruction")
    return _meter(card_face, words("convoi.panel.instruction"), told)


def supply(offer: Offer, words: Words) -> Markup:
    state = offer.state
    helpers = [_helper(offer, helper, words) for helper in state.game.components.helpers]
    trains = [_train(offer, train, words) for train in range(len(TRAINS))]
    return join(
        tag("div", trains, class_="roster", role="group", aria_label=words("convoi.panel.trains")),
        tag("div", helpers, class_="helpers", role="group", aria_label=words("convoi.panel.helpers")),
    )


def _chip(
    action: str, offered: bool, chosen: bool, kind: str, *children: Child, **attributes: str | None
) -> Markup:
    """A button that is chosen, on offer, or merely ready to explain itself."""
    touch = {"data_action" if offered and not chosen else "data_inspect": action}
    pressed = str(chosen).lower()
    return tag("button", children, type="button", class_=kind, aria_pressed=pressed, **touch, **attributes)


def _helper(offer: Offer, helper: str, words: Words) -> Markup:
    used = helper not in offer.state.helpers
    working = used and offer.state.crossing and helper == "dispatcher"
    name = words.capital(f"convoi.helper.{helper}.short")
    return _chip(
        f"helper:{helper}",
        bool(offer.helper_moves(helper)),
        offer.draft.helper == helper,
        classes("helper", "working" if working else used and "used"),
        art.badge_picture(helper),
        tag("span", name),
        used and tag("span", words("convoi.panel.used"), class_="unseen"),
        title=words(f"convoi.helper.{helper}.power"),
        id=f"helper-{helper}",
    )


def _train(offer: Offer, train: int, words: Words) -> Markup:
    state = offer.state
    told = words.capital(naming.train(state, train))
    return _chip(
        f"train:{TRAINS[train]}",
        pieces.is_choosable(offer, train),
        train == offer.train,
        classes("engine-chip", state.spots[train] == NONE and "in-depot"),
        art.engine_picture(colour_of(train)),
        tag(
            "span",
            train % TRAINS_PER_COLOUR + 1,
            state.cargo[train] != NONE and art.cube_picture(state.cargo[train]),
        ),
        aria_label=told,
        title=told,
        tabindex="-1" if state.spots[train] == NONE else None,
        id=f"chip-{TRAINS[train]}",
    )


def _proposed(offer: Offer) -> tuple[int, ...]:
    """The cards that the selected target would take."""
    draft = offer.draft
    if not offer.playing_cards:
        return ()
    if draft.train != NONE:
        return (
            offer.load_cost()
            if offer.load(draft.train)
            else offer.cost(MOVE)
            if offer.roll(draft.train)
            else ()
        )
    if draft.junction != NONE:
        return offer.cost(SWITCH)
    return offer.cost(SIGNAL) if draft.signal != NONE else ()


def hands(offer: Offer, names: Sequence[str], words: Words) -> Markup:
    """The hand of whoever is to play, and the others beside it: hands are open."""
    state, proposed = offer.state, _proposed(offer)
    cards = [
        _chip(
            f"card:{card}",
            offer.playing_cards,
            card in offer.draft.cards,
            classes("card", f"card-{CARDS[kind]}", card in proposed and "proposed"),
            art.card_picture(kind),
            tag("span", words.capital(CARD_NAMES[kind])),
            id=f"card-{state.active}-{CARDS[kind]}-{card - offer.cards.index(kind)}",
        )
        for card, kind in enumerate(offer.cards)
    ]
    others = [
        tag(
            "li",
            tag("span", names[seat], class_="holder"),
            [
                tag(
                    "span",
                    art.card_picture(kind),
                    count,
                    class_=f"tally card-{CARDS[kind]}",
                    aria_hidden="true",
                )
                for kind, count in enumerate(hand)
            ],
            tag("span", words(naming.cards(hand)), class_="unseen"),
            title=words(naming.cards(hand)),
            id=f"hand-{seat}",
        )
        for step in range(1, len(names))
        for seat in [(state.active + step) % len(names)]
        for hand in [state.hands[seat]]
    ]
    label = words("convoi.panel.hand", seat=names[state.active])
    empty = not cards and tag("p", words("convoi.panel.no_cards"), class_="caption")
    return join(
        tag("div", cards, empty, class_="cards", role="group", aria_label=label),
        tag("ul", others, class_="others"),
    )


def score_sheet(state: ConvoiState, words: Words) -> Markup:
    game = state.game
    delivered = [sum(cubes[goods] for cubes in state.delivered) for goods in range(len(GOODS_NAMES))]
    rows: list[tuple[Child, Child]] = [
        ([art.cube_picture(goods), words.capital(name)], words("convoi.sheet.of", n=delivered[goods], goal=2))
        for goods, name in enumerate(GOODS_NAMES)
    ]
    rows += [
        (
            tag("b", words("convoi.sheet.delivered")),
            tag("b", words("convoi.sheet.of", n=sum(delivered), goal=game.goal)),
        ),
        (words("convoi.sheet.aboard"), sum(cargo != NONE for cargo in state.cargo)),
        (words("convoi.sheet.turns"), len(state.revealed)),
        (words("convoi.sheet.spare"), len(state.pile)),
        (
            words("convoi.sheet.lost"),
            len(game.components.instructions)
            - int(game.options["removed"])
            - len(state.revealed)
            - len(state.pile),
        ),
    ]
    return tag(
        "table",
        [tag("tr", tag("th", name, scope="row"), tag("td", value)) for name, value in rows],
        class_="sheet",
    )
