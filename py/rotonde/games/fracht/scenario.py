"""FrachtExpress's positions as tables. What they may hold depends on the stations' actions in play."""

from rotonde.core.entries import Entry
from rotonde.core.game import State
from rotonde.core.scenario import Scenario
from rotonde.games.fracht.rules.stations import action_at
from rotonde.games.railcards import scenario
from rotonde.games.railcards.components import START
from rotonde.games.railcards.geometry import NONE
from rotonde.games.railcards.scenario.scope import Scope
from rotonde.games.railcards.state import RailState


def scope(state: RailState) -> Scope:
    stations = range(len(state.game.stations))
    actions = {action_at(state, station): station for station in stations}
    return Scope(
        tokens=[token for token in state.game.components.supply if token in actions],
        # Whoever closes a station stands in the one that has this action.
        closable=set(stations) - {START, actions["closure"]} if "closure" in actions else (),
        lifts_cards="rebuilding" in actions,
        shows_hands="card_theft" in actions or "pillage" in actions,
        pillages="pillage" in actions,
        barring=actions.get("quick_coupling", NONE),
    )


def arrange(opening: RailState, table: Entry) -> State:
    return opening.game.load(scenario.arrange(opening, table, scope(opening), seat_keys=["barred"]).dump())


SCENARIO = Scenario(arrange, scenario.describe, scenario.is_at_rest)
