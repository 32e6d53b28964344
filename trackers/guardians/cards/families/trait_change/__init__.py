"""Cards that change a creature's class, colour or size."""
