"""Prices, fees and costs that are paid late in a move."""
