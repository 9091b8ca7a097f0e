"""The puzzles that both games share: make the most of one turn."""
