"""A folder for each box."""
