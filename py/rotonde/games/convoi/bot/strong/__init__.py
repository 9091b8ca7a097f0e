"""The `strong` bot: the same search of a turn as `normal`, with a plan that knows how much time is left."""
