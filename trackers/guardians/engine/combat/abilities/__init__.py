"""Applying the cards' abilities during a combat."""
