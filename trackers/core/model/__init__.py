"""The data that all games share: states, moves, verdicts and scores."""
