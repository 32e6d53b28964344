"""Cards that give or take stones, or make other things cost stones."""
