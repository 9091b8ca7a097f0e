"""For a figure: the hand, the clock, the instruction and the helpers, and what comes in a puzzle."""

from rotonde.core.reading import Json
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import art, panels
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.selection import Offer
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    COLOUR_NAMES,
    COLOURS,
    FIRST_INSTRUCTION,
    GOODS_NAMES,
    colour_of,
)
from rotonde.games.convoi.game import Convoi
from rotonde.ui.exhibit import Exhibit, Item, Row, beside, box, counted, hand_label, pictured, text, written
from rotonde.ui.markup import join, tag
from rotonde.ui.svg import Point, at, use
from rotonde.ui.widgets import die
from rotonde.ui.words import Words

_INTERFACE = frozenset({"halo", "away", "way", "landing"})


def exhibit(offer: Offer, layout: Layout, holder: int, viewer: int | None, words: Words) -> Exhibit:
    state, game = offer.state, offer.state.game
    task = state.pending[-1] if state.pending else None
    cards = [counted(_card(kind, words), held) for kind, held in enumerate(state.hands[holder]) if held]
    orders = [_instruction(game, state.revealed[-1])] if panels.is_followed(state) and state.revealed else []
    roll = [_die(task.points, COLOURS[colour_of(task.train)])] if isinstance(task, tasks.Rolled) else []
    helpers = [_helper(helper, words) for helper in game.components.helpers if helper in state.helpers]
    rows = [
        Row(hand_label(holder, viewer, words), cards or [written("–")]),
        Row(words("convoi.panel.clock"), [pictured(panels.clock(state), 52)]),
        Row(words("convoi.panel.pile"), [] if offer.puzzle else [pictured(panels.pile(state), 52)]),
        Row(words("convoi.panel.card"), orders),
        Row(words("figure.roll"), roll),
        Row(words("convoi.panel.helpers"), helpers),
        *(_coming(game, offer.puzzle.coming, words) if offer.puzzle else ()),
    ]
    names = [layout.labels[game.network.spot_ids[station]] for station in game.network.stations]
    return Exhibit(rows, _INTERFACE, context=names, key=_key(words))


def _key(words: Words) -> list[tuple[Item, str]]:
    trains = [
        (
            Item(tag("g", art.token(colour), class_=f"livery-{colour}", transform="scale(.7)"), 40, 26),
            words(name),
        )
        for colour, name in zip(COLOURS, COLOUR_NAMES, strict=True)
    ]
    signals = [(Item(use(f"signal-{it}"), 20, 20), words(f"figure.colour.{it}")) for it in ("green", "red")]
    cubes = [(pictured(art.cube_picture(goods), 20), words(name)) for goods, name in enumerate(GOODS_NAMES)]
    return trains + signals + cubes


def _card(kind: int, words: Words) -> Item:
    face = join(
        box(60, 68, "fig-card"),
        at(Point(0, -8), pictured(art.card_picture(kind), 44).drawing),
        box(60, 18, "fig-band", y=25),
        text(words.capital(CARD_NAMES[kind]), 13, y=25, kind="fig-on-band", room=56),
    )
    return Item(tag("g", face, class_=f"card-{CARDS[kind]}"), 60, 68)


def _die(face: int, colour: str) -> Item:
    return Item(tag("g", die(face, f"die-{colour}"), transform="scale(1.2)"), 27, 27)


def _instruction(game: Convoi, number: int) -> Item:
    signs = panels.signs(game.components.instructions[number], number == FIRST_INSTRUCTION)
    row = beside(*(pictured(sign, 23) for group in signs for sign in group))
    return Item(join(box(row.width + 6, 30, "fig-card"), row.drawing), row.width + 6, 30)


def _helper(helper: str, words: Words) -> Item:
    name = words.capital(f"convoi.helper.{helper}.short")
    return beside(pictured(art.badge_picture(helper), 20), written(name, 14))


def _coming(game: Convoi, coming: Json, words: Words) -> list[Row]:
    dice = [
        Row(words(f"convoi.figure.{colour}"), [_die(face, colour) for face in faces])
        for colour, faces in coming.get("dice", {}).items()
    ]
    queues = {
        "instructions": [_instruction(game, number) for number in coming.get("instructions", ())],
        "starts": [
            Item(join(box(26, 26, "fig-card"), text(n, 16)), 26, 26) for n in coming.get("starts", ())
        ],
        "cards": [
            Item(join(box(28, 32, "fig-card"), pictured(art.card_picture(kind), 26).drawing), 28, 32)
            for kind in coming.get("cards", ())
        ],
    }
    return dice + [Row(words(f"convoi.puzzle.coming.{name}"), items) for name, items in queues.items()]
