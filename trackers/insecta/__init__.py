"""Insecta: The Ladies of Entomology."""
