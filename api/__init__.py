"""The HTTP API, the stores and the command line."""
