"""What all games share. Start with `game.py`."""
