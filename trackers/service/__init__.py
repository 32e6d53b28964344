"""What it means to keep a table, for any host: a request in, a reply out."""
