"""Tables that track only a few numbers instead of every move."""
