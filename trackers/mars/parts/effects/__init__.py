"""The steps that cards are declared with."""
