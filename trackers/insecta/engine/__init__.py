"""The rules of Insecta: what each move does, whose turn it is, and the score."""
