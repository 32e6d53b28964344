"""Extra shots and area attacks."""
