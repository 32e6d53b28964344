"""Insecta's data types: state, moves and breach codes."""
