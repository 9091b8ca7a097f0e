"""From a tap to a new selection, or to a word of explanation."""

from collections.abc import Sequence

from rotonde.core.messages import Message, seat_name
from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import describe, reach
from rotonde.games.railcards.board.selection import (
    CARD,
    CELL,
    EFFECT,
    KIT,
    SEAT,
    SITE,
    SPIN,
    SPOT,
    STATION,
    STEP,
    STOCK,
    TOKEN,
    USE,
    VARIANT,
    WAGON,
    Offer,
    Selection,
    spot_of,
)
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import cargo, effects, piles, refusals, track
from rotonde.ui.actions import CANCEL, Actions, Response

ACTIONS = Actions[Offer, Selection](lambda offer: offer.selection)


def _explained(offer: Offer, remark: Message) -> Response[Selection]:
    return Response(offer.selection, remark=remark)


def _about(offer: Offer, section: str, told: Message) -> Message:
    """It links to a section of the rules, without being a refusal."""
    return offer.game.cite(f"{section}.about", told)


@ACTIONS.on(CARD)
def _card(offer: Offer, word: str) -> Response[Selection]:
    card, selection = piles.card_of(offer.state, word), offer.selection
    if offer.kind == "turn":
        use = "draw" if selection.use == "draw" else ""
        return Response(Selection() if card == offer.card else Selection(card, use))
    shown = selection._replace(card=NONE if card == selection.card else card)
    if not offer.kind:
        return Response(shown, remark=_about(offer, "cargo", describe.card(offer.game, card, "note.card")))
    verb = offer.moves[0].verb
    return Response(
        shown, remark=offer.state.refusal(Move(verb if verb in ("pay", "couple") else "lay", (word,)))
    )


@ACTIONS.on(USE)
def _use(offer: Offer, use: str) -> Response[Selection]:
    """Asked to draw with no card selected, propose the one that draws most and will be missed least."""
    cards, waiting = offer.game.cards, cargo.waiting(offer.state)
    proposed = max(
        offer.state.hand,
        key=lambda card: (cards[card].traction, card not in waiting, -cards[card].value),
        default=NONE,
    )
    return Response(Selection(proposed if offer.card == NONE else offer.card, use))


@ACTIONS.on(CELL)
def _cell(offer: Offer, cell: int) -> Response[Selection]:
    state, game = offer.state, offer.game
    if cell in offer.placements:
        return Response(offer.selection._replace(cell=cell, lie=offer.best_lie(cell), spot=""))
    if offer.kind in ("aim", "again"):
        return _explained(offer, refusals.effect_rule(state, offer.task.effect))
    if offer.placements and any(spot.startswith(f"{geo.cell_name(cell)}:") for spot in offer.spots):
        return Response(Selection(offer.card, "move"))
    if offer.placements and offer.card != NONE and offer.kind != "close":
        return _explained(offer, refusals.placement(state, offer.card, cell))
    if offer.spots:
        return _explained(offer, game.why("moving", "reach"))
    if cell in state.table:
        return _explained(offer, _about(offer, "track", _about_card(offer, cell)))
    return Response(offer.selection)


def _about_card(offer: Offer, cell: int) -> Message:
    state, game = offer.state, offer.game
    face = game.cards[state.table[cell][-1].card]
    is_hazard = face.is_crossing or track.markers_on(state, cell)
    told = [game.say("about.hazard" if is_hazard else "about.track")]
    if offer.has_effects:
        told.append(game.say("about.track_traction", n=face.traction))
    return describe.together(game, *told, *describe.standing_on(state, cell))


@ACTIONS.when(SPIN)
def _spin(offer: Offer) -> Response[Selection]:
    return Response(offer.selection._replace(lie=offer.selection.lie + 1))


@ACTIONS.on(SPOT)
def _spot(offer: Offer, spot: str) -> Response[Selection]:
    return Response(offer.selection._replace(spot=spot, variant=0))


@ACTIONS.on(STEP)
def _step(offer: Offer, way: str) -> Response[Selection]:
    """Preview the stop before or after this one. The first to be shown is the furthest of the safest."""
    stops, shown = offer.stops, offer.selection.spot
    if shown in stops:
        return _spot(offer, stops[(stops.index(shown) + (1 if way == "on" else -1)) % len(stops)])
    routes = {spot: offer.spots[spot][0] for spot in stops}
    first = min(stops, key=lambda spot: (len(routes[spot].incidents), -routes[spot].length), default="")
    return _spot(offer, first)


@ACTIONS.when(VARIANT)
def _variant(offer: Offer) -> Response[Selection]:
    return Response(offer.selection._replace(variant=offer.selection.variant + 1))


@ACTIONS.on(SITE)
def _site(offer: Offer, name: str) -> Response[Selection]:
    if offer.may_found(name):
        return Response(Selection(station=name))
    return _explained(offer, offer.game.why("layouts", "corner"))


