"""The data types of Mars: its state, moves, choices and vocabulary."""
