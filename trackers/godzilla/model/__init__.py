"""The shapes of Tokyo Clash: its state, its moves and its breach codes."""
