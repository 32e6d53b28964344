"""The shapes of Guardians: its state, its moves and its breach codes."""
