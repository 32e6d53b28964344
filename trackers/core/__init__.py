"""What all games share: states, moves, verdicts and the log."""
