"""Every tuned number of the bots. Costs and worths are in points, unless a comment says otherwise."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class Weights:
    # What a route costs a plan.
    claim: float = 1.6
    wagon: float = 1.5
    #: The share of a route's own points that is set against its cost.
    route_points: float = 0.5
    tunnel: float = 1.0
    ferry_symbol: float = 0.8
    #: Saved on each space that can be paid in more than one colour.
    choice_of_colour: float = 0.15
    station: float = 5.0
    #: Each turn that a plan takes with the present hand.
    plan_turn: float = 0.6

    # The clock.
    #: Useful cards drawn in a turn: of any colour that is missing, and of one colour.
    cards_a_turn: float = 1.7
    one_colour_a_turn: float = 1.0
    #: The spaces of a rival's usual route, and the cards that it will never spend.
    rival_route: float = 3.4
    rival_waste: float = 3.0
    #: A plan may count on so many times the turns that seem to be left, and so many more.
    hope: float = 1.2
    hope_turns: float = 1.0

    # Tickets.
    #: What is allowed for detours, as a share of a plan's wagons for each rival.
    detours: float = 0.06
    #: The chance of losing a ticket for each rival and each route still to claim.
    blocking: float = 0.004
    #: How widely wagons and turns stray from the estimate, as a share of it.
    wagon_doubt: float = 0.08
    turn_doubt: float = 0.12
    #: The share of a plan's cost that counts against keeping tickets.
    keeping_cost: float = 0.8
    #: What a draw of tickets must be expected to gain.
    ticket_draw: float = 4.0
    #: Tickets are drawn only when the plan has at most so many routes left.
    nearly_done: int = 0

    # Cards.
    spare_card: float = 0.3
    needed_card: float = 1.5
    locomotive: float = 2.2
    tgv: float = 2.0
    #: The cards kept back for a tunnel's surcharge.
    tunnel_reserve: int = 1
    #: The least chance of paying the surcharge at which a tunnel is tried.
    tunnel_odds: float = 0.8
    failed_tunnel: float = 4.0

    # Claiming.
    #: The share of a detour's cost that is feared, and what each end that a rival has reached adds.
    threat: float = 0.1
    rival_near: float = 0.15
    longest_detour: float = 20.0
    #: How much dearer than its own cards a route is paid without a threat.
    impatience: float = 0.3

    # Routes that no ticket needs.
    turn: float = 1.5
    #: For each space that extends the longest path.
    path_space: float = 0.7
    #: For each wagon spent, when the end of the game would suit.
    haste: float = 0.4
    #: What a rival's hidden ticket is taken to be worth.
    rival_ticket: float = 6.0
    #: The wagons that a plan keeps back from other routes.
    wagon_reserve: int = 8

    #: How often a card is drawn blind without a look at the row, in a hundred.
    absent_minded: int = 0


NORMAL = Weights()

#: A beginner: few tickets, no eye for rivals or the clock, and short routes as the cards come.
EASY = replace(
    NORMAL,
    claim=0.5,
    route_points=0.0,
    hope=3.0,
    keeping_cost=3.0,
    ticket_draw=1000.0,
    tunnel_reserve=0,
    tunnel_odds=0.5,
    threat=0.0,
    rival_near=0.0,
    turn=4.0,
    path_space=0.0,
    haste=0.0,
    absent_minded=50,
)
