from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.engine.cards.perks import CardPrice
from trackers.mars.expansions.colonies.build_colony import (
    BuildColony,
    ColoniesInPlay,
    MaxColonies,
    OnColony,
    OwnColonies,
)
from trackers.mars.expansions.colonies.parts import (
    DrawPerTags,
    FloatersAsHeat,
    NoMoreThan,
    OnAnyCard,
    ProduceForNewTags,
    TaglessCards,
)
from trackers.mars.expansions.colonies.track_markers import (
    AddColonyTile,
    RaiseOneMarkerLowerAnother,
)
from trackers.mars.expansions.colonies.trading import (
    CollectColonyBonuses,
    FreeTrade,
    GainFleet,
    TradeBoost,
    TradeDiscount,
)
from trackers.mars.model.vocabulary import CITY
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import (
    AddHere,
    AddToOwnCard,
    SpendAnyHere,
    SpendFromOwnCard,
    SpendHere,
)
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating, Spend
from trackers.mars.parts.effects.reduce_production import ReduceAny
from trackers.mars.parts.effects.remove_resources import RemoveAny, Steal
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import (
    CitiesInPlay,
    HeldOnCards,
    OpponentTags,
    OwnTags,
    OwnTiles,
    Per,
    ResourcesHere,
)
from trackers.mars.parts.perks import Discount
from trackers.mars.parts.requirements import AllOf, AtLeast, HasTags, Min, MinCities
from trackers.mars.parts.triggers import OnCardCosting, OnTag

automated = partial(Card, kind="automated", series="C")
active = partial(Card, kind="active", series="C")
event = partial(Card, kind="event", series="C")
corporation = partial(Card, kind="corporation")

HAS_COLONY = AtLeast(1, OwnColonies(), "colonies")
FLOATERS = HeldOnCards("floaters")

