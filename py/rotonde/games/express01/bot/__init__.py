"""The bots of Express 01. `docs/express01-balance.md` says how they think."""

from functools import partial

from rotonde.core.game import Policy
from rotonde.games.express01.bot.policy import choose
from rotonde.games.express01.bot.strong.strategy import Express01Strategy
from rotonde.games.express01.bot.temper import EASY, NORMAL

POLICIES: dict[str, Policy] = {"easy": partial(choose, EASY), "normal": partial(choose, NORMAL)}
STRATEGY = Express01Strategy()
