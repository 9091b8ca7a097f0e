"""The puzzles of Convoi Express: deliver the goods with the cards in hand, losing the least time."""

from rotonde.games.convoi.puzzle.solo import ConvoiSolo

SOLO = ConvoiSolo
