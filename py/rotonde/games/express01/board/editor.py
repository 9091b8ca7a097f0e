"""The editor: the card on each site, each player's hand and shares, the piles, and the round."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache, partial

from rotonde.core.entries import Path
from rotonde.core.messages import Argument
from rotonde.core.reading import Json
from rotonde.games.express01 import growth, scenario
from rotonde.games.express01.board import art, describe
from rotonde.games.express01.board.selection import Selection
from rotonde.games.express01.cards import COMPANIES, LEVELS, Deck
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.codec import MOST_ROUNDS
from rotonde.games.express01.game import Express01
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, pile_name
from rotonde.games.express01.rules import ending
from rotonde.games.express01.rules.setup import CAPITAL_PILE, STARTING_CAPITAL
from rotonde.games.express01.state import Express01State
from rotonde.ui.board import Board, Scene
from rotonde.ui.controls import Button, Control, Count, Option, Pick, Pile, Section
from rotonde.ui.editor import Editor, Sketch
from rotonde.ui.words import Words


def _split(names: str | list[str] | int | None) -> list[str]:
    """The cards that an entry names."""
    return names.split() if isinstance(names, str) else names if isinstance(names, list) else []


def _spare(deck: Deck, table: Json) -> Counter[str]:
    """How many of each card a table leaves to the piles. Shares named by their colour count below zero."""
    spare = Counter({number: cards.bit_count() for number, cards in deck.numbered.items()})
    for part in filter(None, table.get("seats") or ()):
        spare.subtract(name.split()[0] for name in (part.get("built") or {}).values())
        spare.subtract(_split(part.get("hand")) + _split(part.get("shares")))
    return spare


def _with_piles_searched(deck: Deck, table: Json) -> Json:
    """A card that was said to be in a pile leaves it, once it is needed elsewhere."""
    if not table.get("piles"):
        return table
    spare, kept = _spare(deck, table), {}
    colours = {card.number: art.colour(card.share) for card in deck.cards if card.share is not None}
    for number, colour in colours.items():
        spare[colour] += spare[number]
    for pile, numbers in table["piles"].items():
        left = []
        for number in _split(numbers):
            needs = [number, colours[number]] if number in colours else [number]
            if all(spare[need] > 0 for need in needs):
                spare.subtract(needs)
                left.append(number)
        if left:
            kept[pile] = " ".join(left)
    return table | {"piles": kept}


@lru_cache(maxsize=4)
def _alike(deck: Deck) -> Mapping[int, Sequence[int]]:
    """For each lie, those that are the same on the map. Links that are no share come first."""
    groups: dict[Hashable, list[int]] = {}
    for level in LEVELS:
        for lie in sorted(deck.lies[level], key=lambda lie: deck.cards[lie >> 1].share is not None):
            card = deck.cards[lie >> 1]
            look = card.pile, card.stations, card.upgrades, deck.faces[lie]
            groups.setdefault(look, []).append(lie)
    return {lie: group for group in groups.values() for lie in group}


@lru_cache(maxsize=1024)
def _lie_option(game: Express01, lie: int, words: Words) -> Option:
    return Option(lie, words.capital(describe.lie(game, lie)), art.card_picture(game.deck, lie), True)


@lru_cache(maxsize=64)
def _cards(game: Express01, cards: int, words: Words) -> list[Option]:
    """One option for each number in a set of cards."""
    deck = game.deck
    return [_lie_option(game, 2 * n, words)._replace(value=deck.cards[n].number) for n in deck.designs(cards)]


@lru_cache(maxsize=64)
def _pile_cards(game: Express01, pile: str, words: Words) -> list[Option]:
    return _cards(game, sum(1 << card for card in game.deck.sorted[game.deck.piles.index(pile)]), words)


class Express01Editor(Editor[Express01State, Selection]):
    def __init__(
        self, board: Board[Express01State, Selection], scene: Scene[Express01State, Selection], sketch: Sketch
    ) -> None:
        self.state, self.game, self.deck = scene.state, scene.state.game, scene.state.game.deck
        #: For changes to the piles themselves. Any other change may take a card out of them.
        self._piles_sketch = sketch
        searching = Sketch(
            sketch.said, sketch.dealt, lambda it: sketch.hand_in(_with_piles_searched(self.deck, it))
        )
        super().__init__(board, scene, searching)

    def _say(self, key: str, /, **args: Argument) -> str:
        return self.words(f"express01.editor.{key}", **args)

    # The map.

    def at(self, place: str) -> Sequence[Control]:
        state, words, site = self.state, self.words, self.game.chart.index[place]
        lies, alike = self._fitting(site), _alike(self.deck)
        if not lies:
            return [self._say("unjoined" if any(state.bases) else "first")]
        holder = next((seat for seat in self.seats if state.bases[seat] >> site & 1), None)
        laid = None if holder is None else growth.plain_lie(self.game.components, state.laid[site])
        builder = state.turn if holder is None else holder

        def lay_like(seat: int, look: int) -> None:
            self._lay(site, seat, self._freest([lie for lie in alike[look] if lie in lies], laid))

        def hand_over(seat: int | None) -> None:
            if seat is None or laid is not None:
                self._lay(site, seat, laid)
            else:
                self._lay(site, seat, self._freest(lies, None))

        holders = self.seat_options(words("workshop.position.nobody"))
        controls: list[Control] = [Pick("holder", self._say("holder"), holders, holder, hand_over)]
        for level in LEVELS:
            looks = dict.fromkeys(alike[lie][0] for lie in lies if self.deck.cards[lie >> 1].level == level)
            options = [_lie_option(self.game, look, words) for look in looks]
            chosen, label = None if laid is None else alike[laid][0], self._say("level", n=level)
            if options:
                controls.append(Pick(f"level{level}", label, options, chosen, partial(lay_like, builder)))
        if laid is not None and len(twins := [lie for lie in alike[laid] if lie in lies]) > 1:
            options = [_lie_option(self.game, lie, words) for lie in twins]
            controls.append(Pick("twin", self._say("twin"), options, laid, partial(self._lay, site, builder)))
        return [*controls, self._say("fitting")]

    def _fitting(self, site: int) -> list[int]:
        """The lies that leave the track in one network."""
        components, exits = self.game.components, self.deck.exits
        laid = {n: growth.plain_lie(components, lie) for n, lie in enumerate(self.state.laid) if lie != BASE}
        origins = growth.origins(components, site)
        samples = {(exits[lie], sides): lie for lie, sides in origins.items()}
        joins = {kind: not growth.strays(components, laid | {site: lie}) for kind, lie in samples.items()}
        return [lie for lie, sides in origins.items() if joins[exits[lie], sides]]

    def _freest(self, lies: Sequence[int], laid: int | None) -> int:
        """The first whose card is not said to be elsewhere, if there is one."""
        spare, cards = _spare(self.deck, self.sketch.said), self.deck.cards
        if laid is not None:
            spare[cards[laid >> 1].number] += 1
        return next((lie for lie in lies if spare[cards[lie >> 1].number] > 0), lies[0])

    def _lay(self, site: int, holder: int | None, lie: int | None) -> None:
        place, changes = self.game.chart.sites[site].number, list[tuple[Path, object]]()
        for seat in self.seats:
            built = self.sketch.get("seats", seat, "built") or {}
            if seat == holder and lie is not None:
                changes.append((("seats", seat, "built", place), scenario.lie_name(self.deck, lie)))
            elif place in built:
                others = {key: name for key, name in built.items() if key != place}
                changes.append((("seats", seat, "built"), others or None))
        self.sketch.set(*changes)

    # The players and the piles.

    def of_seat(self, seat: int) -> Sequence[Control]:
        game, words, sketch, part = self.game, self.words, self.sketch, ("seats", seat)
        hand = partial(self.dealt_pile, (*part, "hand"), self._say("hand"), read=_split, write=" ".join)
        if scenario.is_new(self.state, seat):
            note = self._say("new" if any(self.state.bases) else "not_begun", n=STARTING_CAPITAL)
            pile = hand(_pile_cards(game, CAPITAL_PILE, words))[0]
            assert isinstance(pile, Pile)
            return [note, pile._replace(unsay=partial(sketch.set, ((*part, "hand"), None)))]
        anyone = [
            Option(colour, self._say("any_share", company=COMPANY_NAMES[n]), art.emblem(n))
            for n, colour in enumerate(COMPANIES)
        ]
        shares = Pile(
            f"seats.{seat}.shares",
            self._say("shares"),
            anyone + _cards(game, sum(self.deck.shares), words),
            _split(sketch.get(*part, "shares")),
            lambda names: sketch.set(((*part, "shares"), " ".join(names) or None)),
            is_ordered=False,
        )
        return [shares, *hand(_cards(game, self.deck.everything, words))]

    def sections(self) -> Sequence[Section]:
        return [Section("piles", self._say("piles"), self._piles)]

    def _piles(self) -> Sequence[Control]:
        sketch, words = self._piles_sketch, self.words
        said = sketch.said.get("piles") or {}

        def stack(pile: str, numbers: list[str]) -> None:
            stacks = {name: it for name, it in (said | {pile: " ".join(numbers)}).items() if it}
            sketch.set((("piles",), stacks or None))

        piles = [
            Pile(
                f"piles.{pile}",
                self._say("pile", pile=words.capital(pile_name(pile)), n=len(cards)),
                _pile_cards(self.game, pile, words),
                _split(said.get(pile)),
                partial(stack, pile),
            )
            for pile, cards, whole in zip(self.deck.piles, self.state.piles, self.deck.sorted, strict=True)
            if whole
        ]
        return [self._say("tops"), *piles]

    # The round.

    def of_turn(self) -> Sequence[Control]:
        state, sketch, seats = self.state, self.sketch, self.seat_options()
        order = [
            Pick(
                f"order{n}",
                self._say("place", place=describe.ordinal(state, seat)),
                seats,
                seat,
                partial(self._swap, seat),
            )
            for n, seat in enumerate(state.order[:-1])
        ]
        if not any(state.bases):
            return [self._say("not_begun", n=STARTING_CAPITAL), *order]
        holders = self.seat_options(self.words("workshop.position.nobody"))
        played = [
            Button(
                f"played:{seat}",
                self._say("played", seat=SEAT_NAMES[seat]),
                partial(self._toggle_played, seat),
                "toggle",
                bool(state.played >> seat & 1),
            )
            for seat in state.order[state.order.index(state.turn) + 1 :]
        ]
        swapped: list[Control] = [self._say("swapped"), played]
        return [
            self.whose_turn()._replace(chosen=state.turn, change=self._give_turn),
            Pick("engine", self._say("engine"), holders, state.engine, sketch.setter("engine")),
            Count("round", self._say("round"), state.round, 1, MOST_ROUNDS, sketch.setter("round")),
            self._last_round(),
            *order,
            *(swapped if played else ()),
            self._idle_rounds(),
        ]

    def _give_turn(self, seat: int) -> None:
        played = set(self.sketch.get("played") or ()) - {seat}
        self.sketch.set((("seat",), seat), (("played",), sorted(played) or None))

    def _toggle_played(self, seat: int) -> None:
        self.sketch.set((("played",), sorted(set(self.sketch.get("played") or ()) ^ {seat}) or None))

    def _swap(self, one: int, other: int) -> None:
        """The turn stays with its player, unless it is the very first."""
        state = self.state
        order = [{one: other, other: one}.get(seat, seat) for seat in state.order]
        if any(state.bases):
            self.sketch.set((("order",), order), (("seat",), state.turn))
        else:
            self.sketch.set((("order",), order), (("seat",), None), (("engine",), None))

    def _last_round(self) -> Control:
        if ending.condition_met(self.state):
            return self.words("express01.position.is_last")
        options = [Option(None, self._say("not_last")), Option(True, self._say("last"))]
        return Pick(
            "ending",
            self._say("ending"),
            options,
            self.sketch.get("last_round") or None,
            self.sketch.setter("last_round"),
        )

    def _idle_rounds(self) -> Pick:
        state, usual = self.state, scenario.usual_idle_rounds(self.state)
        counts = range(usual, min(ending.IDLE_ROUNDS, state.round - 1) + 1)
        return Pick(
            "idle",
            self._say("moved"),
            [Option(n, self._say(f"idle.{n}")) for n in counts],
            state.round - state.moved_in,
            lambda n: self.sketch.set((("idle_rounds",), None if n == usual else n)),
        )
