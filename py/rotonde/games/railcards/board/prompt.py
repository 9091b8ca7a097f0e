"""The question, its answers, and notes on what they would bring about."""

from collections.abc import Sequence

from rotonde.core.messages import Message, seat_name
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards.board import answers, describe
from rotonde.games.railcards.board.panels import LOW_STOCK
from rotonde.games.railcards.board.selection import STEP, VARIANT, Offer, spot_of
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import cargo, effects, refusals
from rotonde.games.railcards.rules.routes import Route
from rotonde.ui.actions import play
from rotonde.ui.markup import Markup, tag
from rotonde.ui.prompt import Answer, Note, Prompt, Row, cancel
from rotonde.ui.widgets import icon

#: Questions about an effect, under which its rule is recalled.
_ABOUT_AN_EFFECT = frozenset({"aim", "reaim", "again", "pay", "cancel", "redirect"})
_ABOUT_A_TOKEN = {"tender": "tender", "catch": "catcher"}

_Choices = tuple[Row, Sequence[Note | Markup]]


def prompt(offer: Offer) -> Prompt:
    return Prompt(_question(offer), *_choices(offer))


def _choices(offer: Offer) -> _Choices:
    if not offer.kind:
        return (), ()
    if route := offer.route:
        return _preview(offer, route)
    if offer.ghost_cell != NONE:
        return answers.ghost(offer), ()
    if offer.kind == "turn":
        return (answers.of_turn(offer), _turn_notes(offer)) if offer.card == NONE else _uses(offer)
    row = answers.in_one_row([*answers.ways(offer), *answers.plain(offer)])
    return [*answers.in_transit(offer), *row], _reminder(offer)


def _question(offer: Offer) -> str:
    state, task = offer.state, offer.task
    if not offer.kind:
        return offer.text(f"task.{task.kind}") + "…"
    if offer.route:
        return offer.text("ask.route")
    if offer.ghost_cell != NONE:
        return offer.text("ask.ghost")
    if offer.kind == "turn":
        return _turn_question(offer)
    if offer.kind in ("aim", "reaim", "again"):
        return offer.text(f"effect.{task.effect}.ask")
    name = "forfeit" if offer.moves[0].verb == "discard" else offer.kind
    if name == "lose" and not offer.game.rules.tenders.isdisjoint(offer.picks):
        name = "lose_or_drop"
    if name in ("cancel", "redirect"):
        return offer.text(f"ask.{name}", deed=_invocation(offer))
    return offer.text(
        f"ask.{name}",
        n=task.n,
        who=seat_name(state.turn),
        other=seat_name(task.target),
        station=offer.game.station_name(state.station),
    )


def _turn_question(offer: Offer) -> str:
    state = offer.state
    if offer.card != NONE:
        return offer.text(f"ask.card_{offer.selection.use or 'any'}")
    if offer.picks:
        return offer.text("ask.deliver", station=offer.game.station_name(state.station))
    return offer.text("ask.turn" if state.hand else "ask.no_cards")


def _invocation(offer: Offer) -> Message:
    """What the active seat means to do with an effect."""
    state, task = offer.state, offer.task
    return offer.game.say(
        f"effect.{task.effect}.invoked" if task.aim else "invoked",
        who=seat_name(state.turn),
        effect=effects.effect_name(state, task.effect),
        aim=task.aim and effects.aim_name(state, task.aim),
    )


def _reminder(offer: Offer) -> list[Note]:
    """The rule that is recalled under the answers."""
    state, game, kind = offer.state, offer.game, offer.kind
    if kind == "drive_on" and offer.task.others:
        return [_note(offer, game.say("rule.overtake"))]
    if kind in ("drive", "drive_on"):
        return [_tip(offer, game.say("note.drive", n=offer.task.n))]
    if kind == "again" and offer.task.others:
        return [_note(offer, refusals.shield(state, seat)) for seat in offer.task.others]
    if kind == "redirect" and (advice := offer.theme.redirect_words(state)):
        return [_note(offer, advice)]
    if kind == "tender" and state.stock < LOW_STOCK:
        return [_note(offer, game.say("warn.tender", n=state.stock), is_costly=True)]
    if kind in _ABOUT_A_TOKEN:
        return [_note(offer, describe.token(state, _ABOUT_A_TOKEN[kind]))]
    if kind in ("arrival", "objection"):
        names = [move.args[0] for move in offer.moves if move.args] or game.rules.effects_here(state)
    else:
        names = [offer.task.effect] if kind in _ABOUT_AN_EFFECT else []
    return [_note(offer, effects.effect_help(state, name)) for name in names]


