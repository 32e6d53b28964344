"""Cards that blank, borrow or overrule another card's text."""
