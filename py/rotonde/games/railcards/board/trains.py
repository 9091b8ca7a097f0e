"""The score strip: each seat's train, tokens and counts. The viewer's own takes a dragged card."""

from collections.abc import Sequence

from rotonde.core.messages import seat_name
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import art, describe, layout
from rotonde.games.railcards.board.selection import EFFECT, KIT, SEAT, TOKEN, USE, WAGON, Offer
from rotonde.games.railcards.rules.effects import PLAYERS
from rotonde.ui import kit
from rotonde.ui.actions import Action, play
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.svg import picture, use
from rotonde.ui.widgets import icon, tappable

_ENGINE = picture(50, 26, use("rc-engine"), class_="engine")


def strip(offer: Offer, names: Sequence[str]) -> Markup:
    players = [_train(offer, seat, name) for seat, name in enumerate(names)]
    return kit.score_strip(players, "trains")


def _train(offer: Offer, seat: int, name: str) -> kit.Player:
    state, is_own = offer.state, seat == offer.viewer
    wagons = [_wagon(offer, seat, place) for place in range(len(state.trains[seat]))]
    content = (
        _driver(offer, seat, name),
        tag(
            "div",
            tag("div", wagons, class_="wagons scrolls"),
            _coupler(offer) if is_own and offer.allows("couple") else None,
            tag("span", tag("bdi", offer.words(seat_name(seat))), class_="driver-name", aria_hidden="true"),
            id=f"train-{seat}",
            class_="siding",
        ),
        tag("div", _equipment(offer, seat), id=f"kit-{seat}", class_="kit"),
        None if offer.is_puzzle else _tallies(offer, seat),
    )
    is_active = seat == state.turn and state.seat is not None
    return kit.Player(seat, content, is_active, kind="own" if is_own else "")


def _thing(
    offer: Offer,
    word: str,
    look: Action,
    name: str,
    kind: str,
    *children: Child,
    id: str | None = None,
    shows: str | None = None,
    home: str | None = None,
) -> Markup:
    """A button that plays the move that names `word`, if there is one, and otherwise explains itself.

    That move is also played by dragging it `home`.
    """
    if move := offer.picks.get(word):
        return tappable(
            play(move),
            True,
            children,
            name=describe.moves(offer, [move]),
            shows=shows,
            title=name,
            class_=f"{kind} lit",
            id=id,
            data_drags=home,
        )
    return tappable(look, False, children, name=name, shows=shows, class_=kind, id=id)


def _driver(offer: Offer, seat: int, name: str) -> Markup:
    """The seat's mark and its locomotive, which takes the chosen card as fuel."""
    drawn, id = (offer.mark(seat), _ENGINE), f"driver-{seat}"
    if seat == offer.viewer and offer.may_travel and offer.selection.use != "move":
        told = offer.text("label.fuel")
        return tappable(USE("move"), True, drawn, name=told, class_="driver-of", id=id, data_drop=True)
    return _thing(offer, PLAYERS[seat], SEAT(seat), name, "driver-of", drawn, id=id)


def _coupler(offer: Offer) -> Markup:
    """The place at the end of the train where the chosen card would go."""
    move = offer.card_move("couple")
    name = describe.moves(offer, [move])
    return tappable(play(move), True, icon("plus"), name=name, class_="coupler", data_drop=True)


def _wagon(offer: Offer, seat: int, place: int) -> Markup:
    card = offer.state.trains[seat][place]
    face = offer.game.cards[card]
    return _thing(
        offer,
        face.id,
        WAGON(face.id),
        describe.card_label(offer.game, card, offer.words, "label.wagon"),
        "wagon",
        art.wagon_face(face, offer.wagon_traction),
        id=f"wagon-{seat}-{place}",
        shows=f"trip-{face.id}",
        home=_home(offer, offer.picks[face.id].verb) if face.id in offer.picks else None,
    )


def _home(offer: Offer, verb: str) -> str | None:
    """The id of where a wagon goes."""
    state = offer.state
    if verb == "deliver":
        return layout.cell_id(geo.pose_cell(state.poses[state.turn]))
    taker = {"steal": state.turn, "give": offer.task.target}.get(verb)
    return f"train-{taker}" if taker is not None else offer.bin if verb == "lose" else None


def _equipment(offer: Offer, seat: int) -> Child:
    """Several tokens would each be too small for a finger, and so make one button."""
    tokens, held = sorted(offer.state.kits[seat]), offer.theme.effect_held(offer.state, seat)
    may_go = offer.kind == "lose" and seat == offer.task.seat
    if len(tokens) + bool(held) > 1 and not may_go:
        glyphs = [*map(art.glyph, tokens), held and tag("span", art.glyph(held), class_="power")]
        return _thing(
            offer, "", KIT(seat), offer.words.capital(describe.kit(offer, seat)), "token heap", glyphs
        )
    power = held and _thing(
        offer, "", EFFECT(held), offer.text(f"effect.{held}.name"), "token power", art.glyph(held)
    )
    return [
        _thing(
            offer,
            token if may_go else "",
            TOKEN(token),
            offer.text(f"token.{token}.name"),
            "token",
            art.glyph(token),
        )
        for token in tokens
    ], power


def _tallies(offer: Offer, seat: int) -> Markup:
    state = offer.state
    return tappable(
        SEAT(seat),
        False,
        tag("span", art.glyph("hand"), tag("b", len(state.hands[seat]))),
        tag("span", art.glyph("delivered"), tag("b", len(state.delivered[seat])), id=f"pile-{seat}"),
        name=offer.words.capital(describe.counts(state, seat)),
        class_="tally",
    )
