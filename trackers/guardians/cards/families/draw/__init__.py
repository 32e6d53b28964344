"""Cards that change the draw or the size of a deck."""
