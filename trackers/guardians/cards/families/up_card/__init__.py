"""Cards that replace an Up-card."""
