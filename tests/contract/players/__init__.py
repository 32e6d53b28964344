"""Players that can play any game, for the tests that need whole games."""
