"""Moves, places and positions in words: for buttons, hints and screen readers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce

from rotonde.core.messages import Argument, Message, listing, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names, places
from rotonde.games.railcards.board.selection import Offer, spot_of
from rotonde.games.railcards.game import RailGame
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import effects, routes
from rotonde.games.railcards.rules.routes import Route
from rotonde.games.railcards.state import RailState
from rotonde.ui.words import Words

_ON_WAGONS = frozenset({"couple", "deliver", "lose", "give", "steal"})


def card(game: RailGame, index: int, name: str) -> Message:
    face = game.cards[index]
    return game.say(
        name,
        origin=names.station(game, "from", face.origin),
        destination=names.station(game, "to", face.destination),
        station=game.station_name(face.destination),
        value=face.value,
        traction=face.traction,
        track=game.say("segment.crossing") if face.is_crossing else names.tracks(game, face.track),
    )


@lru_cache(maxsize=256)
def card_label(game: RailGame, index: int, words: Words, name: str = "label.card") -> str:
    return words.capital(card(game, index, name))


def _loads(game: RailGame, pile: Sequence[int]) -> Message:
    """The value and the destination of each card that is known."""
    told = [card(game, index, "load") for index in pile if index != NONE]
    return listing(told) if told else game.say("none")


def ghost(offer: Offer) -> str:
    place = places.whereabouts(offer.state, offer.ghost_cell)
    return offer.text("label.ghost", place=place, track=names.tracks(offer.game, offer.ghost.track))


def pose(state: RailState, where: int) -> Message:
    game = state.game
    if where == geo.OFF:
        return game.say("void")
    if geo.is_parked(where):
        return game.station_name(state.station_at[geo.pose_cell(where)])
    tie = places.card_or_tie(state, geo.tie_name(where >> 1))
    return game.say("facing", tie=tie, way=game.say(f"way.{geo.SIDES[geo.heading(where)]}"))


def consequences(state: RailState, route: Route) -> Iterator[tuple[Message, bool]]:
    """What a route does besides moving, and whether each is costly."""
    game = state.game
    for seat in (route.mover, *route.pushed):
        end, who = route.frames[-1][seat], seat_name(seat)
        if end == geo.OFF:
            yield game.say("warn.own_derail" if seat == state.turn else "warn.derail", who=who), True
        elif seat != state.turn:
            yield (
                game.say(
                    "warn.pushed",
                    who=who,
                    place=pose(state, end) if geo.is_parked(end) else game.say("shown"),
                ),
                False,
            )
    for seat in route.suffering("inspect"):
        load = state.load(seat)
        yield (
            game.say("warn.inspect" if load > 1 else "warn.inspect_safe", who=seat_name(seat), n=load),
            load > 1,
        )


def spot(offer: Offer, name: str) -> str:
    state, route = offer.state, offer.spots[name][0]
    goal = pose(state, route.end if spot_of(route) == name else geo.parse_pose(name))
    told = [offer.game.say("label.spot", place=goal), *(message for message, _ in consequences(state, route))]
    return " ".join(map(offer.words.capital, told))


def move(state: RailState, played: Move) -> Message:
    game, verb, words = state.game, played.verb, played.args
    args: dict[str, Argument] = {}
    if verb == "go":
        args = {"n": int(words[0])}
    elif verb == "rotate":
        args = {"turn": game.say(f"angle.{words[0]}")}
    elif verb == "place":
        args = {"place": places.whereabouts(state, geo.parse_cell(words[0]))}
    elif verb == "found":
        args = {
            "aim": effects.aim_name(state, words[0]),
            "place": places.whereabouts(state, geo.parse_cell(words[1])),
        }
    elif verb in ("aim", "use", "lift", "redirect"):
        args = {"aim": effects.aim_name(state, words[0])}
    elif words and words[0] in game.rules.tenders:
        return game.say("move.lose_tender")
    elif words:
        index = game.components.card_index[words[0]]
        args = {
            "card": names.wagon(game, index)
            if verb in _ON_WAGONS
            else game.say("the_card", n=game.cards[index].value),
            "n": game.cards[index].traction,
            "way": game.say(f"way.{words[1]}") if words[1:] else "",
        }
    return game.say(f"move.{verb}", **args)


def _in_order(offer: Offer, told: Sequence[Message]) -> str:
    return offer.words.capital(reduce(lambda a, b: offer.game.say("then", first=a, last=b), told))


def moves(offer: Offer, played: Sequence[Move]) -> str:
    return _in_order(offer, [move(offer.state, each) for each in played])


def hint(offer: Offer, played: Sequence[Move]) -> str:
    """Suggested moves. A card and where it goes make one phrase, and a drive names its station."""
    state, game, first, last = offer.state, offer.game, played[0], played[-1]
    # A button's "no, thank you" says nothing away from its question.
    told = [game.say("move.decline") if each.verb == "pass" else move(state, each) for each in played]
    is_shunt = offer.kind == "shunt"
    if last.verb == "go" and (is_shunt or offer.kind in ("drive", "drive_on") or first.verb == "move"):
        mover = offer.task.target if is_shunt else state.turn
        end = routes.follow(state, mover, int(last.args[0]), "".join(last.args[1:])).end
        if end != geo.OFF and geo.is_parked(end):
            station = names.station(game, "to", state.station_at[geo.pose_cell(end)])
            told[-1] = game.say("move.go_to", station=station)
    if (first.verb, last.verb) in (("move", "go"), ("lay", "place")) and len(played) == 2:
        told = [
            game.say(
                f"move.{first.verb}_there",
                card=told[0].args["card"],
                there=told[1].args.get("place", told[1]),
            )
        ]
    return _in_order(offer, told)


def together(game: RailGame, *sentences: Message) -> Message:
    return reduce(lambda a, b: game.say("about.both", first=a, second=b), sentences)


def token(state: RailState, name: str) -> Message:
    game = state.game
    return game.say("rule.effect", name=game.say(f"token.{name}.name"), help=game.say(f"token.{name}.help"))


def tokens_left(state: RailState, name: str) -> Message:
    game = state.game
    return game.say("about.left", name=game.say(f"token.{name}.name"), n=effects.in_supply(state, name))


def kit(offer: Offer, seat: int) -> Message:
    state, game = offer.state, offer.game
    held = [game.say(f"token.{token}.one") for token in sorted(state.kits[seat])]
    held += [effects.effect_name(state, name) for name in [offer.theme.effect_held(state, seat)] if name]
    return game.say("about.kit", who=seat_name(seat), tokens=listing(held))


def counts(state: RailState, seat: int) -> Message:
    held, delivered = len(state.hands[seat]), len(state.delivered[seat])
    return state.game.say("about.counts", who=seat_name(seat), n=held, delivered=delivered)


def known_cards(state: RailState, seat: int) -> list[Message]:
    held = [index for index in state.hands[seat] if index != NONE]
    return [state.game.say("about.known", cards=_loads(state.game, held))] if held else []


def stock(offer: Offer) -> Message:
    state = offer.state
    name = "about.puzzle_stock" if offer.is_puzzle else "about.stock"
    return state.game.say(name, deck=len(state.deck), discards=len(state.discards))


def standing_on(state: RailState, cell: int) -> list[Message]:
    """Whose locomotives are on a card or in a station."""
    drivers = [
        seat_name(seat)
        for seat, where in enumerate(state.poses)
        if where != NONE and geo.pose_cell(where) == cell
    ]
    if not drivers:
        return []
    *others, last = drivers
    who = state.game.say("and", first=listing(others), last=last) if others else last
    return [state.game.say("about.locomotives", who=who, n=len(drivers))]


def position(offer: Offer) -> Iterator[Message]:
    state, game, theme = offer.state, offer.game, offer.theme
    yield stock(offer)
    for seat, where in enumerate(state.poses):
        if where != NONE:
            yield game.say(
                "about.train",
                who=seat_name(seat),
                place=pose(state, where),
                wagons=_loads(game, state.trains[seat]),
            )
            yield together(game, counts(state, seat), *known_cards(state, seat))
        if state.kits[seat] or theme.effect_held(state, seat):
            yield kit(offer, seat)
    landmark = min(state.station_at.values(), default=NONE)
    for site, station in sorted(state.station_at.items(), key=lambda entry: entry[1]):
        name = theme.effect_at(state, station)
        what = effects.effect_name(state, name) if name else game.say("no_effect")
        what = game.say("closed") if site in state.table else what
        named_station = game.station_name(station)
        if station == landmark:
            yield game.say("about.landmark", station=named_station, what=what)
        else:
            place = places.bearing(game, state.sites, landmark, site)
            yield game.say("about.station", station=named_station, place=place, what=what)
        yield from theme.guard_words(state, station)
    for site in sorted(state.table):
        yield laid(state, site)
    for tie in sorted(state.checks):
        yield game.say("about.check", tie=places.card_or_tie(state, geo.tie_name(tie)))


def laid(state: RailState, site: int) -> Message:
    index, lie = state.table[site][-1]
    face, game = state.game.cards[index], state.game
    shape = game.say("segment.crossing") if face.is_crossing else names.tracks(game, lie)
    return game.say("about.laid", place=places.whereabouts(state, site), track=shape, traction=face.traction)
