"""The handlers of the base game's moves, and the order of turns and phases."""
