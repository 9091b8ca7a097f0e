"""Bots and the arena, for any game."""
