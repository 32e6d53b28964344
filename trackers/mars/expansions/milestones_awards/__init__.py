"""The Milestones & Awards pack: separate tiles, many of which are also printed on a map."""

from trackers.mars.engine.rulebook.expansion import Expansion, Milestone, MilestonesAndAwards
from trackers.mars.engine.rulebook.milestone_selection import Unchecked, all_selectable
from trackers.mars.expansions import base, maps
from trackers.mars.expansions.colonies.build_colony import OwnColonies
from trackers.mars.expansions.colonies.parts import TaglessCards
from trackers.mars.expansions.maps.measures import (
    CardsWithRequirements,
    KindsOfResources,
    OwnEvents,
    OwnProjects,
    ProductionsOf,
)
from trackers.mars.expansions.milestones_awards import hydrologist_thawer
from trackers.mars.expansions.milestones_awards.measures import (
    CardsWithPoints,
    KindsOfTiles,
    LowestStock,
)
from trackers.mars.expansions.turmoil.measures import Total
from trackers.mars.model.vocabulary import CITY, RESOURCES
from trackers.mars.parts.measures import CardsInHand, OwnTags, OwnTagsOf, OwnTiles, TerraformRating

ON_MAPS = all_selectable([base.EXPANSION, maps.EXPANSION])
REPRINTED_MILESTONES = (
    "coastguard", "diversifier", "ecologist", "energizer", "engineer", "farmer", "fundraiser",
    "gardener", "generalist", "geologist", "mayor", "metallurgist", "planetologist", "planner",
    "researcher", "rim_settler", "spacefarer", "trader",
)  # fmt: skip
REPRINTED_AWARDS = (
    "banker", "benefactor", "botanist", "celebrity", "contractor", "cultivator", "electrician",
    "estate_dealer", "excentric", "forecaster", "founder", "highlander", "incorporator",
    "industrialist", "investor", "landlord", "landscaper", "magnate", "metropolist", "miner",
    "mogul", "promoter", "scientist", "space_baron", "suburbian", "thermalist", "traveller",
    "zoologist",
)  # fmt: skip

# An id that ends in a number is a map's milestone, reprinted with that lower threshold.
TILES = MilestonesAndAwards(
    milestones={
        **{id: ON_MAPS.milestones[id] for id in REPRINTED_MILESTONES},
        "briber": Milestone(Unchecked(), 0, extra_cost=12),
        "builder7": Milestone(OwnTags("building"), 7),
        "hydrologist": Milestone(hydrologist_thawer.OceansPlaced(), 4),
        "landshaper": Milestone(KindsOfTiles(), 3),
        "legend4": Milestone(OwnEvents(), 4),
        "merchant": Milestone(LowestStock(), 2, after_paying=True),
        "philantropist": Milestone(CardsWithPoints(), 5),
        "pioneer4": Milestone(OwnColonies(), 4),
        "producer": Milestone(ProductionsOf(RESOURCES), 16),
        "sponsor": Milestone(OwnProjects(min_cost=20), 3),
        "tactician4": Milestone(CardsWithRequirements(), 4),
        "terraformer29": Milestone(TerraformRating(), 29),
        "terran": Milestone(OwnTags("earth"), 5),
        "thawer": Milestone(hydrologist_thawer.TemperatureSteps(), 5),
        "tycoon10": Milestone(OwnProjects(), 10),
    },
    awards={
        **{id: ON_MAPS.awards[id] for id in REPRINTED_AWARDS},
        "administrator": TaglessCards(),
        "biologist": OwnTagsOf(("plant", "microbe", "animal")),
        "collector": KindsOfResources(),
        "constructor": Total(OwnColonies(), OwnTiles(CITY)),
        "manufacturer": ProductionsOf(("steel", "heat")),
        "visionary": CardsInHand(),
    },
    needs={"pioneer4": "colonies", "constructor": "colonies"},
)

EXPANSION = Expansion(
    "pack",
    shapes=[hydrologist_thawer.PackPlayer],
    optional_milestones_and_awards=TILES,
    # Count for any selection, since a correction may add Hydrologist or Thawer later.
    in_play=lambda state: state.chosen_milestones is not None,
    table_perks=lambda play: hydrologist_thawer.PERKS,
)
