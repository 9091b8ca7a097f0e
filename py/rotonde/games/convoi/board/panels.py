"""What lies beside the map: the meters, the trains, the helpers, and what is coming."""

import math

from rotonde.core.messages import listing
from rotonde.core.reading import Json
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import art, describe, pieces
from rotonde.games.convoi.board.geometry import CUBE_PITCH
from rotonde.games.convoi.board.selection import HELPER, METER, TRAIN, Offer
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    COLOURS,
    FIRST_INSTRUCTION,
    TRAINS,
    TRAINS_PER_COLOUR,
    Instruction,
    colour_of,
)
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules.helpers import DISPATCHER
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.board import Queue
from rotonde.ui.markup import Markup, classes, join, tag
from rotonde.ui.svg import Point, disc, path, picture, use
from rotonde.ui.widgets import die, tappable
from rotonde.ui.words import Words

#: The tasks that only an instruction sets.
_FOLLOWING = (tasks.Consider, tasks.ChooseDeployment, tasks.Deploy, tasks.ChooseColour, tasks.MoveColour)


def is_followed(state: ConvoiState) -> bool:
    """Whether the turn's instruction is still being followed."""
    return any(isinstance(task, _FOLLOWING) for task in state.pending)


def meters(state: ConvoiState, words: Words, in_puzzle: bool = False) -> Markup:
    """A puzzle counts its own turns, so its pile is shown only if it might run out."""

    def meter(name: str, drawing: Markup, urgent: bool = False) -> Markup:
        caption = words(f"convoi.panel.{name}", count=f"{state.cubes_delivered}/{state.game.goal}")
        return tappable(
            METER(name),
            False,
            drawing,
            tag("span", caption, class_="caption"),
            tag("span", words(describe.meter(state, name)), class_="unseen"),
            class_=classes("meter", urgent and "urgent", name == "card" and is_followed(state) and "current"),
            id=name,
        )

    return tag(
        "div",
        meter("clock", clock(state), state.clock < 3),
        (not in_puzzle or len(state.pile) < 3) and meter("pile", pile(state), len(state.pile) < 2),
        meter("port", _port(state)),
        meter("card", _instruction(state)),
        class_="meters",
    )


def clock(state: ConvoiState) -> Markup:
    total = state.game.time_tokens
    tokens = [
        disc(3.6, "token" if n < state.clock else "no-token", Point(math.sin(a) * 16, -math.cos(a) * 16))
        for n in range(total)
        for a in [math.tau * n / total]
    ]
    return picture(46, 46, disc(22, "clock-face"), tokens, tag("text", state.clock, y=7.5, class_="figure"))


def pile(state: ConvoiState) -> Markup:
    backs = [tag("rect", x=-16 + d, y=-19 - d, width=29, height=39, rx=3, class_="card-back") for d in (3, 0)]
    return picture(38, 46, backs, tag("text", len(state.pile), x=-1.5, y=7, class_="figure on-card"))


def _port(state: ConvoiState) -> Markup:
    rows = [pieces.port_row(state, port) for port in range(len(state.game.network.ports))]
    top, bottom = rows if len(rows) == 2 else (rows[0][0::2], rows[0][1::2])
    grid = [
        tag("g", pieces.row_of(row), transform=f"translate(0 {y})") for y, row in ((-9, top), (9, bottom))
    ]
    return picture(len(top) * CUBE_PITCH, 40, grid)


def _instruction(state: ConvoiState) -> Markup:
    if not state.revealed:
        return tag("span", class_="instruction-card face-down", id="instruction")
    card = state.game.components.instructions[state.revealed[-1]]
    drawn = _pictograms(card, state.revealed[-1] == FIRST_INSTRUCTION)
    return tag("span", drawn, class_="instruction-card", id="instruction")


def instruction_card(card: Instruction) -> Markup:
    return tag("span", _pictograms(card), class_="instruction-card")


def signs(card: Instruction, is_first: bool) -> tuple[list[Markup], list[Markup]]:
    """A plus for each train to deploy, and an arrow for each colour to move."""
    liveries = COLOURS if is_first else ("any",) * card.deploy
    plus = [disc(13, "heading"), path("M-6 0H6M0-6V6", "plus")]
    deployments = [picture(30, 34, plus, class_=f"picture livery-{livery}") for livery in liveries]
    moves = [
        picture(48, 34, art.token(COLOURS[colour]), class_=f"picture livery-{COLOURS[colour]}")
        for colour in card.colours
    ]
    moves += [picture(48, 34, art.ARROW, use("wild", class_="star"), class_="picture livery-any")] * card.wild
    return deployments, moves


