"""Solo puzzles for any game: their state, solver, generator and links. Knows no game."""
