"""The server's tables: who may open one, and who is following it."""
