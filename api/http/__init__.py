"""Between Flask and the table service."""
