"""The Hellas map, row by row from the north."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.expansions.maps.measures import (
    CardsWithRequirements,
    KindsOfTags,
    OwnProjects,
    ResourcesOnCards,
)
from trackers.mars.expansions.maps.tile_measures import TilesInRows
from trackers.mars.model.board import Space, build_spaces, land, ocean
from trackers.mars.model.vocabulary import GREENERY
from trackers.mars.parts.measures import OwnTags, OwnTiles, ProductionOf

SOUTH_POLE = Space(cost=6, bonuses={"ocean": 1})

SPACES = build_spaces([
    [ocean(plants=2), land(plants=2), land(plants=2), land(plants=1, steel=1), land(plants=1)],
    [ocean(plants=2), land(plants=2), land(plants=1), land(plants=1, steel=1), land(plants=1),
     land(plants=1)],
    [ocean(plants=1), land(plants=1), land(steel=1), land(steel=1), land(), land(plants=2),
     land(plants=1, cards=1)],
    [ocean(plants=1), land(plants=1), land(steel=1), land(steel=2), land(steel=1), ocean(plants=1),
     ocean(plants=1), land(plants=1)],
    [land(cards=1), land(), land(), land(steel=2), land(), ocean(cards=1), ocean(heat=3), ocean(),
     land(plants=1)],
    [land(titanium=1), land(), land(steel=1), land(), land(), ocean(), ocean(steel=1), land()],
    [ocean(titanium=2), land(), land(), land(cards=1), land(), land(), land(titanium=1)],
    [land(steel=1), land(cards=1), land(heat=2), land(heat=2), land(titanium=1), land(titanium=1)],
    [land(), land(heat=2), SOUTH_POLE, land(heat=2), land()],
])  # fmt: skip

BOARD = Board(
    spaces=SPACES,
    milestones={
        "diversifier": Milestone(KindsOfTags(), 8),
        "tactician": Milestone(CardsWithRequirements(), 5),
        "polar_explorer": Milestone(TilesInRows("HI"), 3),
        "energizer": Milestone(ProductionOf("energy"), 6),
        "rim_settler": Milestone(OwnTags("jovian"), 3),
    },
    awards={
        "cultivator": OwnTiles(GREENERY),
        "magnate": OwnProjects(("automated",)),
        "space_baron": OwnTags("space"),
        "excentric": ResourcesOnCards(),
        "contractor": OwnTags("building"),
    },
)
