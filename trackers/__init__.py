"""The rules of every game, as pure Python: no library, I/O, clock or randomness."""
