"""The log, and what is built on it: undo, amendments, imports and reports."""