@ACTIONS.when(CANCEL)
def _cancel(offer: Offer) -> Response[Selection]:
    """One step back."""
    selection = offer.selection
    if selection.cell != NONE or selection.spot:
        return Response(Selection(selection.card, selection.use))
    return Response(Selection(selection.card) if selection.use in ("lay", "move") else Selection())


@ACTIONS.on(STATION)
def _station(offer: Offer, name: str) -> Response[Selection]:
    state, game, station = offer.state, offer.game, offer.game.stations.index(name)
    effect, guards = offer.theme.effect_at(state, station), offer.theme.guard_words(state, station)
    if obstacle := reach.obstacle(offer, station):
        power = [effects.effect_help(state, effect)] if effect else []
        return _explained(offer, game.cite("moving", describe.together(game, obstacle, *power)))
    told = (
        effects.effect_help(state, effect)
        if effect
        else game.say("about.plain_station", station=game.station_name(station))
    )
    more = [describe.tokens_left(state, token) for token in offer.theme.grants.get(effect, ())]
    if worth := state.worth([card for card in state.train if game.cards[card].destination == station]):
        more.append(game.say("about.orders", who=seat_name(state.turn), n=worth))
    more += describe.standing_on(state, state.sites[station])
    return _explained(offer, _about(offer, "effects", describe.together(game, *guards, told, *more)))


@ACTIONS.on(WAGON)
def _wagon(offer: Offer, word: str) -> Response[Selection]:
    state, card = offer.state, piles.card_of(offer.state, word)
    is_own = offer.kind == "turn" and card in state.train
    has_arrived = is_own and offer.game.cards[card].destination == state.station
    names = ("about.wagon", "about.wagon_traction") if offer.has_effects else ("about.wagon",)
    told = describe.together(offer.game, *(describe.card(offer.game, card, name) for name in names))
    remark = state.refusal(Move("deliver", (word,))) if has_arrived else _about(offer, "cargo", told)
    return Response(Selection(card), remark=remark)


@ACTIONS.on(TOKEN)
def _token(offer: Offer, name: str) -> Response[Selection]:
    state, game = offer.state, offer.game
    told = describe.together(game, describe.token(state, name), describe.tokens_left(state, name))
    return _explained(offer, _about(offer, "effects", told))


@ACTIONS.on(EFFECT)
def _effect(offer: Offer, name: str) -> Response[Selection]:
    return _explained(offer, _about(offer, "effects", effects.effect_help(offer.state, name)))


@ACTIONS.on(KIT)
def _kit(offer: Offer, seat: int) -> Response[Selection]:
    state, held = offer.state, offer.theme.effect_held(offer.state, seat)
    told = [describe.token(state, token) for token in sorted(state.kits[seat])]
    told += [effects.effect_help(state, held)] if held else []
    taps = offer.selection.heap_taps
    remark = describe.together(offer.game, told[taps % len(told)], offer.game.say("about.next_token"))
    return Response(offer.selection._replace(heap_taps=taps + 1), remark=_about(offer, "effects", remark))


@ACTIONS.on(SEAT)
def _seat(offer: Offer, seat: int) -> Response[Selection]:
    state, game = offer.state, offer.game
    told = [describe.counts(state, seat)]
    told += describe.known_cards(state, seat) if seat != offer.viewer else []
    told += [game.say("rule.face_down")] if state.delivered[seat] else []
    return _explained(offer, _about(offer, "cargo", describe.together(game, *told)))


@ACTIONS.when(STOCK)
def _stock(offer: Offer) -> Response[Selection]:
    return _explained(offer, _about(offer, "end", describe.stock(offer)))


def selection_for(offer: Offer, moves: Sequence[Move]) -> Selection:
    """The selection that shows a hint on the table."""
    first, last = moves[0], moves[-1]
    if first.verb == "found":
        return Selection(station=first.args[0])
    if aims := [move.args[0] for move in moves if move.verb in ("aim", "lift")]:
        return Selection(aim=aims[0])
    card = offer.game.components.card_index.get(first.args[0], NONE) if first.args else NONE
    selection = Selection(
        card, first.verb if first.verb in ("lay", "move", "draw") and not offer.state.toll else ""
    )
    shown = Offer(offer.state, offer.moves, selection, offer.theme, offer.words, offer.is_puzzle)
    for cell, ways in shown.placements.items():
        for lie, way in enumerate(ways):
            if way.moves[-1] == last:
                return selection._replace(cell=cell, lie=lie)
    for spot, variants in shown.spots.items():
        for variant, route in enumerate(variants):
            if route.move == last and spot_of(route) == spot:
                return selection._replace(spot=spot, variant=variant)
    return selection
