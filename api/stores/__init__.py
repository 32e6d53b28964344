"""Where tables are stored. A store handles bytes and knows no game."""
