"""Cards that cost a stack creatures outside a combat, or spare it."""
