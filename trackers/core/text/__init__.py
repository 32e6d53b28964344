"""Turns moves, changes and workings into text, in any language."""
