"""The job of the second worker: one whole action, chosen by a bot."""

import json

from rotonde.bots.bot import Bot
from rotonde.core.reading import Field, Json
from rotonde.games import registry


def think(job: Json) -> Json:
    position = json.loads(job["position"])
    state = registry.from_heading(Field(position, "position")).load(position)
    bot, seat = Bot(job["level"], job["seed"]), state.seat
    moves = []
    while True:
        state.events = []
        move = bot.choose(state)
        moves.append(str(move))
        state.play(move)
        # What follows a reveal must wait until the player has seen it: a hint would give it away.
        if state.seat != seat or not state.is_mid_action() or any(event.reveals for event in state.events):
            return {"moves": moves}
