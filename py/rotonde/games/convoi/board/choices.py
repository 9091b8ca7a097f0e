"""The question put to the player, and the buttons that answer it."""

from collections.abc import Sequence

from rotonde.core.messages import Message, listing, say
from rotonde.core.moves import Move
from rotonde.games.convoi import tasks
from rotonde.games.convoi.board import art, forecast, gestures, naming, pieces
from rotonde.games.convoi.board.draft import Offer
from rotonde.games.convoi.board.layout import Layout
from rotonde.games.convoi.components import (
    CARD_NAMES,
    CARDS,
    COLOURS,
    MOVE,
    SIGNAL,
    SWITCH,
    TRAIN_NAMES,
)
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.rules import actions, helpers
from rotonde.games.convoi.rules.signals import signal_name
from rotonde.games.convoi.state import ConvoiState
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.svg import ORIGIN, Point, path, picture, polyline
from rotonde.ui.widgets import button, icon_button
from rotonde.ui.words import Words


def question(offer: Offer) -> Message:
    state, draft = offer.state, offer.draft
    network = state.game.network
    if offer.target_signal != NONE:
        return say("convoi.ask.choose_disc", signal=signal_name(network, offer.target_signal))
    if draft.junction != NONE:
        return say("convoi.ask.setting", junction=network.places[network.junctions[draft.junction].id].name)
    if offer.can_place():
        return say("convoi.ask.place")
    if draft.helper:
        return say(f"convoi.helper.{draft.helper}.name")
    if draft.train != NONE and (offer.playing_cards or not offer.roll(draft.train)):
        return naming.train(state, draft.train)
    if draft.cards:
        return say(
            f"convoi.ask.card.{CARDS[offer.cards[draft.cards[0]]] if len(draft.cards) == 1 else 'any'}"
        )
    if offer.playing_cards and not offer.cards:
        return say("convoi.ask.no_cards")
    if not offer.moves:
        return say(f"convoi.now.{tasks.NAMES[type(state.pending[-1])]}")
    return _task_question(state, state.pending[-1])


def _task_question(state: ConvoiState, task: tasks.Task) -> Message:
    key = f"convoi.ask.{tasks.NAMES[type(task)]}"
    match task:
        case tasks.Consider():
            return say(key, card=naming.instruction(state))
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
    return say(key)


