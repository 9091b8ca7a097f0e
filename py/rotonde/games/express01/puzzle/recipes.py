"""The kinds of position that are tried for each grade."""

from typing import NamedTuple


class Recipe(NamedTuple):
    #: What the solution must turn on.
    idea: str
    turns: int
    #: How many cards seat 0 can pay, the Black Engine included.
    funds: int


_KINDS = {
    1: [("early", 1, 2), ("forced", 1, 2), ("neutral", 1, 2), ("link", 2, 1), ("reach", 2, 2)],
    2: [("takeover", 1, 2), ("pairs", 1, 2), ("surplus", 2, 2), ("link", 2, 2), ("link", 2, 1)],
    3: [("forced", 1, 3), ("itself", 1, 3), ("bridge", 1, 3), ("reach", 2, 2), ("payout", 2, 0)],
    4: [("engine", 1, 3), ("payout", 2, 1), ("reach", 2, 3), ("early", 1, 4), ("bridge", 1, 4)],
    5: [("engine", 1, 4), ("forced", 1, 4), ("itself", 1, 4), ("payout", 2, 1), ("founding", 2, 3)],
}
BY_GRADE = {grade: [Recipe(*kind) for kind in kinds] for grade, kinds in _KINDS.items()}
