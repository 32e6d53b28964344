"""The milestones and awards printed on each map."""

from dataclasses import dataclass

from trackers.mars.measures import (
    CardsInHand,
    InStock,
    Measure,
    OwnTags,
    OwnTiles,
    ProductionOf,
    TerraformRating,
)
from trackers.mars.state import BoardId
from trackers.mars.terms import CITY, GREENERY, METALS

MILESTONE_COST = 8
MILESTONE_POINTS = 5
MOST_MILESTONES = 3
AWARD_COSTS = (8, 14, 20)
FIRST_PLACE_POINTS = 5
SECOND_PLACE_POINTS = 2


@dataclass(frozen=True)
class Milestone:
    measure: Measure
    at_least: int


MILESTONES: dict[BoardId, dict[str, Milestone]] = {
    "tharsis": {
        "terraformer": Milestone(TerraformRating(), 35),
        "mayor": Milestone(OwnTiles(CITY), 3),
        "gardener": Milestone(OwnTiles(GREENERY), 3),
        "builder": Milestone(OwnTags("building"), 8),
        "planner": Milestone(CardsInHand(), 16),
    },
}

AWARDS: dict[BoardId, dict[str, Measure]] = {
    "tharsis": {
        "landlord": OwnTiles(),
        "banker": ProductionOf("megacredits"),
        "scientist": OwnTags("science"),
        "thermalist": InStock(("heat",)),
        "miner": InStock(METALS),
    },
}
