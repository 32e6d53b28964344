"""Read-only queries about a combat: its creatures, and the abilities that apply to them."""
