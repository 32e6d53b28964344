"""Cards that fight the enemy's command creature or Up-card."""
