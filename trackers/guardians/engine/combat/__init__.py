"""A combat, from the first card shown to the retreat."""