PROJECTS = [
    automated("Airliners", number=1, cost=11, points=1,
              requires=AtLeast(3, FLOATERS, "floaters"),
              on_play=[Produce(megacredits=2), AddToOwnCard(2, "floaters")]),
    event("Air Raid", number=2, on_play=[SpendFromOwnCard(1, "floaters"), Steal(megacredits=5)]),
    active("Atmo Collectors", number=3, cost=15, holds="floaters",
           on_play=[AddToOwnCard(2, "floaters")],
           action=Action(Either(add=[AddHere(1)],
                                titanium=[SpendHere(1), Gain(titanium=2)],
                                energy=[SpendHere(1), Gain(energy=3)],
                                heat=[SpendHere(1), Gain(heat=4)]))),
    automated("Community Services", number=4, cost=13, points=1,
              on_play=[Produce(megacredits=TaglessCards())]),
    event("Conscription", number=5, cost=5, tags=["earth"], points=-1,
          requires=HasTags(2, "earth"), next_card=Discount(16)),
    automated("Corona Extractor", number=6, cost=10, tags=["space", "power"],
              requires=HasTags(4, "science"), on_play=[Produce(energy=4)]),
    active("Cryo-Sleep", number=7, cost=10, tags=["science"], points=1, perks=[TradeDiscount(1)]),
    automated("Earth Elevator", number=8, cost=43, tags=["space", "earth"], points=4,
              on_play=[Produce(titanium=3)]),
    automated("Ecology Research", number=9, cost=21, points=1,
              tags=["science", "plant", "animal", "microbe"],
              on_play=[Produce(plants=OwnColonies()),
                       AddToOwnCard(1, "animals"), AddToOwnCard(2, "microbes")]),
    automated("Floater Leasing", number=10, cost=3,
              on_play=[Produce(megacredits=Per(3, FLOATERS))]),
    event("Floater Prototypes", number=11, cost=2, tags=["science"],
          on_play=[AddToOwnCard(2, "floaters")]),
    active("Floater Technology", number=12, cost=7, tags=["science"],
           action=Action(AddToOwnCard(1, "floaters"))),
    automated("Galilean Waystation", number=13, cost=15, tags=["space"], points=1,
              on_play=[Produce(megacredits=OwnTags("jovian")),
                       Produce(megacredits=OpponentTags("jovian"))]),
    automated("Heavy Taxation", number=14, cost=3, tags=["earth"], points=-1,
              requires=HasTags(2, "earth"),
              on_play=[Produce(megacredits=2), Gain(megacredits=4)]),
    automated("Ice Moon Colony", number=15, cost=23, tags=["space"],
              on_play=[Place("ocean"), BuildColony()]),
    event("Impactor Swarm", number=16, cost=11, tags=["space"],
          requires=HasTags(2, "jovian"), on_play=[Gain(heat=12), RemoveAny(plants=2)]),
    event("Interplanetary Colony Ship", number=17, cost=12, tags=["space", "earth"],
          on_play=[BuildColony()]),
    active("Jovian Lanterns", number=18, cost=20, tags=["jovian"], holds="floaters",
           requires=HasTags(1, "jovian"),
           on_play=[RaiseRating(1), AddToOwnCard(2, "floaters")],
           action=Action(Spend(titanium=1), AddHere(2)),
           points=Per(2, ResourcesHere())),
    active("Jupiter Floating Station", number=19, cost=9, tags=["jovian"], points=1,
           requires=HasTags(3, "science"), holds="floaters",
           action=Action(Either(add=[AddToOwnCard(1, "floaters", "jovian")],
                                megacredits=[Gain(megacredits=NoMoreThan(4, ResourcesHere()))]))),
    automated("Luna Governor", number=20, cost=4, tags=["earth", "earth"],
              requires=HasTags(3, "earth"), on_play=[Produce(megacredits=2)]),
    automated("Lunar Exports", number=21, cost=19, tags=["earth", "space"],
              on_play=[Either(megacredits=[Produce(megacredits=5)], plants=[Produce(plants=2)])]),
    automated("Lunar Mining", number=22, cost=11, tags=["earth"],
              on_play=[Produce(titanium=Per(2, OwnTags("earth")))]),
    event("Market Manipulation", number=23, cost=1, tags=["earth"],
          on_play=[RaiseOneMarkerLowerAnother()]),
    active("Martian Zoo", number=24, cost=12, tags=["animal", "building"], points=1,
           requires=MinCities(2), holds="animals",
           action=Action(Gain(megacredits=ResourcesHere())),
           perks=[OnTag(["earth"], AddHere(1))]),
    automated("Mining Colony", number=25, cost=20, tags=["space"],
              on_play=[Produce(titanium=1), BuildColony()]),
    automated("Minority Refuge", number=26, cost=5, tags=["space"],
              on_play=[BuildColony(then=[Produce(megacredits=-2)])]),
    automated("Molecular Printing", number=27, cost=11, tags=["science"], points=1,
              on_play=[Gain(megacredits=CitiesInPlay()), Gain(megacredits=ColoniesInPlay())]),
    automated("Nitrogen from Titan", number=28, cost=25, tags=["jovian", "space"], points=1,
              on_play=[RaiseRating(2), AddToOwnCard(2, "floaters", "jovian")]),
    automated("Pioneer Settlement", number=29, cost=13, tags=["space"], points=2,
              requires=MaxColonies(1), on_play=[BuildColony(then=[Produce(megacredits=-2)])]),
    automated("Productive Outpost", number=30, on_play=[CollectColonyBonuses()]),
    automated("Quantum Communications", number=31, cost=8, points=1,
              requires=HasTags(4, "science"), on_play=[Produce(megacredits=ColoniesInPlay())]),
    active("Red Spot Observatory", number=32, cost=17, tags=["jovian", "science"], points=2,
           requires=HasTags(3, "science"), holds="floaters", on_play=[Draw(2)],
           action=Action(Either(add=[AddHere(1)], spend=[SpendHere(1), Draw(1)]))),
    active("Refugee Camps", number=33, cost=10, tags=["earth"], holds="camps",
           action=Action(Produce(megacredits=-1), AddHere(1)), points=ResourcesHere()),
    automated("Research Colony", number=34, cost=20, tags=["space", "science"],
              on_play=[BuildColony(repeat=True), Draw(2)]),
    active("Rim Freighters", number=35, cost=4, tags=["space"], perks=[TradeDiscount(1)]),
    active("Sky Docks", number=36, cost=18, tags=["space", "earth"], points=2,
           requires=HasTags(2, "earth"), on_play=[GainFleet()], perks=[Discount(1)]),
    event("Solar Probe", number=37, cost=9, tags=["space", "science"], points=1,
          on_play=[DrawPerTags(3, "science")]),
    automated("Solar Reflectors", number=38, cost=23, tags=["space"], on_play=[Produce(heat=5)]),
    automated("Space Port", number=39, cost=22, tags=["city", "building"], requires=HAS_COLONY,
              on_play=[Produce(energy=-1, megacredits=4), Place("city"), GainFleet()]),
    automated("Space Port Colony", number=40, cost=27, tags=["space"], requires=HAS_COLONY,
              on_play=[BuildColony(repeat=True), GainFleet()], points=Per(2, ColoniesInPlay())),
    active("Spin-off Department", number=41, cost=10, tags=["building"],
           on_play=[Produce(megacredits=2)], perks=[OnCardCosting(20, Draw(1))]),
    active("Sub-zero Salt Fish", number=42, cost=5, tags=["animal"], holds="animals",
           requires=Min("temperature", -6), on_play=[ReduceAny("plants", 1)],
           action=Action(AddHere(1)), points=Per(2, ResourcesHere())),
    active("Titan Air-scrapping", number=43, cost=21, tags=["jovian"], points=2, holds="floaters",
           action=Action(Either(add=[Spend(titanium=1), AddHere(2)],
                                spend=[SpendHere(2), RaiseRating(1)]))),
    active("Titan Floating Launch-pad", number=44, cost=18, tags=["jovian"], points=1,
           holds="floaters", on_play=[AddToOwnCard(2, "floaters", "jovian")],
           action=Action(Either(add=[AddToOwnCard(1, "floaters", "jovian")],
                                trade=[SpendHere(1), FreeTrade()]))),
    active("Titan Shuttles", number=45, cost=23, tags=["jovian", "space"], points=1,
           holds="floaters",
           action=Action(Either(add=[AddToOwnCard(2, "floaters", "jovian")],
                                spend=[SpendAnyHere("titanium", 1)]))),
    active("Trade Envoys", number=46, cost=6, perks=[TradeBoost(1)]),
    active("Trading Colony", number=47, cost=18, tags=["space"],
           on_play=[BuildColony()], perks=[TradeBoost(1)]),
    automated("Urban Decomposers", number=48, cost=6, tags=["microbe"],
              requires=AllOf(HAS_COLONY, AtLeast(1, OwnTiles(CITY), "cities")),
              on_play=[Produce(plants=1), AddToOwnCard(2, "microbes")]),
    active("Warp Drive", number=49, cost=14, tags=["science"], points=2,
           requires=HasTags(5, "science"), perks=[Discount(4, "space")]),
]  # fmt: skip

CORPORATIONS = [
    corporation("Aridor", on_play=[Gain(megacredits=40)], first_action=[AddColonyTile()],
                perks=[OnAnyCard(ProduceForNewTags())]),
    corporation("Arklight", tags=["animal"], holds="animals",
                on_play=[Gain(megacredits=45), Produce(megacredits=2)],
                perks=[OnTag(["plant", "animal"], AddHere(1))], points=Per(2, ResourcesHere())),
    corporation("Polyphemos", on_play=[Gain(megacredits=50, titanium=5), Produce(megacredits=5)],
                perks=[CardPrice(2)]),
    corporation("Poseidon", on_play=[Gain(megacredits=45)], first_action=[BuildColony()],
                perks=[OnColony(Produce(megacredits=1), anyone=True)]),
    corporation("Stormcraft Incorporated", tags=["jovian"], holds="floaters",
                on_play=[Gain(megacredits=48)],
                action=Action(AddToOwnCard(1, "floaters")), perks=[FloatersAsHeat(2)]),
]  # fmt: skip
