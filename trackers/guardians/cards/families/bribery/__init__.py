"""Cards that allow more bribes, or turn one aside."""
