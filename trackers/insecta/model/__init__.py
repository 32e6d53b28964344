"""The shapes of Insecta: its state, its moves and its breach codes."""
