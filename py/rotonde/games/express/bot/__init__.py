"""The bots of Express. They keep no intention between decisions, so they can take over at any point."""

from functools import partial

from rotonde.core.game import Policy
from rotonde.games.express.bot import temper
from rotonde.games.express.bot.policy import choose

POLICIES: dict[str, Policy] = {"easy": partial(choose, temper.EASY), "normal": partial(choose, temper.NORMAL)}
