"""One match-up or secondary attack: its totals and its result."""
