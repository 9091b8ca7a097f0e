"""The buttons that answer a question. A phone has room for one row of them."""

from collections.abc import Sequence

from rotonde.core.moves import Move
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import art, describe
from rotonde.games.railcards.board.selection import JUMPS, SPIN, STEP, USE, Offer
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import cargo, effects, flow, piles, routes, turn
from rotonde.ui.actions import play
from rotonde.ui.markup import Child, Markup, classes, tag
from rotonde.ui.prompt import Answer, cancel

#: How many answers fit in a row: with all their words, and cut short.
_ROOMY, _MOST = 3, 4


def _answer(
    offer: Offer, move: Move, label: str, detail: str, is_costly: bool = False, kind: str = ""
) -> Answer:
    """It plays a move or, if that is not allowed, asks why."""
    if move in offer.moves:
        return Answer(play(move), label, detail, is_costly, kind, is_last=move.verb in ("draw", "end"))
    return Answer(play(move), label, detail, is_costly, "barred", is_offered=False)


def _closing_warning(offer: Offer, stock: int) -> str:
    """What ending the turn would cost, with so many cards then left to draw."""
    state = offer.state
    if offer.is_puzzle:
        return offer.text("warn.undelivered") if cargo.due(state) else ""
    if stock <= 0:
        return offer.text("warn.ends_game")
    if cargo.due(state):
        return offer.text("warn.undelivered")
    return offer.text("warn.gorged", n=len(state.hand)) if state.gorged and state.hand else ""


def draw(offer: Offer, kind: str = "") -> Answer:
    move, count = offer.card_move("draw"), offer.game.cards[offer.card].traction
    warning = _closing_warning(offer, offer.state.stock + 1 - count) if move in offer.moves else ""
    label, detail = offer.text("button.draw", n=count), warning or offer.text("button.then_end")
    return _answer(offer, move, label, detail, bool(warning), "" if warning else kind)


def of_turn(offer: Offer) -> list[Answer]:
    """With no card selected. The couplings that do not fit are left to their cards, which are lit."""
    state, game = offer.state, offer.game
    first = _deliveries(offer) + [
        Answer(play(move), offer.text("button.derail"), name=describe.moves(offer, [move]))
        for move in offer.moves
        if move.verb == "derail"
    ]
    may_draw = bool(state.hand) and turn.may_stoke(state) and not offer.is_puzzle
    waiting = sorted(cargo.waiting(state), key=lambda card: -game.cards[card].value)
    others = len(first) + may_draw + 1
    is_crowded = others + len(waiting) > _ROOMY
    couplings = [
        _about_wagon(offer, game.card_move["couple"](card), offer.text("button.couple"))._replace(
            kind="stacked" if is_crowded else ""
        )
        for card in waiting[: _MOST - others]
    ]
    name = "button.stoke" if others + len(waiting) < _ROOMY else "button.stoke_short"
    stoke = Answer(USE("draw"), offer.text(name), offer.text(f"{name}_help"), is_last=True)
    warning = _closing_warning(offer, state.stock + state.gorged * len(state.hand))
    outcome = "button.ends_puzzle" if offer.is_puzzle else "button.no_draw" if may_draw else ""
    detail = warning or (outcome and offer.text(outcome))
    kind = "" if state.hand or warning else "primary"
    end = _answer(offer, flow.END, offer.text("move.end"), detail, bool(warning), kind)
    return [*first, *couplings, *[stoke] * may_draw, end]


def _deliveries(offer: Offer) -> list[Answer]:
    """One button for all the wagons that have arrived. A tap on one of them delivers it alone."""
    moves = [move for move in offer.moves if move.verb == "deliver"]
    if not moves:
        return []
    gain = offer.text("button.gain", n=offer.state.worth(cargo.due(offer.state)))
    told = describe.moves(offer, moves)
    return [Answer(play(*moves), offer.text("button.deliver"), gain, kind="primary", description=told)]


def uses(offer: Offer) -> list[Answer]:
    """What the selected card can be. Cards drawn in a puzzle would come too late."""
    state, face = offer.state, offer.game.cards[offer.card]
    may_couple = offer.allows("couple")
    why = "as_wagon" if may_couple else "full" if face.origin == state.station else "not_here"
    label, detail = offer.text("button.couple"), offer.text(f"button.{why}")
    couple = _answer(offer, offer.card_move("couple"), label, detail, kind="primary")
    return [
        couple._replace(takes_card=may_couple),
        _travel(offer),
        Answer(USE("lay"), offer.text("button.lay"), offer.text("button.as_track"), takes_card=True),
        *([] if offer.is_puzzle else [draw(offer)]),
    ]


def _drive(offer: Offer) -> Answer:
    state, face = offer.state, offer.game.cards[offer.card]
    if face.traction < state.load(state.turn):
        why = "too_weak"
    elif not routes.can_move(state, state.turn):
        why = "no_track"
    else:
        why = "toll" if state.toll else "ties"
    detail = offer.text(f"button.{why}", n=face.value)
    return _answer(offer, offer.card_move("move"), offer.text("button.drive"), detail, why == "toll")


