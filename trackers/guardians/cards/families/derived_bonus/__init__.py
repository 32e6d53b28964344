"""Bonuses that follow from what is already on the table."""
