"""Random tests have fixed seeds, unless TABLEKEEPER_SEED is set, as `make soak` does."""

import os
from random import Random

# With None, hypothesis's `@seed(SEED)` does nothing.
SEED = os.environ.get("TABLEKEEPER_SEED") or None


def random_for(seed):
    return Random(seed if SEED is None else f"{seed} {SEED}")
