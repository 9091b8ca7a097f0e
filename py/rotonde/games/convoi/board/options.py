"""The options of the editor's controls, in the game's own pictures."""

from functools import lru_cache

from rotonde.games.convoi.board import art, panels, pieces, riders
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    COLOUR_NAMES,
    COLOURS,
    GOODS,
    GOODS_NAMES,
    START_NUMBERS,
)
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.scenario.piles import instruction_name
from rotonde.ui.controls import Option
from rotonde.ui.markup import number, tag
from rotonde.ui.svg import picture, use
from rotonde.ui.widgets import die
from rotonde.ui.words import Words

STARTS = [Option(n, str(n), tag("span", n, class_="start-number"), True) for n in START_NUMBERS]


@lru_cache(maxsize=4)
def engines(words: Words) -> list[Option]:
    colours = [
        Option(
            name, words.capital("convoi.editor.engine", colour=COLOUR_NAMES[n]), art.engine_picture(n), True
        )
        for n, name in enumerate(COLOURS)
    ]
    return [Option(None, words("convoi.editor.no_train")), *colours]


def heading(layout: Layout, spot: int, colour: int, words: Words) -> Option:
    network, name = layout.network, COLOURS[colour]
    tilt, mirror = riders.facing(layout.poses[spot].bearing)
    turned = f"rotate({number(tilt)}) scale({mirror} 1)"
    drawn = picture(50, 50, tag("g", art.token(name), class_=f"livery-{name}", transform=turned))
    ahead = network.places[network.heading(spot)[1]]
    return Option(network.spot_ids[spot], words("convoi.ask.towards", place=ahead.name), drawn)


@lru_cache(maxsize=4)
def cubes(words: Words) -> list[Option]:
    return [
        Option(name, words.capital(GOODS_NAMES[goods]), art.cube_picture(goods), True)
        for goods, name in enumerate(GOODS)
    ]


@lru_cache(maxsize=4)
def lamps(words: Words) -> list[Option]:
    return [
        Option(name, words(f"convoi.editor.{name}"), picture(26, 26, use(f"signal-{name}")))
        for name in ("red", "green")
    ]


@lru_cache(maxsize=64)
def settings(layout: Layout, junction: int, words: Words) -> list[Option]:
    places = layout.network.places
    return [
        Option(
            name,
            " – ".join(words(places[end].name) for end in name.split("-")),
            pieces.setting_picture(layout, junction, setting),
        )
        for setting, name in enumerate(layout.network.junctions[junction].setting_ids)
    ]


@lru_cache(maxsize=4)
def cards(words: Words) -> list[Option]:
    return [Option(name, words(CARD_NAMES[kind]), art.card_picture(kind)) for kind, name in enumerate(CARDS)]


@lru_cache(maxsize=4)
def instructions(game: Convoi, words: Words) -> list[Option]:
    return [
        Option(instruction_name(card), words.capital(card.describe()), panels.instruction_card(card), True)
        for card in sorted(set(game.components.instructions[1:]))
    ]


@lru_cache(maxsize=12)
def faces(game: Convoi, colour: int) -> list[Option]:
    return [
        Option(face, str(face), picture(24, 24, die(face, f"die-{COLOURS[colour]}")), True)
        for face in sorted(set(game.components.dice[colour]))
    ]
