"""A folder for each box, and the list from which the game is put together."""

from trackers.mars.expansions import (
    base,
    colonies,
    corporate_era,
    maps,
    pack,
    prelude,
    prelude_2,
    promos,
    turmoil,
    venus,
)

# Interludes run in this order, and milestones and awards are revised in it.
BOXES = (
    base.BOX,
    corporate_era.BOX,
    prelude.BOX,
    prelude_2.BOX,
    venus.BOX,
    colonies.BOX,
    promos.BOX,
    maps.BOX,
    pack.BOX,
    turmoil.BOX,
)
