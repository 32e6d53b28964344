"""What a game's rules are written with: the move in progress, questions and corrections."""
