"""The moves of Express. A side is named by its first seat, and seats count from 0."""

from functools import cache

from rotonde.core.moves import Move
from rotonde.games.express.cards import CARDS

DEAL, DRAW, TAKE, ASK, YES, NO, OUT = map(Move, ("deal", "draw", "take", "ask", "yes", "no", "out"))
TURNTABLE, REPAIR, ACCEPT, KEEP, DONE, READY = map(
    Move, ("turntable", "repair", "accept", "keep", "done", "ready")
)


@cache
def lift(train: int) -> Move:
    return Move("lift", (str(train),))


@cache
def new_train(*cars: int) -> Move:
    return Move("train", tuple(CARDS[car] for car in cars))


@cache
def couple(train: int, car: int) -> Move:
    return Move("couple", (str(train), CARDS[car]))


@cache
def engine(train: int, card: int) -> Move:
    return Move("engine", (str(train), CARDS[card]))


@cache
def engines(train: int) -> tuple[Move, ...]:
    """By card."""
    return tuple(engine(train, card) for card in range(len(CARDS)))


@cache
def diesel(train: int) -> Move:
    return Move("diesel", (str(train),))


@cache
def maintain(car: int) -> Move:
    return Move("maintain", (CARDS[car],))


@cache
def discard(card: int) -> Move:
    return Move("discard", (CARDS[card],))


#: By card.
DISCARDS = tuple(map(discard, range(len(CARDS))))


@cache
def disaster(card: int, target: int) -> Move:
    return Move(CARDS[card], (str(target),))


@cache
def exchange(own: int, theirs: int) -> Move:
    return Move("exchange", (str(own), str(theirs)))
