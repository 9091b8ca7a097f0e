"""The set-up screen. What is chosen in its form is kept in the address, which the page rewrites."""

from rotonde.app import address, people
from rotonde.app.progress import Progress
from rotonde.app.screen import Frame, Screen
from rotonde.app.screens.common import names_form
from rotonde.app.screens.common.option_words import option_label, value_label
from rotonde.app.table.seat import HUMAN
from rotonde.core.limits import MAX_SEED
from rotonde.core.messages import seat_name
from rotonde.core.options import Option, spelled
from rotonde.core.sets import OwnSet
from rotonde.games import registry
from rotonde.ui import faces
from rotonde.ui.board import poster
from rotonde.ui.markup import Child, Markup, join, tag
from rotonde.ui.widgets import link, seat_mark
from rotonde.ui.words import Words

#: An option with more values than this is a drop-down list.
_MOST_BUTTONS = 6


class SetupScreen(Screen):
    name = "setup"

    def __init__(
        self, words: Words, place: address.Address, game_id: str, box: OwnSet | None, progress: Progress
    ) -> None:
        super().__init__(words)
        self.game = place.game(game_id, box, fit=True)
        self.seats = place.seats(self.game.players, fit=True)
        # A seat that is given to a person later takes the next name.
        order = sorted(range(len(self.seats)), key=lambda seat: self.seats[seat] != HUMAN)
        self.names = dict(zip(order, people.remembered(progress, len(order)), strict=True))
        self.seed = place.query.get("seed", "")

    def draw(self) -> Frame:
        words, game = self.words, self.game
        players, *others = game.schema_for(game.box)
        options = [option for option in others if len(option.values) > 1]
        form = tag(
            "form",
            tag("h1", words(f"{game.id}.title"), tag("small", words("ui.setup.title"))),
            self._own_set(),
            self._radios(players, option_label(game.id, players, words), None),
            tag(
                "fieldset",
                tag("legend", words("ui.setup.seats")),
                self._seats(),
                _help(words("ui.setup.seats_help")),
            ),
            [self._option(option) for option in options if option.main],
            tag(
                "details",
                tag(
                    "summary",
                    words("ui.setup.more_seed" if all(it.main for it in options) else "ui.setup.more"),
                ),
                [self._option(option) for option in options if not option.main],
                self._seed(),
                id="more",
            ),
            tag(
                "div",
                tag(
                    "button",
                    words("ui.setup.start"),
                    type="submit",
                    class_="button primary large",
                    id="start",
                ),
                link(words.rules_address(game.id), words("ui.rules"), kind="large"),
                class_="buttons",
            ),
            game.id in registry.with_tables()
            and not game.own_set
            and tag("a", words("shell.box"), href=f"#/box/{game.id}"),
            data_setup=game.id,
            id="setup",
        )
        art = tag(
            "div",
            poster(game.id),
            tag("p", words(f"{game.id}.credit"), class_="help"),
            class_="art",
        )
        content = tag("div", form, art, class_=f"setup game-{game.id}")
        return Frame(f"{words('ui.setup.title')} · {words(f'{game.id}.title')}", {"content": content})

    def _own_set(self) -> Child:
        if not (own_set := self.game.own_set):
            return None
        words, digest = self.words, own_set.digest
        return tag(
            "p",
            tag("input", type="hidden", name="set", value=digest),
            tag("span", words("ui.box.own"), " ", tag("code", digest)),
            link(f"#/box/{self.game.id}?set={digest}", words("ui.box.see"), data_box="clear"),
            class_="daily",
        )

    def _seats(self) -> Markup:
        words = self.words
        rows = []
        for seat, chosen in enumerate(self.seats):
            sitters = [
                tag("option", words(f"ui.seat.{s}"), value=s, selected=s == chosen) for s in address.SITTERS
            ]
            menu = tag("select", sitters, name="seats", id=f"seat-{seat}")
            label = tag("label", seat_mark(seat), words(seat_name(seat)), for_=f"seat-{seat}")
            person = names_form.field(seat, self.names[seat], words, data_person=True)
            bot = tag("span", faces.face(seat), faces.NAMES[seat], class_="bot")
            rows.append(tag("div", label, menu, person, bot))
        return tag("div", rows, class_="seats")

    def _seed(self) -> Markup:
        words = self.words
        field = tag(
            "input",
            name="seed",
            id="seed",
            value=self.seed,
            inputmode="numeric",
            pattern=rf"\s*[0-9]{{0,{len(str(MAX_SEED))}}}\s*",
            data_most=MAX_SEED,
            autocomplete="off",
            aria_errormessage="seed-fault",
        )
        rule = words("ui.setup.seed_fault", limit=MAX_SEED)
        fault = tag("p", rule, id="seed-fault", class_="cause", role="alert", hidden=True)
        return _field("seed", words("ui.setup.seed"), join(field, fault), words("ui.setup.seed_help"))

    def _option(self, option: Option) -> Markup:
        key = f"{self.game.id}.option.{option.name}"
        label, advice = option_label(self.game.id, option, self.words), self.words(f"{key}.help")
        if len(option.values) <= _MOST_BUTTONS:
            return self._radios(option, label, advice)
        chosen = self.game.options[option.name]
        items = [
            tag(
                "option",
                value_label(self.game.id, option, v, self.words),
                value=spelled(v),
                selected=v == chosen,
            )
            for v in option.values_for(self.game.players)
        ]
        return _field(option.name, label, tag("select", items, name=option.name, id=option.name), advice)

    def _radios(self, option: Option, label: str, advice: str | None) -> Markup:
        chosen = self.game.options[option.name]
        radios = [
            tag(
                "label",
                tag(
                    "input",
                    type="radio",
                    name=option.name,
                    value=text,
                    checked=value == chosen,
                    disabled=value not in option.values_for(self.game.players),
                    id=f"{option.name}-{text}",
                ),
                tag("span", value_label(self.game.id, option, value, self.words)),
            )
            for value in option.values
            for text in [spelled(value)]
        ]
        return tag("fieldset", tag("legend", label), tag("div", radios, class_="segments"), _help(advice))


def _help(text: str | None) -> Child:
    return text and tag("p", text, class_="help")


def _field(name: str, label: str, control: Markup, advice: str) -> Markup:
    return tag("div", tag("label", label, for_=name), join(control, _help(advice)), class_="field")
