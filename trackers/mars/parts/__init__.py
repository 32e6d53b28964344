"""What the cards of any box are declared with."""
