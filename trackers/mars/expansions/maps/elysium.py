"""The Elysium map, row by row from the north."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.expansions.maps.measures import (
    HighestProduction,
    OwnEvents,
    OwnProjects,
    RaisedProductions,
)
from trackers.mars.expansions.maps.tile_measures import CoastalTiles, TilesInRows
from trackers.mars.model.board import build_spaces, land, ocean, volcano
from trackers.mars.parts.measures import InStock, OwnTagsOf, TerraformRating

SPACES = build_spaces([
    [ocean(), ocean(titanium=1), ocean(cards=1), ocean(steel=1), land(cards=1)],
    [volcano(titanium=1), land(), land(), ocean(), ocean(), land(steel=2)],
    [volcano(titanium=2), land(), land(cards=1), land(), ocean(plants=1), ocean(),
     volcano(cards=3)],
    [land(plants=1), land(plants=1), land(plants=1), ocean(plants=2), land(plants=1),
     ocean(plants=1), ocean(plants=1), land(plants=1, steel=1)],
    [land(plants=2), land(plants=2), land(plants=2), ocean(plants=2), land(plants=2),
     land(plants=3), land(plants=2), land(plants=2), volcano(plants=1, titanium=1)],
    [land(steel=1), land(plants=1), land(plants=1), land(plants=1), land(plants=1), land(plants=1),
     land(plants=1), land()],
    [land(titanium=1), land(steel=1), land(), land(), land(steel=1), land(), land()],
    [land(steel=2), land(), land(), land(), land(steel=2), land()],
    [land(steel=1), land(), land(cards=1), land(cards=1), land(steel=2)],
])  # fmt: skip

BOARD = Board(
    spaces=SPACES,
    milestones={
        "generalist": Milestone(RaisedProductions(), 6),
        "specialist": Milestone(HighestProduction(), 10),
        "ecologist": Milestone(OwnTagsOf(("plant", "microbe", "animal")), 4),
        "tycoon": Milestone(OwnProjects(), 15),
        "legend": Milestone(OwnEvents(), 5),
    },
    awards={
        "celebrity": OwnProjects(min_cost=20),
        "industrialist": InStock(("steel", "energy")),
        "desert_settler": TilesInRows("FGHI"),
        "estate_dealer": CoastalTiles(),
        "benefactor": TerraformRating(),
    },
)
