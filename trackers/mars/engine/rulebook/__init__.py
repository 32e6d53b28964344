"""What an expansion declares, and how expansions merge into a table's rules and the API's types."""
