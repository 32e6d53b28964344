"""Cards that cancel a shot, a channeling or another card."""
