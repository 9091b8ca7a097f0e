"""Markup, shared widgets, and the contract of a board. Knows no game."""
