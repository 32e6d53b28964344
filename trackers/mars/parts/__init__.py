"""The building blocks of cards, for every expansion."""
