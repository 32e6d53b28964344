"""Cards that change how stacks move, whose go it is, or the phase."""
