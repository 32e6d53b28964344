"""Terraforming Mars. docs/mars.md describes its moves, and our readings of unclear rules."""
