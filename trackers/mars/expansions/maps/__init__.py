"""More maps, each with its own milestones and awards."""

from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.expansions.maps import (
    elysium,
    hellas,
    terra_cimmeria,
    utopia_planitia,
    vastitas_borealis,
)
from trackers.mars.parts.effects.terraforming import Raise

EXPANSION = Expansion(
    "maps",
    boards={
        "hellas": hellas.BOARD,
        "elysium": elysium.BOARD,
        "utopia_planitia": utopia_planitia.BOARD,
        "terra_cimmeria": terra_cimmeria.BOARD,
        "vastitas_borealis": vastitas_borealis.BOARD,
    },
    space_bonuses={"temperature": [Raise("temperature", 1)]},
)
