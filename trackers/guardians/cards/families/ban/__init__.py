"""Cards that forbid something for a time, or in one place."""
