"""The numbers of `strong`: other values for some of `normal`'s, and those that only it uses.

`rotonde.design.france_tuning` tunes those that it lists. Worths are in points.
"""

from dataclasses import dataclass

from rotonde.games.france.bot.weights import Weights


@dataclass(frozen=True, eq=False)
class Craft(Weights):
    claim: float = 3.11
    wagon: float = 1.26
    route_points: float = 0.7
    least_space: float = 0.2
    tunnel: float = 1.29
    ferry_symbol: float = 0.7
    plan_cost: float = 0.5
    plan_turn: float = 0.26
    hope: float = 1.13
    detours: float = 0.07
    keeping_cost: float = 0.78
    ticket_draw: float = 4.63
    locomotive: float = 2.5
    drawn_locomotive: float = 1.45
    later_card: float = 0.74
    blind: float = 0.35
    scarce_colour: float = 0.08
    urgent_card: float = 0.36
    tunnel_odds: float = 0.8
    good_row: float = 0.7
    impatience: float = -2.1
    #: The share of a route's loss that is feared, before the `hazard`.
    threat: float = -0.09

    #: What is added to that, times the chance that a rival claims the route within four turns.
    hazard: float = 2.9
    #: What the longest path is worth, since a rival goes without.
    path_race: float = 13.0
    #: For each space that a plan adds to the longest path.
    plan_path: float = 0.84
    #: The share of a route's loss that counts against keeping tickets, times the traffic across it.
    crowding: float = 0.02
    #: What a draw of tickets must be expected to gain while the plan is not yet built.
    early_draw: float = 7.02

    # Blocking.
    #: What a point lost by one of two rivals is worth, and the share of that which is gone at the start.
    block: float = 0.8
    early_block: float = 0.4
    #: What a block gains by not waiting, since the rival will not.
    block_haste: float = 1.5
    #: More tickets than are worth this cannot ruin a rival any further.
    ruin: float = 24.0
    #: What a route outside the plan must gain to be claimed ahead of it, and what each space costs.
    raid: float = 4.35
    raid_space: float = 0.45
    #: How much the threat to a planned route that could be claimed instead counts against it.
    raid_delay: float = 1.5
    #: How much it counts against it that the plan promises less afterwards.
    raid_risk: float = 1.0
    #: And that the rivals could then spoil more of it.
    raid_exposure: float = 2.07

    # Routes that no ticket needs.
    #: The wagons that a plan keeps back, times the root of its routes.
    reserve: float = 1.53
    #: The cards of each colour that come unasked in a turn of drawing.
    stray: float = 0.15
    #: The turns of drawing that each missing card takes, and each of the colour that lacks most besides.
    card_turns: float = 0.6
    colour_turns: float = 0.3
    #: What a turn costs, and what it costs besides when the rivals may not leave it.
    turn: float = 2.73
    overtime: float = 2.5
    #: For each wagon spent, since it brings the end nearer.
    burn: float = 1.14


STRONG = Craft()
