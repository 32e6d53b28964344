"""One folder for each expansion, and the list from which the game is built."""

from trackers.mars.expansions import (
    base,
    colonies,
    corporate_era,
    maps,
    milestones_awards,
    prelude,
    prelude_2,
    promos,
    turmoil,
    venus,
)

# Extra steps run in this order, and milestones and awards are revised in this order.
EXPANSIONS = (
    base.EXPANSION,
    corporate_era.EXPANSION,
    prelude.EXPANSION,
    prelude_2.EXPANSION,
    venus.EXPANSION,
    colonies.EXPANSION,
    promos.EXPANSION,
    maps.EXPANSION,
    milestones_awards.EXPANSION,
    turmoil.EXPANSION,
)