class Choices:
    def __init__(self, offer: Offer, layout: Layout, words: Words) -> None:
        self.offer = offer
        self.state = offer.state
        self.layout = layout
        self.words = words

    def draw(self) -> Markup:
        offer, draft = self.offer, self.offer.draft
        note: Child = None
        if offer.target_signal != NONE:
            buttons, note = self._discs(offer.target_signal), self._price(SIGNAL)
        elif draft.junction != NONE:
            buttons, note = self._settings(draft.junction), self._price(SWITCH)
        elif draft.helper:
            buttons, note = self._helper(draft.helper)
        else:
            buttons = self._train(draft.train) if draft.train != NONE else self._answers()
            if offer.train != NONE:
                note = forecast.table(self.state, offer.train, self.words)
            elif offer.playing_cards:
                note = self._advice()
        if draft.has_target or draft.cards:
            label = self.words("ui.cancel")
            cancel = {"data_inspect": gestures.CANCEL, "aria_keyshortcuts": "Escape"}
            buttons.append(icon_button("close", label, **cancel) if buttons else button(label, **cancel))
        return join(tag("div", buttons, class_="answers"), note)

    def _button(self, moves: Sequence[Move], *children: Child, kind: str = "") -> Markup:
        """A button that plays moves. Where its face is short, its title tells the whole action."""
        told = self.words.capital(naming.move(self.state, moves))
        return button(
            children or told,
            kind=kind,
            data_action=gestures.do(moves),
            data_last=moves == [actions.END],
            title=told if children else None,
        )

    def _answers(self) -> list[Markup]:
        """The moves of the moment that need no target on the map."""
        offer, words = self.offer, self.words
        if offer.playing_cards:
            last = not self.state.pile
            label = words("convoi.do.give_up" if last else "convoi.do.end")
            return (
                []
                if offer.draft.cards
                else [self._button([actions.END], label, kind="" if offer.cards else "primary")]
            )
        buttons = []
        for move in offer.moves:
            if move.verb in ("deploy", "colour"):
                colour = COLOURS.index(move.args[0])
                faces = self.state.game.components.dice[colour]
                speed = tag("small", words("convoi.ask.speed", low=min(faces), high=max(faces)))
                name = words.capital(f"convoi.colour.{move.args[0]}")
                buttons.append(self._button([move], art.engine_picture(colour), tag("span", name, speed)))
            elif move.verb == "move":
                if move in offer.roll(offer.train) or offer.train == NONE:
                    buttons.append(self._button([move], kind="primary"))
            elif move.verb in (helpers.LOGISTICIAN, helpers.WARDEN, helpers.DISPATCHER):
                buttons.append(
                    self._button(
                        [move], art.badge_picture(move.verb), words(f"convoi.helper.{move.verb}.call")
                    )
                )
            elif move.verb not in ("switch", "green", *helpers.ALL):
                buttons.append(self._button([move], kind="" if move.verb == "exit" else "primary"))
        return buttons

    def _advice(self) -> Child:
        """The one thing most worth knowing before a target is chosen."""
        if not self.state.pile and not self.offer.draft.cards:
            return tag("p", self.words("convoi.ask.ending_loses"), class_="note costly")
        loadable = [train for train in range(len(TRAIN_NAMES)) if self.offer.load(train)]
        if loadable:
            return tag(
                "p", self.words.capital("convoi.ask.can_load", train=TRAIN_NAMES[loadable[0]]), class_="note"
            )
        if self.offer.draft.cards:
            alone = len(self.offer.draft.cards) == 1 < len(self.offer.cards)
            return alone and tag("p", self.words("convoi.ask.second"), class_="note")
        return bool(self.offer.cards) and tag("p", self.words("convoi.ask.how"), class_="note")

    def _paid_with(self, cards: tuple[int, ...]) -> str:
        return self.words(listing([CARD_NAMES[self.offer.cards[card]] for card in cards]))

    def _price(self, action: int) -> Child:
        if not self.offer.payment(action):
            return None
        cost = self.offer.cost(action)
        return tag(
            "p", self.words("convoi.ask.price", n=len(cost), cards=self._paid_with(cost)), class_="note"
        )

    def _train(self, train: int) -> list[Markup]:
        offer, words = self.offer, self.words
        load, roll = offer.load(train), offer.roll(train)
        if not offer.playing_cards:
            return [self._button(roll, kind="primary")] if roll else []
        buttons: list[Markup] = []
        for moves, cost, key in ((load, offer.load_cost(), "load"), (roll, offer.cost(MOVE), "roll")):
            if moves:
                price = tag("small", words("convoi.ask.for", n=len(cost), cards=self._paid_with(cost)))
                buttons.append(
                    self._button(
                        moves,
                        tag("span", words(f"convoi.ask.{key}"), price),
                        kind="" if buttons else "primary",
                    )
                )
        return buttons

    def _settings(self, junction: int) -> list[Markup]:
        network, places = self.state.game.network, self.layout.places
        data = network.junctions[junction]
        centre = places[data.id]
        arms = [
            ORIGIN.towards(Point(places[arm].x - centre.x, places[arm].y - centre.y), 27) for arm in data.arms
        ]
        stubs = path("".join(polyline((ORIGIN, arm)) for arm in arms), "line")
        buttons = []
        for setting, pair in enumerate(data.settings):
            if setting != self.state.switches[junction]:
                way = path(polyline((arms[pair[0]], ORIGIN, arms[pair[1]])), "way")
                drawing = picture(56, 56, stubs, way, pieces.switch_plate(self.layout, junction, setting))
                ends = [tag("small", self.words(network.places[data.arms[arm]].name), " ") for arm in pair]
                buttons.append(
                    self._button(self.offer.switch(junction, setting), drawing, ends, kind="setting")
                )
        return buttons

    def _discs(self, signal: int) -> list[Markup]:
        network = self.state.game.network
        buttons = []
        for disc in self.offer.discs_for(signal):
            a, b = (self.words(network.places[end].name) for end in network.signals[disc].ends)
            buttons.append(self._button(self.offer.turn_green(signal, disc), f"{a} – {b}", kind="disc"))
        return buttons

    def _helper(self, helper: str) -> tuple[list[Markup], Child]:
        offer, words = self.offer, self.words
        moves = offer.helper_moves(helper)
        told = words(f"convoi.helper.{helper}.power")
        if not moves:
            told += " " + words(self.state.refusal(Move(helper)))
        if helper == helpers.SHUNTER:
            buttons = [self._button([move], move.args[0], kind="round") for move in moves]
        else:
            buttons = [self._button([move], kind="primary") for move in moves]
        if helper == helpers.LOGISTICIAN and helper in self.state.helpers:
            asking = str(offer.draft.ask_every_roll).lower()
            buttons.append(
                button(
                    words("convoi.ask.every_roll"),
                    kind="toggle",
                    aria_pressed=asking,
                    data_inspect=gestures.TOGGLE_ASKING,
                )
            )
        return buttons, tag("p", told, class_="note")
