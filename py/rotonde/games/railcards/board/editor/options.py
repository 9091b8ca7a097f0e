"""The pictures among which the editor offers a choice."""

from collections.abc import Callable
from functools import lru_cache

from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names
from rotonde.games.railcards.board import art, describe, layout
from rotonde.games.railcards.game import RailGame
from rotonde.ui.controls import Option
from rotonde.ui.markup import Child, Markup
from rotonde.ui.svg import at, picture, use
from rotonde.ui.words import Words


def _tile(lie: int, is_crossing: bool, *over: Child) -> Markup:
    kind = "face close-up" if over else "face"
    return picture(layout.CARD, layout.CARD, art.rail_card(lie, is_crossing), over, class_=kind)


@lru_cache(maxsize=4)
def cards(game: RailGame, traction: Callable[[int], Markup], words: Words) -> list[Option]:
    """In the order of the game's cards."""
    return [
        Option(card.id, describe.card_label(game, index, words), art.tile_face(card, traction), True)
        for index, card in enumerate(game.cards)
    ]


@lru_cache(maxsize=4)
def tracks(game: RailGame, words: Words) -> list[Option]:
    """Each way in which a card of the box can lie, the simplest first."""
    shapes = sorted((card.track for card in game.cards), key=lambda track: (track.bit_count(), track))
    plain = {lie for card in game.cards if not card.is_crossing for lie in geo.orientations(card.track)}
    return [
        Option(
            geo.TRACK_NAMES[lie], words.capital(names.tracks(game, lie)), _tile(lie, lie not in plain), True
        )
        for lie in dict.fromkeys(lie for shape in shapes for lie in geo.orientations(shape))
    ]


@lru_cache(maxsize=32)
def poses(game: RailGame, lie: int, seat: int, words: Words) -> list[Option]:
    """Each value is a pose, less its cell."""
    found = []
    for pose in (2 * tie + back for tie in geo.ties(0, lie) for back in (0, 1)):
        tie, way = geo.TIE_NAMES[pose >> 1], geo.SIDES[geo.heading(pose)]
        label = game.say("facing", tie=game.say(f"tie.{tie}"), way=game.say(f"way.{way}"))
        engine = art.locomotive(seat, layout.pose_bearing(pose, seat))
        drawn = _tile(lie, False, art.placed(layout.tie_on_card(pose >> 1)[0], engine, scale=1.1))
        found.append(Option(pose, words.capital(label), drawn, True))
    return found


@lru_cache(maxsize=32)
def checks(game: RailGame, lie: int, words: Words) -> list[Option]:
    """Each value is a tie, less its cell."""
    return [
        Option(
            tie,
            words.capital(game.say(f"tie.{geo.TIE_NAMES[tie]}")),
            _tile(lie, False, at(layout.tie_on_card(tie)[0], use("rc-check", transform="scale(1.5)"))),
            True,
        )
        for tie in geo.ties(0, lie)
    ]


@lru_cache(maxsize=4)
def stations(game: RailGame, words: Words) -> list[Option]:
    return [
        Option(name, words.capital(game.station_name(station)), art.sign(station, name), True)
        for station, name in enumerate(game.stations)
    ]
