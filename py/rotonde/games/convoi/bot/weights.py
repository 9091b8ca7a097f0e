"""What the bots think things are worth. The unit is about one action card."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: One time token.
    token: float = 1.0
    #: One roll of the die that a train still needs, and how that grows as the instructions run out.
    roll: float = 0.6
    haste: float = 0.3
    #: The rolls for which a train can always count on move cards, however late it is.
    spare_rolls: float = 3.0
    #: What it is worth to have a cube in hand, beyond the journey of a train still to be deployed.
    job: float = 6.0
    load: float = 1.5
    #: The share of the usual cost of a roll that is paid by a train with nothing to fetch.
    idle_roll: float = 0.4

    #: A gate still to be opened.
    switch: float = 0.9
    city_signal: float = 1.0
    line_signal: float = 1.0
    #: How far ahead, in spaces, an open gate is worth half of that: it may be wanted otherwise by then.
    switch_horizon: float = 20.0
    city_horizon: float = 15.0
    line_horizon: float = 8.0
    #: The share of its cost that is left when another train needs the same gate first.
    shared: float = 0.4
    #: Two trains that need different gates in one place at about the same time.
    contested: float = 0.5
    #: An open gate that a train still to be deployed would use.
    standby: float = 0.3

    #: Two routes that take one line in opposite directions at once, and two trains already face to face.
    meeting: float = 5.0
    facing: float = 5.0
    #: The share of its penalty that is feared from a train ahead, which may well move first.
    queue: float = 0.7
    #: How much the next instruction counts, and how likely one or two wild colours are to name a train.
    foresight: float = 1.0
    one_wild: float = 0.2
    two_wild: float = 0.55

    #: A card kept for a later turn, what each further one of its kind loses, and each seat of waiting.
    kept_signal: float = 0.7
    kept_switch: float = 0.6
    kept_move: float = 0.6
    kept_twin: float = 0.1
    kept_wait: float = 0.03

    #: What a helper must save to be called with the whole pile still to come.
    logistician: float = 4.0
    dispatcher: float = 1.0
    conductor: float = 4.0
    warden: float = 4.0
    shunter: float = 4.0
    chief: float = 3.5


NORMAL = Weights()

#: A beginner, who sends each train its own way and does not see the next instruction coming.
EASY = Weights(foresight=0.2, meeting=0.0, contested=0.0, shared=1.0, standby=0.0, haste=0.1)
