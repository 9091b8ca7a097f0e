"""A user's own components as CSV tables: reading, checking and writing them, for any game."""
