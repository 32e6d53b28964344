"""The preludes of Prelude 2, except those that need Turmoil."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.expansions.colonies.build_colony import BuildColony, OnColony
from trackers.mars.expansions.colonies.track_markers import RaiseAllMarkers
from trackers.mars.expansions.prelude_2.effects import (
    AdviseGovernment,
    DrawOfKind,
    ExchangeResourcesHere,
    OfferPrelude,
    PlaceOceanCityAndGreenery,
    ProductionsUpTo,
    Recession,
    SpendAnyResource,
)
from trackers.mars.expansions.prelude_2.perks import (
    OnAddingTo,
    OncePerOwnAction,
    OnProductionRaised,
    SkipFirstStep,
)
from trackers.mars.expansions.venus.parts import DrawWithFloaterIcon
from trackers.mars.parts.effects.alternatives import Either, Last
from trackers.mars.parts.effects.card_resources import AddHere, AddToOwnCard, SpendHere
from trackers.mars.parts.effects.mat import (
    Discard,
    Draw,
    DrawTagged,
    Gain,
    GainAny,
    Produce,
    RaiseRating,
)
from trackers.mars.parts.effects.terraforming import Raise
from trackers.mars.parts.measures import Per, ResourcesHere
from trackers.mars.parts.perks import Discount
from trackers.mars.parts.triggers import OnRaise, OnRating, OnTag

card = partial(Card, kind="prelude", series="P")

CARDS = [
    card("Applied Science", number=43, tags=["wild"],
         holds="science",
         on_play=[AddHere(6)],
         action=Action(SpendHere(1), Either(gain=[GainAny(1)], add=[AddToOwnCard(1)]))),
    card("Atmospheric Enhancers", number=44, tags=["venus"], needs=["venus"],
         on_play=[Either(temperature=[Raise("temperature", 2)],
                         oxygen=[Raise("oxygen", 2)],
                         venus=[Raise("venus", 2)]),
                  DrawWithFloaterIcon(2)]),
    card("Board of Directors", number=45, tags=["earth"],
         holds="directors",
         on_play=[AddHere(4)],
         action=Action(OfferPrelude(12), cost=None)),
    card("Colony Trade Hub", number=46, tags=["space"], needs=["colonies"],
         on_play=[Produce(energy=1), Gain(titanium=2)],
         perks=[OnColony(Gain(megacredits=2), anyone=True)]),
    card("Early Colonization", number=48, tags=["space"], needs=["colonies"],
         on_play=[Gain(energy=3), BuildColony(), RaiseAllMarkers(2)]),
    card("Floating Trade Hub", number=49, tags=["space"],
         holds="floaters",
         action=Action(Either(add=[AddToOwnCard(2, "floaters")], spend=[ExchangeResourcesHere()]))),
    card("Focused Organization", number=50,
         on_play=[GainAny(1), Draw(1)],
         action=Action(Discard(1), SpendAnyResource(), Draw(1), GainAny(1))),
    card("Industrial Complex", number=52, cost=18, tags=["building"],
         on_play=[ProductionsUpTo(1)]),
    card("Main Belt Asteroids", number=53, cost=5, tags=["space"],
         holds="asteroids",
         action=Action(AddToOwnCard(1, "asteroids")),
         perks=[OnAddingTo("main_belt_asteroids", Gain(titanium=1))],
         points=Per(2, ResourcesHere())),
    card("Nobel Prize", number=54, tags=["wild"],
         on_play=[Gain(megacredits=5), DrawOfKind(2, "with_requirement")],
         points=2),
    card("Old Mining Colony", number=55, tags=["space"], needs=["colonies"],
         on_play=[Produce(titanium=1), BuildColony(then=[Discard(1)])]),
    card("Planetary Alliance", number=56, tags=["earth", "jovian", "venus"], needs=["venus"],
         on_play=[RaiseRating(2), DrawTagged(1, "jovian"), DrawTagged(1, "venus")]),
    card("Preservation Program", number=57,
         on_play=[RaiseRating(5)],
         perks=[SkipFirstStep()]),
    card("Project Eden", number=58, tags=["city", "plant"],
         on_play=[PlaceOceanCityAndGreenery(), Last(Discard(3))]),
    card("Recession", number=59,
         on_play=[Gain(megacredits=10), Recession(5)]),
    card("Soil Bacteria", number=61, tags=["microbe"],
         on_play=[Gain(plants=3), DrawTagged(2, "microbe")],
         perks=[OnTag(["plant", "microbe"], Gain(plants=1))]),
    card("Space Lanes", number=62, tags=["space"],
         on_play=[Gain(titanium=3)],
         perks=[Discount(2, "jovian"), Discount(2, "earth"), Discount(2, "venus")]),
    card("Suitable Infrastructure", number=63, tags=["building"],
         on_play=[Gain(steel=5)],
         perks=[OnProductionRaised(OncePerOwnAction(Gain(megacredits=2)))]),
    card("Terraforming Deal", number=64, tags=["earth"],
         perks=[OnRating(Gain(megacredits=2))]),
    card("Venus Contract", number=65, tags=["venus"], needs=["venus"],
         on_play=[RaiseRating(1), DrawTagged(1, "venus")],
         perks=[OnRaise("venus", Gain(megacredits=3))]),
    card("Venus L1 Shade", number=66, tags=["space"], needs=["venus"],
         on_play=[Raise("venus", 3)]),
    card("World Government Advisor", number=67, tags=["earth"],
         on_play=[RaiseRating(2), Draw(1)],
         action=Action(AdviseGovernment())),
]  # fmt: skip
