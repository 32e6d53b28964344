"""The rules that all expansions share, and the extension points for their own."""