def _pictograms(card: Instruction, is_first: bool = False) -> Markup:
    deployments, moves = signs(card, is_first)
    divider = bool(deployments and moves) and tag("span", class_="divider")
    return join(deployments, divider, moves)


def supply(offer: Offer, words: Words) -> Markup:
    """The trains that are out, the depot, and the helpers. A puzzle leaves out those that are used."""
    state = offer.state
    helpers = [
        _helper(offer, helper, words)
        for helper in state.game.components.helpers
        if offer.puzzle is None or helper in state.helpers or _is_working(state, helper)
    ]
    trains = [_train(offer, train, words) for train, spot in enumerate(state.spots) if spot != NONE]
    return join(
        tag(
            "div",
            trains,
            NONE in state.spots and _depot(state, words),
            class_="roster",
            role="group",
            aria_label=words("convoi.panel.trains"),
        ),
        bool(helpers)
        and tag("div", helpers, class_="helpers", role="group", aria_label=words("convoi.panel.helpers")),
    )


def _is_working(state: ConvoiState, helper: str) -> bool:
    return state.crossing and helper == DISPATCHER


def _helper(offer: Offer, helper: str, words: Words) -> Markup:
    used = helper not in offer.state.helpers
    chosen = offer.selection.helper == helper
    return tappable(
        HELPER(helper),
        bool(offer.helper_moves(helper)) and not chosen,
        art.badge_picture(helper),
        tag("span", words.capital(f"convoi.helper.{helper}.short"), class_="role"),
        used and tag("span", words("convoi.panel.used"), class_="unseen"),
        is_pressed=chosen,
        class_=classes("helper", "working" if _is_working(offer.state, helper) else used and "used"),
        title=words(f"convoi.helper.{helper}.power"),
        id=f"helper-{helper}",
    )


def _train(offer: Offer, train: int, words: Words) -> Markup:
    state, chosen = offer.state, train == offer.train
    offered = offer.can_choose(train) and not chosen
    is_lit = offered and bool(offer.selection.cards) and not offer.selection.has_target
    return tappable(
        TRAIN(train),
        offered,
        art.engine_picture(colour_of(train)),
        tag(
            "span",
            train % TRAINS_PER_COLOUR + 1,
            state.cargo[train] != NONE and art.cube_picture(state.cargo[train]),
        ),
        name=words.capital(describe.train(state, train)),
        is_pressed=chosen,
        class_=classes("engine-chip", is_lit and "lit"),
        id=f"chip-{TRAINS[train]}",
    )


def _depot(state: ConvoiState, words: Words) -> Markup:
    count, label = tag("b", state.spots.count(NONE)), tag("span", words("convoi.panel.depot"))
    return tappable(METER("depot"), False, count, label, class_="engine-chip depot", id="depot")


def queues(game: Convoi, coming: Json, words: Words) -> list[Queue]:
    """What a puzzle shows in advance: rolls, instructions, start spaces and cards."""

    def queue(name: str, items: list[Markup], told: str) -> Queue:
        about = f"convoi.puzzle.queue.{'dice' if name in COLOURS else name}"
        return Queue(words(f"convoi.puzzle.coming.{name}"), items, told, words(about))

    dice = [
        queue(colour, [picture(24, 24, die(face, f"die-{colour}")) for face in faces], _figures(faces))
        for colour, faces in coming.get("dice", {}).items()
    ]
    orders = [game.components.instructions[number] for number in coming.get("instructions", ())]
    starts, cards = coming.get("starts", ()), coming.get("cards", ())
    return [
        *dice,
        queue(
            "instructions",
            [instruction_card(order) for order in orders],
            ". ".join(words.capital(order.describe()) for order in orders),
        ),
        queue("starts", [tag("span", number, class_="start-number") for number in starts], _figures(starts)),
        queue(
            "cards",
            [tag("span", art.card_picture(kind), class_=f"tally card-{CARDS[kind]}") for kind in cards],
            words(listing([CARD_NAMES[kind] for kind in cards])) if cards else "",
        ),
    ]


def _figures(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers))
