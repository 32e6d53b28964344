"""Terraforming Mars. Codes such as M21 in comments name the rules listed in docs/mars.md."""
