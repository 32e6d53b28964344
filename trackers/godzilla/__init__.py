"""Godzilla: Tokyo Clash."""
