"""The Terra Cimmeria map, row by row from the north."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.expansions.maps.measures import (
    CardsWithRequirements,
    HeldAmong,
    PairsOfTags,
    ProductionsOf,
)
from trackers.mars.expansions.maps.tile_measures import CoastalTiles, TilesBySpecials
from trackers.mars.model.board import Space, build_spaces, land, ocean, volcano
from trackers.mars.parts.measures import OwnTags, ProductionOf

MSL_CURIOSITY = Space(cost=5, bonuses={"colony": 1})

SPACES = build_spaces([
    [ocean(), land(plants=1), volcano(steel=1), land(plants=1), ocean(plants=2)],
    [ocean(titanium=2), land(), land(), land(), land(plants=1, steel=1), ocean(plants=1)],
    [land(), land(), MSL_CURIOSITY, land(), land(), land(plants=1), land()],
    [volcano(steel=1), land(), land(steel=1), land(), land(steel=2), land(), volcano(titanium=2),
     land(cards=1)],
    [land(), land(), land(), land(steel=1), land(steel=1), land(cards=1), land(),
     land(steel=1, cards=1), ocean()],
    [volcano(cards=2), land(), land(titanium=1, steel=2), land(), land(titanium=1), land(steel=2),
     land(), land(steel=2)],
    [land(plants=2), land(titanium=1), land(), land(plants=1, steel=2), land(plants=2),
     land(plants=1), ocean(plants=2)],
    [ocean(), land(plants=1), land(titanium=1), land(cards=1), land(plants=2), ocean(plants=2)],
    [ocean(plants=2), ocean(plants=1), ocean(plants=1), land(plants=1), ocean(plants=1)],
])  # fmt: skip

BOARD = Board(
    spaces=SPACES,
    milestones={
        "planetologist": Milestone(PairsOfTags(("earth", "venus", "jovian")), 6),
        "architect": Milestone(OwnTags("city"), 3),
        "coastguard": Milestone(CoastalTiles(), 3),
        "forester": Milestone(ProductionOf("plants"), 3),
        "fundraiser": Milestone(ProductionOf("megacredits"), 12),
    },
    awards={
        "electrician": OwnTags("power"),
        "founder": TilesBySpecials(),
        "mogul": ProductionsOf(("steel", "titanium", "plants", "energy", "heat")),
        "zoologist": HeldAmong(("animals", "microbes")),
        "forecaster": CardsWithRequirements(),
    },
    needs={"planetologist": "venus"},
)