def _travel(offer: Offer) -> Answer:
    """It leads to the places in reach, by rail or by a jump. A toll is asked for first."""
    drive = _drive(offer)
    if offer.jumps and not drive.is_offered:
        token = JUMPS[next(iter(offer.jumps.values())).verb]
        return Answer(USE("move"), offer.text(f"button.{token}"), takes_card=True)
    if offer.jumps or (drive.is_offered and not offer.state.toll):
        return drive._replace(action=USE("move"), takes_card=True)
    return drive


def ways(offer: Offer) -> list[Answer]:
    """The stations in reach, and the jumps. A tie is too small for a finger, so a button leads to those."""
    state, game = offer.state, offer.game
    stations = {spot: state.station_at[geo.parse_cell(spot)] for spot in offer.spots if ":" not in spot}
    is_crowded = len(stations) + len(offer.jumps) + bool(offer.stops) >= _ROOMY
    found = [_drive(offer)] if state.toll and offer.allows("move") else []
    for spot, station in stations.items():
        name = offer.text("button.to", station=game.station_name(station))
        sign = art.sign(station, game.stations[station])
        action = offer.spot_action(spot)
        found.append(Answer(action, sign, name=name) if is_crowded else Answer(action, name))
    if offer.stops:
        found.append(Answer(STEP("on"), offer.text("button.on_the_line")))
    for move in offer.jumps.values():
        label = art.glyph(JUMPS[move.verb]), offer.text(f"toward.{move.args[1]}")
        found.append(Answer(play(move), label, name=describe.moves(offer, [move])))
    return found


def ghost(offer: Offer) -> list[Answer]:
    label = offer.text("button.confirm")
    found = [Answer(play(*offer.ghost.moves), label, kind="primary", description=describe.ghost(offer))]
    if len(offer.placements[offer.ghost_cell]) > 1:
        found.append(Answer(SPIN, (art.glyph("spin"), offer.text("button.spin")), key="R"))
    return [*found, cancel(offer.words)] if len(offer.placements) > 1 else found


def in_transit(offer: Offer) -> list[Markup]:
    """A card that has left the hand or the table, and is still to be laid."""
    return [] if offer.card == NONE else [art.card_face(offer.game.cards[offer.card], offer.theme.traction)]


def in_one_row(found: Sequence[Answer]) -> list[Answer | Markup]:
    """Too many for a row, they scroll, beside the last if that one declines."""
    if len(found) <= _MOST:
        return [*found]
    kept = found[-1:] if found[-1].action in (play(Move("pass")), play(Move("allow"))) else []
    scrolled = [answer.markup() for answer in found[: len(found) - len(kept)]]
    return [tag("div", scrolled, class_="many scrolls"), *kept]


def plain(offer: Offer) -> list[Answer]:
    """Whatever is not better chosen on the table, or in the hand."""
    in_hand = {offer.game.cards[card].id for card in offer.state.hands[offer.task.seat]}

    def is_elsewhere(move: Move) -> bool:
        word = move.args[0] if move.args else ""
        is_on_table = move.verb in ("go", "place", "found") or "," in word or word in offer.game.stations
        return is_on_table or (word in in_hand and move.verb != "couple")

    moves = [move for move in offer.moves if not is_elsewhere(move)]
    return [_named(offer, move, is_crowded=len(moves) >= _ROOMY) for move in moves]


def _about_wagon(offer: Offer, move: Move, label: Child) -> Answer:
    word = move.args[0]
    picture = art.wagon_face(offer.game.cards[piles.card_of(offer.state, word)], offer.wagon_traction)
    return Answer(play(move), (picture, label), shows=f"trip-{word}", name=describe.moves(offer, [move]))


def _named(offer: Offer, move: Move, is_crowded: bool) -> Answer:
    """A move's answer, with a picture of what it names."""
    state, word = offer.state, move.args[0] if move.args else ""
    if word in offer.game.components.card_index:
        owner = effects.victim(state, word) if move.verb == "aim" else offer.task.seat
        card = offer.game.cards[piles.card_of(state, word)]
        bound = offer.text("button.bound", station=offer.game.station_name(card.destination))
        return _about_wagon(
            offer, move, (owner != offer.task.seat and offer.mark(owner), not is_crowded and bound)
        )
    picture: Child = None
    if word in effects.PLAYERS:
        picture = offer.mark(effects.PLAYERS.index(word))
    elif word in offer.theme.glyphs:
        picture = art.glyph(word)
    title = name = describe.moves(offer, [move])
    if move.verb == "aim" or (move.verb in ("use", "redirect") and is_crowded):
        title = offer.words.capital(effects.aim_name(state, word))
    kind = classes(move.verb in ("use", "keep", "catch") and "primary")
    return Answer(play(move), (picture, title), kind=kind, name=name if title != name else None)
