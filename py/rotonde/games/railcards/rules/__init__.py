"""The rules that both games have in common, by topic."""
