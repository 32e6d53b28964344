"""Terraforming Mars. docs/api/mars.md describes its moves, and docs/mars.md our readings."""
