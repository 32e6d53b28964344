"""The shapes of a game of Mars: its state, moves, choices and vocabulary."""
