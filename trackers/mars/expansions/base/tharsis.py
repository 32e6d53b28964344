"""The Tharsis map, row by row from the north."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.model.board import Space, build_spaces, land, ocean, volcano
from trackers.mars.model.vocabulary import CITY, GREENERY, METALS
from trackers.mars.parts.measures import (
    CardsInHand,
    InStock,
    OwnTags,
    OwnTiles,
    ProductionOf,
    TerraformRating,
)

NOCTIS_CITY = Space(reserved="noctis_city", bonuses={"plants": 2})

THARSIS = build_spaces([
    [land(steel=2), ocean(steel=2), land(), ocean(cards=1), ocean()],
    [land(), volcano(steel=1), land(), land(), land(), ocean(cards=2)],
    [volcano(cards=1), land(), land(), land(), land(), land(), land(steel=1)],
    [volcano(plants=1, titanium=1), land(plants=1), land(plants=1), land(plants=1), land(plants=2),
     land(plants=1), land(plants=1), ocean(plants=2)],
    [volcano(plants=2), land(plants=2), NOCTIS_CITY, ocean(plants=2), ocean(plants=2),
     ocean(plants=2), land(plants=2), land(plants=2), land(plants=2)],
    [land(plants=1), land(plants=2), land(plants=1), land(plants=1), land(plants=1),
     ocean(plants=1), ocean(plants=1), ocean(plants=1)],
    [land(), land(), land(), land(), land(), land(plants=1), land()],
    [land(steel=2), land(), land(cards=1), land(cards=1), land(), land(titanium=1)],
    [land(steel=1), land(steel=2), land(), land(), ocean(titanium=2)],
])  # fmt: skip

BOARD = Board(
    spaces=THARSIS,
    milestones={
        "terraformer": Milestone(TerraformRating(), 35),
        "mayor": Milestone(OwnTiles(CITY), 3),
        "gardener": Milestone(OwnTiles(GREENERY), 3),
        "builder": Milestone(OwnTags("building"), 8),
        "planner": Milestone(CardsInHand(), 16),
    },
    awards={
        "landlord": OwnTiles(),
        "banker": ProductionOf("megacredits"),
        "scientist": OwnTags("science"),
        "thermalist": InStock(("heat",)),
        "miner": InStock(METALS),
    },
)
