"""Guardians (FPG, 1995), for two players."""
