"""Cards that overrule a match-up's result or a creature's fate."""
