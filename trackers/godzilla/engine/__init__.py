"""The rules of Tokyo Clash: what each move does, whose turn it is, and the score."""
