"""The rules of Guardians: what each move does, whose turn it is, and the score."""
