"""The rules, by topic. `flow` ties each pending task to its moves, and each move to its effect."""
