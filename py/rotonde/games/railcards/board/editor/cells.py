"""The controls of one cell: its station, its rail cards, and what stands on them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rotonde.core.entries import Path
from rotonde.core.messages import seat_name
from rotonde.games.railcards import geometry as geo
from rotonde.games.railcards import names
from rotonde.games.railcards.board.editor import options
from rotonde.games.railcards.board.editor.tidy import card_named, entry_of, stack_of
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.rules import routes, track
from rotonde.games.railcards.scenario import ground
from rotonde.ui.controls import Button, Control, Option, Pick, Pile

if TYPE_CHECKING:
    from rotonde.games.railcards.board.editor import RailEditor


class CellEditor:
    def __init__(self, editor: RailEditor, cell: int) -> None:
        self.editor, self.cell, self.where = editor, cell, geo.cell_name(cell)
        self.state, self.game, self.sketch, self.text = editor.state, editor.game, editor.sketch, editor.text
        self.station, self.lie = self.state.station_at.get(cell, NONE), track.track_at(self.state, cell)
        #: As the author has said it.
        self.stack = stack_of(self.sketch.get("track", self.where))
        self.drivers = [seat for seat, pose in enumerate(self.state.poses) if geo.pose_cell(pose) == cell]

    def controls(self) -> Iterator[Control]:
        editor, is_station = self.editor, self.station != NONE
        if not is_station:
            yield self._track("track")
        if is_station or self.lie:
            chosen = self.drivers[0] if self.drivers else None
            yield Pick("locomotive", self.text("bring"), editor.seat_options(), chosen, self._bring)
        if self.lie:
            yield from map(self.stance, self.drivers)
        if is_station:
            yield from editor.at_station(self.station)
        if self.station in editor.scope.closable:
            yield self._track("close")._replace(is_folded=True)
        if self.lie:
            yield from self._card()
        elif not self.game.layout:
            signs, name = (
                options.stations(self.game, editor.words),
                is_station and self.game.stations[self.station],
            )
            yield Pick("station", self.text("swap" if is_station else "station"), signs, name, self._found)

    def _track(self, name: str) -> Pick:
        lies = [Option(None, self.text("no_card")), *options.tracks(self.game, self.editor.words)]
        return Pick(name, self.text(name), lies, geo.TRACK_NAMES[self.lie] or None, self._turn)

    def _turn(self, shape: str | None) -> None:
        """A card that is named stays, if it can lie so."""
        if shape is None:
            self._lay([])
            return
        name = card_named(self.stack[-1]) if self.stack else ""
        fits = name and ground.cards_with(
            self.state, [self.game.components.card_index[name]], geo.TRACKS[shape]
        )
        self._lay([*self.stack[:-1], f"{name} {shape}" if fits else shape], geo.TRACKS[shape])

    def _lay(self, stack: list[str], lie: int = 0) -> None:
        """Checks that lose their tie go back to the box, and locomotives to one that is free."""
        state, ties = self.state, geo.ties(self.cell, lie)
        changes: list[tuple[Path, object]] = [(("track", self.where), entry_of(stack))]
        if lost := track.markers_on(state, self.cell).difference(ties):
            changes.append((("checks",), [geo.tie_name(tie) for tie in sorted(state.checks - lost)]))
        free = [2 * tie for tie in ties if routes.occupant(state.poses, 2 * tie) == NONE]
        aside = None if self.station == NONE else self.game.stations[self.station]
        for seat in self.drivers:
            if state.poses[seat] >> 1 not in ties:
                changes.append((("seats", seat, "locomotive"), geo.pose_name(free.pop(0)) if free else aside))
        if lie and self.station != NONE:
            others = [site for site in state.sites if site in state.table and site != self.cell]
            changes += [(("track", geo.cell_name(site)), None) for site in others]
            changes += [
                (("seats", seat, "locomotive"), self.game.stations[state.station_at[geo.pose_cell(pose)]])
                for seat, pose in enumerate(state.poses)
                if geo.pose_cell(pose) in others
            ]
        self.sketch.set(*changes)

    def _card(self) -> Iterator[Control]:
        editor, state, game, shape = self.editor, self.state, self.game, geo.TRACK_NAMES[self.lie]
        *under, top = state.table[self.cell]
        if game.components.checks:
            held = sorted(tie & 15 for tie in track.markers_on(state, self.cell))
            ties = options.checks(game, self.lie, editor.words)
            yield Pile("checks", self.text("checks"), ties, held, self._mark, is_ordered=False)
        alike = [editor.cards[card] for card in ground.cards_with(state, range(len(game.cards)), self.lie)]
        yield Pick(
            "card",
            self.text("card"),
            [Option(None, self.text("any")), *alike],
            card_named(self.stack[-1]) or None,
            lambda name: self._lay([*self.stack[:-1], f"{name} {shape}" if name else shape], self.lie),
            is_folded=True,
        )
        plain = {lie for card in game.cards if not card.is_crossing for lie in geo.orientations(card.track)}
        covers = [
            option
            for option in options.tracks(game, editor.words)
            if (lie := geo.TRACKS[option.value]) in plain
            and ground.may_cover(state, lie, self.lie, editor.scope)
        ]
        if covers and not game.cards[top.card].is_crossing:
            yield Pick(
                "cover",
                self.text("cover"),
                covers,
                None,
                lambda it: self._lay([*self.stack, it], geo.TRACKS[it]),
                is_folded=True,
            )
        if under:
            yield self.text("covers", n=len(under), track=names.tracks(game, under[-1].track))
            yield Button("lift", self.text("lift"), partial(self._lay, self.stack[:-1], under[-1].track))

    def _mark(self, ties: list[int]) -> None:
        others = self.state.checks - track.markers_on(self.state, self.cell)
        marked = [*sorted(others), *(self.cell << 4 | tie for tie in dict.fromkeys(ties))]
        self.sketch.set((("checks",), list(map(geo.tie_name, marked))))

    def _bring(self, seat: int) -> None:
        poses = [2 * tie for tie in geo.ties(self.cell, self.lie)] or [geo.parked(self.cell)]
        if seat not in self.drivers:
            self._stand(seat, min(poses, key=lambda pose: routes.occupant(self.state.poses, pose) != NONE))

    def _stand(self, seat: int, pose: int) -> None:
        self.sketch.set((("seats", seat, "locomotive"), ground.pose_name(self.state, pose)))

    def stance(self, seat: int) -> Pick:
        return Pick(
            f"stance{seat}",
            self.text("stance", who=seat_name(seat)),
            options.poses(self.game, self.lie, seat, self.editor.words),
            self.state.poses[seat] & 31,
            lambda pose: self._stand(seat, self.cell << 5 | pose),
        )

    def _found(self, name: str) -> None:
        """It changes places with the station that is here, if any."""
        sites = dict(zip(self.game.stations, map(geo.cell_name, self.state.sites), strict=True))
        if self.station != NONE:
            sites[self.game.stations[self.station]] = sites[name]
        self.sketch.set((("stations",), sites | {name: self.where}))
        self.sketch.turn_to(name)
