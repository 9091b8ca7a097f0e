"""The components of FrachtExpress as tables."""

from rotonde.games.fracht.game import Fracht
from rotonde.games.railcards.tables import RailKit

KIT = RailKit(Fracht, traction="action")
