"""The effects that cards are declared with."""
