"""The parts from which a card's abilities are declared. They are data: the engine applies them."""
