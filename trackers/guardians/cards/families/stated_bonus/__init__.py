"""Bonuses that come from a number, a guess or a payment."""
