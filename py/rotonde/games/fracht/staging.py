"""The positions of FrachtExpress's examples need nothing beyond those of `railcards`."""

from rotonde.games.railcards.staging import arrange

__all__ = ["arrange"]
