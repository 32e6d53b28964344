"""The project cards and corporations of Prelude 2, except those that need Turmoil."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.expansions.colonies.build_colony import OwnColonies
from trackers.mars.expansions.colonies.trading import OnTrade, TradeBoost
from trackers.mars.expansions.prelude_2.effects import (
    AddToSeveralCards,
    DrawOfKind,
    EarthVenusPairs,
    LessVenusTags,
    SellCards,
    SurveyVenus,
)
from trackers.mars.expansions.prelude_2.perks import (
    FreeHonours,
    OnSeveralTags,
    OnTagCount,
    PayForProjects,
)
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddHere, AddToOwnCard, SpendFromOwnCard
from trackers.mars.parts.effects.mat import Discard, Draw, DrawTagged, Gain, Produce, Spend
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Raise
from trackers.mars.parts.measures import OwnTags, OwnTagsOf, Per, ResourcesHere
from trackers.mars.parts.requirements import HasTags, Max, Min
from trackers.mars.parts.triggers import OnEvent, OnTag

card = partial(Card, series="P")
corporation = partial(Card, kind="corporation")
VENUS, COLONIES, BOTH = ["venus"], ["colonies"], ["colonies", "venus"]

PROJECTS = [
    card("Ceres Tech Market", number=68, kind="active", cost=12, tags=["science", "space"],
         needs=COLONIES,
         on_play=[Gain(megacredits=Per(1, OwnColonies(), each=2))],
         action=Action(SellCards(each=2)),
         points=1),
    card("Cloud Tourism", number=69, kind="active", cost=11, tags=["jovian", "venus"], needs=VENUS,
         holds="floaters",
         on_play=[Produce(megacredits=EarthVenusPairs())],
         action=Action(AddHere(1)),
         points=Per(3, ResourcesHere())),
    card("Floating Refinery", number=73, kind="active", cost=7, tags=["venus"], needs=VENUS,
         holds="floaters",
         on_play=[AddHere(OwnTags("venus"))],
         action=Action(Either(add=[AddHere(1)],
                              spend=[SpendFromOwnCard(2, "floaters"),
                                     Gain(megacredits=2, titanium=1)]))),
    card("Ishtar Expedition", number=76, kind="event", cost=6, tags=["venus"], needs=VENUS,
         requires=Min("venus", 10),
         on_play=[Gain(titanium=3), DrawTagged(2, "venus")]),
    card("L1 Trade Terminal", number=78, kind="active", cost=25, tags=["space"], needs=COLONIES,
         on_play=[AddToSeveralCards(3)],
         perks=[TradeBoost(2)],
         points=2),
    card("Microgravity Nutrition", number=79, kind="automated", cost=11, tags=["microbe", "plant"],
         needs=COLONIES,
         on_play=[Produce(megacredits=OwnColonies())],
         points=1),
    # The single plant is for its own tag, which counts although it is an event.
    card("Soil Studies", number=81, kind="event", cost=13, tags=["microbe", "plant"], needs=BOTH,
         requires=Max("temperature", -4),
         on_play=[Gain(plants=1), Gain(plants=OwnTagsOf(("venus", "plant"))),
                  Gain(plants=OwnColonies())]),
    card("Stratospheric Expedition", number=84, kind="event", cost=12, tags=["venus", "space"],
         needs=VENUS,
         on_play=[AddToOwnCard(2, "floaters"), DrawTagged(2, "venus")],
         points=1),
    card("Unexpected Application", number=86, kind="event", cost=4, tags=["venus"], needs=VENUS,
         on_play=[Discard(1), Raise("venus", 1)]),
    card("Venus Allies", number=87, kind="automated", cost=30, tags=["venus", "space"], needs=BOTH,
         on_play=[Gain(megacredits=Per(1, OwnColonies(), each=4)), Raise("venus", 2)],
         points=2),
    card("Venus Orbital Survey", number=88, kind="active", cost=18, tags=["venus", "space"],
         needs=VENUS,
         action=Action(SurveyVenus(2))),
    card("Venus Shuttles", number=89, kind="active", cost=9, tags=["venus"], needs=VENUS,
         on_play=[AddToOwnCard(2, "floaters", tag="venus")],
         action=Action(Charge(LessVenusTags(12)), Raise("venus", 1), cost=None)),
    card("Venus Trade Hub", number=90, kind="active", cost=12, tags=["venus", "space"], needs=BOTH,
         requires=HasTags(2, "venus"),
         perks=[OnTrade(Gain(megacredits=3))],
         points=1),
]  # fmt: skip

CORPORATIONS = [
    corporation("Nirgal Enterprises", tags=["power", "plant", "building"],
                on_play=[Gain(megacredits=30), Produce(steel=1, plants=1, energy=1)],
                perks=[FreeHonours()]),
    corporation("Palladin Shipping", tags=["space"],
                on_play=[Gain(megacredits=36, titanium=5)],
                action=Action(Spend(titanium=2), Raise("temperature", 1)),
                perks=[OnEvent(Gain(titanium=1), tag="space")]),
    corporation("Sagitta Frontier Services",
                on_play=[Gain(megacredits=31), Produce(megacredits=2, energy=1),
                         DrawOfKind(1, "without_tags")],
                perks=[OnTagCount(0, Gain(megacredits=4)), OnTagCount(1, Gain(megacredits=1))]),
    corporation("EcoTec", tags=["microbe", "plant"],
                on_play=[Gain(megacredits=42), Produce(plants=1)],
                perks=[OnTag(["plant", "microbe", "animal"],
                             Either(plants=[Gain(plants=1)],
                                    microbes=[AddToOwnCard(1, "microbes")]))]),
    corporation("Spire", tags=["city", "earth"],
                holds="science",
                on_play=[Gain(megacredits=50)],
                perks=[OnSeveralTags(AddHere(1)), PayForProjects("science", worth=2)],
                first_action=[Draw(4), Discard(3)]),
]  # fmt: skip
