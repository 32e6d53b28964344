"""The Utopia Planitia map, row by row from the north."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.expansions.colonies.build_colony import OwnColonies
from trackers.mars.expansions.maps.measures import KindsOnCards, OwnProjects, ProductionsOf
from trackers.mars.expansions.maps.tile_measures import EdgeTiles, SpecialTiles
from trackers.mars.model.board import build_spaces, land, ocean
from trackers.mars.model.vocabulary import CITY, METALS
from trackers.mars.parts.measures import OwnTags, OwnTiles, ProductionOf

SPACES = build_spaces([
    [land(), land(), land(energy=2), land(), land()],
    [land(), land(steel=2), land(energy=2), land(energy=2, cards=1), land(), land()],
    [ocean(plants=3), land(), land(steel=1), land(), land(), land(cards=2, titanium=1),
     land(titanium=2)],
    [ocean(plants=1, cards=1), land(plants=1), land(plants=1), land(plants=2), ocean(plants=2),
     ocean(plants=1), ocean(plants=1), land(plants=1)],
    [land(), land(), land(), land(plants=1), land(plants=1), land(plants=2), land(), ocean(),
     land(plants=1, titanium=1)],
    [land(steel=1), land(steel=2), ocean(plants=2), land(plants=2), land(), land(), land(steel=2),
     land()],
    [land(steel=1), land(), ocean(), ocean(plants=2), land(), land(), land()],
    [land(), land(cards=2), ocean(), ocean(plants=2), land(steel=1, titanium=1), land(plants=2)],
    [land(), land(), land(steel=2), ocean(plants=1), land(plants=1)],
])  # fmt: skip

BOARD = Board(
    spaces=SPACES,
    milestones={
        "manager": Milestone(SpecialTiles(), 3),
        "pioneer": Milestone(OwnColonies(), 3),
        "trader": Milestone(KindsOnCards(), 3),
        "metallurgist": Milestone(ProductionsOf(METALS), 6),
        "researcher": Milestone(OwnTags("science"), 4),
    },
    awards={
        "suburbian": EdgeTiles(),
        "investor": OwnTags("earth"),
        "botanist": ProductionOf("plants"),
        "incorporator": OwnProjects(max_cost=10),
        "metropolist": OwnTiles(CITY),
    },
    needs={"pioneer": "colonies"},
)
