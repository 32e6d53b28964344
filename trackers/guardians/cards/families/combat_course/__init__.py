"""Cards that end, restart or move a combat, or change a retreat."""
