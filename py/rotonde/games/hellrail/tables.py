"""The components of HellRail as tables."""

from rotonde.games.hellrail.game import HellRail
from rotonde.games.railcards.tables import RailKit

KIT = RailKit(HellRail, traction="traction")
