"""What a card is, and the base classes of the parts that cards are declared with."""
