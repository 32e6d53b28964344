"""Cards that make creatures swap places, leave a match-up, or join the combat."""
