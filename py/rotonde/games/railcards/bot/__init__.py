"""What the bots of both games share: a chart of the network, a judgement of positions, and a planner."""
