"""Express: the railway card game, alone and in teams."""
