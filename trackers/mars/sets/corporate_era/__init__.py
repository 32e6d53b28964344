"""Corporate Era."""
