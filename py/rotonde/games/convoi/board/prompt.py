"""The question, the buttons that answer it, and notes on their cost."""

from collections.abc import Sequence

from rotonde.core.messages import Message, say
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import art, describe, forecast, pieces
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.board.selection import ASK_EVERY_ROLL, CARD, HELPER, TRAIN, Offer
from rotonde.games.convoi.components import (
    CARDS,
    COLOURS,
    FLEETS,
    MOVE,
    SIGNAL,
    SWITCH,
    TRAIN_INDEX,
    TRAIN_NAMES,
    TRAINS_PER_COLOUR,
    colour_of,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions, helpers
from rotonde.games.convoi.rules.signals import signal_name
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.actions import CANCEL, play
from rotonde.ui.markup import Child, Markup, tag
from rotonde.ui.prompt import Answer, Note, Prompt, cancel
from rotonde.ui.words import Words


def prompt(offer: Offer, layout: Layout, words: Words, is_over: bool) -> Prompt:
    """Once the game is over there is no question, but a train or a helper can still be looked at."""
    selection = offer.selection
    notes: Sequence[Note | Markup]
    if offer.target_signal != NONE:
        answers, notes = _discs(offer, words), _price(offer, SIGNAL, words)
    elif selection.junction != NONE:
        answers, notes = _settings(offer, layout, words), _price(offer, SWITCH, words)
    elif selection.helper:
        answers, notes = _helper(offer, words)
    elif offer.playing_cards and selection.train == NONE:
        answers, notes = (
            _pair(offer, words) if selection.cards else [_end(offer, words)],
            _advice(offer, words),
        )
    else:
        answers = _load_or_roll(offer, words) if offer.playing_cards else _task_answers(offer, words)
        notes = _forecast(offer, words)
    if selection.has_target or selection.cards:
        label = words("ui.cancel" if selection.cards else "ui.close")
        answers.append(cancel(words) if answers else Answer(CANCEL, label, is_offered=False, key="Escape"))
    return Prompt("" if is_over else words.capital(_question(offer)), answers, notes)


def _question(offer: Offer) -> Message:
    state, selection = offer.state, offer.selection
    network = state.game.network
    if offer.target_signal != NONE:
        return say("convoi.ask.choose_disc", signal=signal_name(network, offer.target_signal))
    if selection.junction != NONE:
        return say(
            "convoi.ask.setting", junction=network.places[network.junctions[selection.junction].id].name
        )
    if offer.can_place():
        return say("convoi.ask.place")
    if selection.helper:
        helper = f"convoi.helper.{selection.helper}"
        return say("convoi.ask.helper", helper=say(f"{helper}.short"), power=say(f"{helper}.power"))
    if selection.train != NONE and (offer.playing_cards or not offer.moves):
        return describe.train(state, selection.train)
    if selection.cards:
        return say(
            "convoi.ask.card."
            + (CARDS[offer.cards[selection.cards[0]]] if len(selection.cards) == 1 else "any")
        )
    if offer.playing_cards and not offer.cards:
        return say("convoi.ask.no_cards")
    if not offer.moves:
        return say(f"convoi.now.{tasks.NAMES[type(state.pending[-1])]}")
    if offer.playing_cards and offer.puzzle is not None:
        return say("convoi.ask.actions")
    return _task_question(state, state.pending[-1])


def _task_question(state: ConvoiState, task: tasks.Task) -> Message:
    key = f"convoi.ask.{tasks.NAMES[type(task)]}"
    match task:
        case tasks.Consider():
            return say(key, card=describe.instruction(state))
        case tasks.Deploy(colour):
            return say(key, colour=say(f"convoi.colour.{COLOURS[colour]}"))
        case tasks.MoveColour(colour):
            return say(key, colour=say(f"convoi.fleet.{COLOURS[colour]}"))
        case tasks.Rolled(train, points):
            return say(key, train=TRAIN_NAMES[train], n=points)
        case tasks.Leave(train, points, entry):
            city = state.game.network.place_at(state.spots[train]).name
            return say(
                key if entry == NONE else "convoi.ask.cross", train=TRAIN_NAMES[train], n=points, city=city
            )
        case tasks.Actions() if not state.pile:
            return say("convoi.ask.last_turn")
        case tasks.Actions() if len(state.revealed) == 1:
            return say("convoi.ask.first_turn")
    return say(key)


def _playing(
    offer: Offer, moves: Sequence[Move], words: Words, label: Child = None, kind: str = ""
) -> Answer:
    """An answer that plays moves. Their description is its label or, if it is given one, its tooltip."""
    told = words.capital(describe.move(offer.state, moves))
    return Answer(play(*moves), label or told, kind=kind, description=told if label else None)


def _end(offer: Offer, words: Words) -> Answer:
    label = words("convoi.do.give_up" if offer.ending_loses else "convoi.do.end")
    return _playing(offer, [actions.END], words, label, "" if offer.cards else "primary")._replace(
        is_last=True
    )


def _pair(offer: Offer, words: Words) -> list[Answer]:
    """A second tap on a stack puts its card back, so the second card of a kind is taken here."""
    first, *second = offer.selection.cards
    twin = None if second else offer.unchosen(offer.cards[first])
    if twin is None:
        return []
    return [Answer(CARD(twin), words("convoi.ask.pair"), words("convoi.ask.pair_buys"))]


def _task_answers(offer: Offer, words: Words) -> list[Answer]:
    """The legal moves that need no target on the map."""
    if trains := [TRAIN_INDEX[move.args[0]] for move in offer.moves if move.verb == "move"]:
        return _rolls(offer, trains, words)
    on_map = ("switch", "green", helpers.SHUNTER)
    answers = [_task_answer(offer, move, words) for move in offer.moves if move.verb not in on_map]
    if offer.helper_moves(helpers.SHUNTER):
        answers.append(Answer(HELPER(helpers.SHUNTER), _helper_label(helpers.SHUNTER, words)))
    return answers


def _task_answer(offer: Offer, move: Move, words: Words) -> Answer:
    state, task = offer.state, offer.task
    if move.verb in ("deploy", "colour"):
        return _colour(offer, move, words)
    if move.verb in helpers.ALL:
        return _playing(offer, [move], words, _helper_label(move.verb, words))
    if isinstance(task, tasks.Leave) and move.verb == "exit":
        run = dict(forecast.prospects(state, task.train))[move.args[0]][task.points]
        label = words("convoi.ask.towards", place=state.game.network.places[move.args[0]].name)
        return _playing(offer, [move], words, label, "exit")._replace(
            detail=words.capital(forecast.short_ending(state, task.train, run)),
            is_costly=forecast.is_wasteful(state, task.train, run),
        )
    return _playing(offer, [move], words, kind="" if isinstance(task, tasks.Rolled) else "primary")


def _colour(offer: Offer, move: Move, words: Words) -> Answer:
    """With the speed of a colour to deploy; of one to move, its number of trains and what they risk."""
    state, colour = offer.state, COLOURS.index(move.args[0])
    name, at_risk = words.capital(f"convoi.colour.{move.args[0]}"), 0
    if move.verb == "deploy":
        faces = state.game.components.dice[colour]
        detail = words("convoi.ask.speed", low=min(faces), high=max(faces))
    elif trains := [train for train in FLEETS[colour] if state.spots[train] != NONE]:
        at_risk = sum(forecast.is_at_risk(state, train, offer.rolls(colour, len(trains))) for train in trains)
        name = f"{name} ×{len(trains)}"
        detail = words("convoi.ask.at_risk", n=at_risk) if at_risk else words("convoi.ask.no_risk")
    else:
        detail = words("convoi.ask.no_train")
    small = tag("small", detail, class_="costly" if at_risk else None)
    return _playing(offer, [move], words, [art.engine_picture(colour), tag("span", name, small)], "colour")


def _helper_label(helper: str, words: Words) -> Child:
    name = tag("small", words("convoi.ask.once", helper=say(f"convoi.helper.{helper}.short")))
    return [art.badge_picture(helper), tag("span", words(f"convoi.helper.{helper}.call"), name)]


def _train_label(train: int, words: Words) -> Child:
    return [
        art.engine_picture(colour_of(train)),
        tag("span", train % TRAINS_PER_COLOUR + 1, aria_hidden="true"),
        tag("span", words(TRAIN_NAMES[train]), class_="unseen"),
    ]


def _rolls(offer: Offer, trains: list[int], words: Words) -> list[Answer]:
    """Roll for the train whose forecast is shown, or select another that may go first."""
    return [
        _playing(offer, offer.roll(train), words, kind="primary")
        if train == offer.train
        else Answer(TRAIN(train), _train_label(train, words), kind="slim")
        for train in sorted(trains, key=lambda train: train != offer.train)
    ]


def _load_or_roll(offer: Offer, words: Words) -> list[Answer]:
    load, roll = offer.load(offer.selection.train), offer.roll(offer.selection.train)
    answers: list[Answer] = []
    for moves, cost, key in ((load, offer.load_cost(), "load"), (roll, offer.cost(MOVE), "roll")):
        if moves:
            answer = _playing(offer, moves, words, words(f"convoi.ask.{key}"), "" if answers else "primary")
            answers.append(answer._replace(detail=words(_short_price(offer, cost))))
    return answers


def _settings(offer: Offer, layout: Layout, words: Words) -> list[Answer]:
    network, junction = offer.state.game.network, offer.selection.junction
    data = network.junctions[junction]
    answers = []
    for setting, pair in enumerate(data.settings):
        if setting != offer.state.switches[junction]:
            drawing = pieces.setting_picture(layout, junction, setting)
            ends = [tag("small", words(network.places[data.arms[arm]].name), " ") for arm in pair]
            answers.append(
                _playing(offer, offer.switch(junction, setting), words, [drawing, ends], "setting")
            )
    return answers


def _discs(offer: Offer, words: Words) -> list[Answer]:
    network, signal = offer.state.game.network, offer.target_signal
    answers = []
    for disc in offer.discs_for(signal):
        ends = [tag("span", words(network.places[end].name), " ") for end in network.signals[disc].ends]
        answers.append(_playing(offer, offer.turn_green(signal, disc), words, ends, "disc"))
    return answers


def _helper(offer: Offer, words: Words) -> tuple[list[Answer], list[Note]]:
    helper = offer.selection.helper
    moves = offer.helper_moves(helper)
    answers = []
    if helper == helpers.SECTION_CHIEF:
        hold = words("convoi.ask.hold")
        answers = [
            _playing(offer, [move], words, [hold, _train_label(TRAIN_INDEX[move.args[0]], words)], "hold")
            for move in moves
        ]
    elif helper != helpers.SHUNTER:
        answers = [_playing(offer, [move], words, kind="primary") for move in moves]
    if helper == helpers.LOGISTICIAN and helper in offer.state.helpers and offer.puzzle is None:
        label, is_on = words("convoi.ask.every_roll"), offer.selection.ask_every_roll
        answers.append(Answer(ASK_EVERY_ROLL, label, kind="toggle", is_offered=False, is_pressed=is_on))
    return answers, [] if moves else [Note(words(offer.state.refusal(Move(helper))))]


def _advice(offer: Offer, words: Words) -> list[Note]:
    """At most one note, shown before a target is chosen."""
    chosen = offer.selection.cards
    if offer.ending_loses and not chosen:
        return [Note(warning=words("convoi.ask.ending_loses"))]
    for train, name in enumerate(TRAIN_NAMES):
        if offer.load(train):
            return [Note(words.capital("convoi.ask.can_load", train=name))]
    return [Note(words("convoi.ask.how"), is_tip=True)] if len(offer.cards) > 1 and not chosen else []


def _card_names(offer: Offer, cards: tuple[int, ...]) -> Message:
    kinds = [offer.cards[card] for card in cards]
    return describe.cards([kinds.count(kind) for kind in range(len(CARDS))])


def _short_price(offer: Offer, cards: tuple[int, ...]) -> Message:
    is_mixed = len({offer.cards[card] for card in cards}) > 1
    return say("convoi.ask.two_cards") if is_mixed else _card_names(offer, cards)


def _price(offer: Offer, action: int, words: Words) -> list[Note]:
    if not offer.payment(action):
        return []
    cost = offer.cost(action)
    return [Note(words("convoi.ask.price", cards=_card_names(offer, cost)))]


def _forecast(offer: Offer, words: Words) -> list[Markup]:
    """None for a train that is leaving a city: each exit's button gives its own outcome."""
    if offer.train == NONE or (isinstance(offer.task, tasks.Leave) and offer.task.train == offer.train):
        return []
    # A train can be looked at while the question is about another.
    is_rolling = offer.roll(offer.train) or (
        isinstance(offer.task, tasks.Rolled) and offer.task.train == offer.train
    )
    is_aside = bool(offer.moves) and not (offer.playing_cards or is_rolling)
    return [forecast.table(offer.state, offer.train, offer.faces, words, names_train=is_aside)]
