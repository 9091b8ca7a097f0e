"""Games, states, chance, messages and records. Knows no game."""
