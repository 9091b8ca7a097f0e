"""Every tuned number of the bots. Costs and worths are in points, unless a comment says otherwise."""

from dataclasses import dataclass, replace
from math import inf


@dataclass(frozen=True, eq=False)
class Weights:
    # What a route costs a plan.
    claim: float = 1.6
    wagon: float = 1.35
    #: The share of a route's own points that is set against its cost.
    route_points: float = 0.62
    tunnel: float = 1.0
    ferry_symbol: float = 0.4
    #: Saved on each space that can be paid in more than one colour.
    choice_of_colour: float = 0.1
    station: float = 3.5
    #: What a wagon costs besides, in a plan that spares them.
    thrift: float = 3.0
    #: However well a route scores, each of its spaces costs this much.
    least_space: float = 0.3
    #: The share of a plan's cost that counts against tickets already held.
    plan_cost: float = 0.45
    #: Each turn that a plan takes with the present hand.
    plan_turn: float = 0.3

    # The clock.
    #: Useful cards drawn in a turn: of any colour that is missing, and of one colour.
    cards_a_turn: float = 1.8
    one_colour_a_turn: float = 1.45
    #: The spaces of a rival's usual route, and the cards that it will never spend.
    rival_route: float = 3.2
    rival_waste: float = 3.5
    #: A plan may count on so many times the turns that seem to be left, and so many more.
    hope: float = 1.1
    hope_turns: float = 1.0

    # Tickets.
    #: What is allowed for detours, as a share of a plan, against one rival.
    detours: float = 0.09
    #: The chance of a plan being cut, for each rival and each route still to claim.
    blocking: float = 0.003
    #: How widely wagons and turns stray from the estimate, as a share of it.
    wagon_doubt: float = 0.1
    turn_doubt: float = 0.14
    #: The share of a plan's cost that counts against keeping tickets.
    keeping_cost: float = 0.65
    #: The share of a plan's points that is lost when it only just fails.
    near_miss: float = 0.5
    #: What a draw of tickets must be expected to gain.
    ticket_draw: float = 4.0
    #: The share of a hand's wagon cards that will serve tickets not yet drawn.
    useful_cards: float = 0.4

    # Cards.
    spare_card: float = 0.4
    needed_card: float = 1.45
    locomotive: float = 2.5
    tgv: float = 2.0
    #: When drawing: a locomotive, a card for a route that no ticket needs, and a blind card's edge.
    drawn_locomotive: float = 2.0
    later_card: float = 0.5
    blind: float = 0.2
    #: What a needed card gains for each one of its colour that is missing.
    scarce_colour: float = 0.08
    #: The share of the threat to a route that goes to each card it lacks, and the most that this adds.
    urgent_card: float = 0.3
    most_urgent: float = 1.5
    #: For each card held of a colour, since a long suit pays a long route.
    long_suit: float = 0.01
    #: The cards kept back for a tunnel's surcharge.
    tunnel_reserve: int = 1
    #: The least chance of paying the surcharge at which a tunnel is tried.
    tunnel_odds: float = 0.8
    failed_tunnel: float = 4.0

    # Claiming.
    #: The share of a route's loss that is feared, and what each end that a rival has reached adds.
    threat: float = 0.16
    rival_near: float = 0.2
    #: What a route of one space adds, since any rival can pay for it. Longer ones add less.
    short_route: float = 0.3
    #: How fast a detour becomes doubtful as it eats the spare wagons, and its doubt when it is the only one.
    tight_wagons: float = 0.45
    last_detour: float = 0.7
    #: The most that a lost route costs a seat with a station to spare.
    rebuilding: float = 6.0
    #: The threat to a route that no ticket needs.
    extra_threat: float = 0.5
    #: What each missing card that lies face up takes from the wish to build.
    good_row: float = 0.7
    #: How much dearer than its own cards a route is paid without a threat. Below 0, it would rather wait.
    impatience: float = -0.5
    #: The same for each of its spaces, since a long route's colour is slow to come.
    long_first: float = 0.1
    #: With so few turns to spare for drawing, any payment will do.
    pressed_turns: float = 1.0

    # Routes that no ticket needs.
    #: The turns that each space counts for, since its card could have gone elsewhere.
    space_turns: float = 0.6
    #: How much its points count, from 1 down to 0 for a player to whom one route is as good as another.
    filler_points: float = 1.0
    #: With more than `plenty` of wagons and of turns, one of at most `too_short` spaces must extend the path.
    plenty: int = 5
    too_short: int = 3
    #: For each space that extends the longest path.
    path_space: float = 0.5
    #: For each wagon spent, when the end of the game would suit.
    haste: float = 0.7
    #: For the route that begins the last round, likewise.
    finish: float = 4.0
    #: What a rival's hidden ticket is taken to be worth.
    rival_ticket: float = 6.0
    #: The wagons that a plan keeps back from other routes.
    wagon_reserve: int = 8

    # The last turn.
    #: What a draw of tickets must promise over the best claim.
    last_draw: float = 2.0
    #: For each space added to the longest path, whoever holds the bonus.
    last_path_space: float = 0.1

    #: How often a card is drawn without a thought for the plan, in a hundred.
    absent_minded: int = 0


NORMAL = Weights()

#: A beginner: few tickets, no eye for rivals or for the end, and short routes as the cards come.
EASY = replace(
    NORMAL,
    claim=0.3,
    route_points=0.0,
    plan_cost=0.1,
    hope=3.0,
    keeping_cost=1.5,
    ticket_draw=inf,
    tunnel_reserve=0,
    tunnel_odds=0.5,
    threat=0.0,
    rival_near=0.0,
    short_route=0.0,
    impatience=2.0,
    long_first=0.0,
    space_turns=0.0,
    filler_points=0.0,
    too_short=1,
    path_space=0.0,
    haste=0.0,
    finish=0.0,
    last_draw=inf,
    absent_minded=60,
)
