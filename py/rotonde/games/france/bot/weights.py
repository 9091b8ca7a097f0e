"""Every tuned number of the bots. Costs and worths are in points, unless a comment says otherwise."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
class Weights:
    # What a route costs a plan.
    claim: float = 1.6
    wagon: float = 1.35
    #: The share of a route's own points that is set against its cost.
    route_points: float = 0.58
    tunnel: float = 1.0
    ferry_symbol: float = 0.4
    #: Saved on each space that can be paid in more than one colour.
    choice_of_colour: float = 0.1
    station: float = 3.5
    #: However well a route scores, each of its spaces costs this much.
    least_space: float = 0.3
    #: The share of that cost that counts against tickets already held, which spend what would lie idle.
    plan_cost: float = 0.6
    #: Each turn that a plan takes with the present hand.
    plan_turn: float = 0.4

    # The clock.
    #: Useful cards drawn in a turn: of any colour that is missing, and of one colour.
    cards_a_turn: float = 1.85
    one_colour_a_turn: float = 1.35
    #: The spaces of a rival's usual route, and the cards that it will never spend.
    rival_route: float = 3.2
    rival_waste: float = 5.0
    #: A plan may count on so many times the turns that seem to be left, and so many more.
    hope: float = 1.0
    hope_turns: float = 1.0

    # Tickets.
    #: What is allowed for detours, as a share of a plan's wagons for each rival.
    detours: float = 0.07
    #: The chance of losing a ticket for each rival and each route still to claim.
    blocking: float = 0.002
    #: How widely wagons and turns stray from the estimate, as a share of it.
    wagon_doubt: float = 0.08
    turn_doubt: float = 0.12
    #: The share of a plan's cost that counts against keeping tickets.
    keeping_cost: float = 0.85
    #: The share of its points that counts against a ticket that is easily cut off.
    fragile: float = 0.3
    #: What a draw of tickets must be expected to gain.
    ticket_draw: float = 3.5
    #: The share of a hand's wagon cards that will serve tickets not yet drawn.
    useful_cards: float = 0.4
    #: Tickets are drawn only when the plan has at most so many routes left.
    nearly_done: int = 0

    # Cards.
    spare_card: float = 0.35
    needed_card: float = 1.6
    locomotive: float = 2.3
    tgv: float = 2.0
    #: When drawing: a locomotive, a card for a route that no ticket needs, and a blind card's edge.
    drawn_locomotive: float = 2.0
    later_card: float = 0.5
    blind: float = 0.2
    #: What a needed card gains for each one of its colour that is missing.
    scarce_colour: float = 0.08
    #: The share of the threat to a route that goes to each card it lacks, and the most that this adds.
    urgent_card: float = 0.2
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
    threat: float = 0.12
    rival_near: float = 0.12
    #: How fast a detour becomes doubtful as it eats the spare wagons, and its doubt when it is the only one.
    tight_wagons: float = 0.6
    last_detour: float = 0.5
    #: The most that a lost route costs a seat with a station to spare.
    rebuilding: float = 6.0
    #: The threat to a route that no ticket needs.
    extra_threat: float = 0.5
    #: What each missing card that lies face up takes from the wish to build.
    good_row: float = 0.5
    #: How much dearer than its own cards a route is paid without a threat.
    impatience: float = 0.2
    #: The same for each of its spaces, since a long route's colour is slow to come.
    long_first: float = 0.1
    #: With so few turns to spare for drawing, any payment will do.
    pressed_turns: float = 1.5

    # Routes that no ticket needs.
    #: The turns that each space counts for, since its card could have gone elsewhere.
    space_turns: float = 0.6
    #: For each space that extends the longest path.
    path_space: float = 0.6
    #: For each wagon spent, when the end of the game would suit.
    haste: float = 0.6
    #: For the route that begins the last round, likewise.
    finish: float = 4.0
    #: What a rival's hidden ticket is taken to be worth.
    rival_ticket: float = 6.0
    #: The wagons that a plan keeps back from other routes.
    wagon_reserve: int = 8

    # The last turn.
    #: What a draw of tickets must promise over the best claim.
    last_draw: float = 1.0
    last_path_space: float = 0.1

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
    last_draw=1000.0,
    tunnel_reserve=0,
    tunnel_odds=0.5,
    threat=0.0,
    rival_near=0.0,
    space_turns=0.0,
    finish=0.0,
    path_space=0.0,
    haste=0.0,
    absent_minded=50,
)
