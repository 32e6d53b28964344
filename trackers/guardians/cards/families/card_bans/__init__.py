"""Cards that discard items, or bar a card or a flight."""
