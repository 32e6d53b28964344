"""A table's operations, for either host: a request in, a reply out."""
