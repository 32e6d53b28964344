"""The Vastitas Borealis map, row by row from the top."""

from trackers.mars.engine.rulebook.expansion import Board, Milestone
from trackers.mars.expansions.maps.measures import HeldAmong, OwnEvents, ProductionsOf
from trackers.mars.expansions.maps.tile_measures import InlandTiles, LargestGroup, VolcanicTiles
from trackers.mars.model.board import Space, build_spaces, land, ocean, volcano
from trackers.mars.model.vocabulary import METALS
from trackers.mars.parts.measures import OwnTags, OwnTagsOf

NORTH_POLE = Space(cost=4, bonuses={"temperature": 1})
DELEGATE = Space(bonuses={"delegate": 1})

SPACES = build_spaces([
    [land(plants=1), land(), volcano(steel=1), land(), land()],
    [land(plants=2), land(plants=2), land(), land(), land(plants=1), volcano(cards=1)],
    [land(cards=1), ocean(plants=2), ocean(plants=2), land(plants=2), land(plants=1), land(),
     land()],
    [volcano(steel=2), land(titanium=1), ocean(plants=2), land(plants=1), land(), land(cards=1),
     land(plants=1), DELEGATE],
    [land(), land(), ocean(plants=1), land(plants=2), NORTH_POLE, ocean(plants=2), ocean(plants=2),
     ocean(plants=2), land(cards=2)],
    [land(cards=2), land(), land(plants=1), ocean(heat=2), ocean(heat=2, plants=1), ocean(cards=1),
     land(plants=1), land(titanium=2)],
    [volcano(titanium=1), land(steel=1), ocean(), ocean(heat=2), land(plants=2), land(plants=1),
     land()],
    [land(plants=1), land(), land(plants=1), land(plants=1, steel=1), land(steel=1),
     land(plants=1)],
    [DELEGATE, land(), land(cards=1), land(steel=1), land(titanium=1)],
])  # fmt: skip

BOARD = Board(
    spaces=SPACES,
    milestones={
        "agronomist": Milestone(OwnTags("plant"), 4),
        "spacefarer": Milestone(OwnTags("space"), 4),
        "geologist": Milestone(VolcanicTiles(), 3, required_space=lambda space: space.volcanic),
        "engineer": Milestone(ProductionsOf(("energy", "heat")), 10),
        "farmer": Milestone(HeldAmong(("animals", "microbes")), 5),
    },
    awards={
        "traveller": OwnTagsOf(("jovian", "earth")),
        "landscaper": LargestGroup(),
        "highlander": InlandTiles(),
        "promoter": OwnEvents(),
        "blacksmith": ProductionsOf(METALS),
    },
)