def _note(offer: Offer, *messages: Message, is_costly: bool = False) -> Note:
    text = " ".join(map(offer.words.capital, messages))
    return Note(warning=text) if is_costly else Note(text)


def _tip(offer: Offer, message: Message) -> Note:
    return Note(offer.words.capital(message), is_tip=True)


def _turn_notes(offer: Offer) -> list[Note]:
    state, game = offer.state, offer.game
    warnings = []
    if state.stock < LOW_STOCK and not offer.is_puzzle:
        warnings.append(
            game.say("warn.end_near", n=state.stock) if state.stock else game.say("warn.last_turn")
        )
    if state.toll and state.hand:
        warnings.append(game.say("rule.toll", n=state.toll - 1))
    if warnings:
        return [_note(offer, *warnings, is_costly=True)]
    return [] if offer.is_puzzle or state.delivered[state.turn] or offer.picks else _first_steps(offer)


def _first_steps(offer: Offer) -> list[Note]:
    """What to do next, for a player who has yet to deliver. A card in hand serves as the example."""
    state, game = offer.state, offer.game
    if not state.table or state.train:
        return [_tip(offer, game.say("note.cargo" if state.table else "note.first_track"))]
    if not state.hand:
        return []
    face = max((game.cards[card] for card in cargo.waiting(state) or state.hand), key=lambda face: face.value)
    origin, destination = map(game.station_name, (face.origin, face.destination))
    return [_tip(offer, game.say("note.no_cargo", n=face.value, origin=origin, destination=destination))]


def _uses(offer: Offer) -> _Choices:
    """With a card selected: the use that was asked for, or else all of them."""
    state, game, use, back = offer.state, offer.game, offer.selection.use, cancel(offer.words)
    face = game.cards[offer.card]
    if use == "draw":
        told = game.say("note.draw", n=face.traction, stock=state.stock + 1)
        return [answers.draw(offer, "primary"), back], [_note(offer, told)]
    if use == "move":
        return [*answers.in_one_row(answers.ways(offer)), back], [
            _tip(offer, game.say("note.drive", n=face.value))
        ]
    if use == "lay":
        return [_note(offer, game.say("note.lay")), back], []
    about = Note(describe.card_label(game, offer.card, offer.words, "note.card"))
    return answers.uses(offer), [tag("div", about.markup(), back.markup(), class_="aside")]


def _preview(offer: Offer, route: Route) -> _Choices:
    state, variants = offer.state, offer.spots[offer.selection.spot]
    go = "button.derail" if route.end == geo.OFF else "button.ram" if route.pushed else "button.go"
    kind = "danger" if route.suffering("derail") else "primary"
    row = [Answer(play(*offer.route_moves(route)), offer.text(go, n=route.length), kind=kind)]
    if len(variants) > 1:
        which = offer.text("button.which_way", n=variants.index(route) + 1, total=len(variants))
        row.append(Answer(VARIANT, offer.text("button.other_way"), which))
    if offer.selection.spot in offer.stops and len(offer.stops) > 1:
        row += [
            Answer(STEP(way), icon(arrow), kind="round", name=offer.text(f"button.step_{way}"))
            for arrow, way in (("back", "back"), ("forward", "on"))
        ]
    told = list(describe.consequences(state, route))
    if offer.kind == "turn" and cargo.due(state):
        told.append((offer.game.say("warn.leaving"), True))
    if spot_of(route) != offer.selection.spot:
        told.append((offer.game.say("note.halts"), False))
    if not told and offer.selection.spot in offer.stops:
        told.append((offer.game.say("note.stop"), False))
    note = _note(offer, *(message for message, _ in told), is_costly=any(costly for _, costly in told))
    return [*row, cancel(offer.words)], [note]
