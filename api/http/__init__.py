"""Connects Flask to the table service."""
