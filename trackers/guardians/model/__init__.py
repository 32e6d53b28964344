"""The data types of Guardians: its board, cards, state, moves and breach codes."""
