"""Where tables are kept. A store deals in bytes and knows no game."""
