"""A made-up fair, with a tiny circus beside it, that uses every extension point of the engine."""
