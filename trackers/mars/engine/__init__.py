"""The rules that every box shares, and the seams through which a box adds its own."""
