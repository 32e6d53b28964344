"""The blue cards of Venus Next."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.engine.placement import RESERVED
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import (
    AddHere,
    AddToOwnCard,
    SpendAnyHere,
    SpendFromOwnCard,
    SpendHere,
)
from trackers.mars.parts.effects.mat import (
    Draw,
    Produce,
    Spend,
)
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import (
    Per,
    ResourcesHere,
)
from trackers.mars.parts.perks import Discount, PayWithResourcesHere
from trackers.mars.parts.requirements import HasTags, Max, Min
from trackers.mars.parts.triggers import OnTag

card = partial(Card, kind="active")

CARDS = [
    card("Aerial Mappers", number=213, cost=11, tags=["venus"],
         holds="floaters",
         action=Action(Either(add=[AddToOwnCard(1, "floaters")], spend=[SpendHere(1), Draw(1)])),
         points=1),
    card("Deuterium Export", number=221, cost=11, tags=["space", "venus", "power"],
         holds="floaters",
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(1), Produce(energy=1)]))),
    card("Dirigibles", number=222, cost=11, tags=["venus"],
         holds="floaters",
         action=Action(AddToOwnCard(1, "floaters")),
         perks=[PayWithResourcesHere("floaters", 3, "venus")]),
    card("Extractor Balloons", number=223, cost=21, tags=["venus"],
         holds="floaters",
         on_play=[AddHere(3)],
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(2), Raise("venus", 1)]))),
    card("Extremophiles", number=224, cost=3, tags=["venus", "microbe"],
         requires=HasTags(2, "science"),
         holds="microbes",
         action=Action(AddToOwnCard(1, "microbes")),
         points=Per(3, ResourcesHere())),
    card("Floating Habs", number=225, cost=5, tags=["venus"],
         requires=HasTags(2, "science"),
         holds="floaters",
         action=Action(AddToOwnCard(1, "floaters"), cost=2),
         points=Per(2, ResourcesHere())),
    card("Forced Precipitation", number=226, cost=8, tags=["venus"],
         holds="floaters",
         action=Action(Either(add=[Charge(2), AddHere(1)],
                              spend=[SpendHere(2), Raise("venus", 1)]), cost=None)),
    card("Jet Stream Microscrappers", number=234, cost=12, tags=["venus"],
         holds="floaters",
         action=Action(Either(add=[Spend(titanium=1), AddHere(2)],
                              spend=[SpendHere(2), Raise("venus", 1)]))),
    card("Local Shading", number=235, cost=4, tags=["venus"],
         holds="floaters",
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(1), Produce(megacredits=1)]))),
    card("Maxwell Base", number=238, cost=18, tags=["city", "venus"],
         requires=Min("venus", 12),
         on_play=[Produce(energy=-1), Place("city", on=RESERVED)],
         action=Action(AddToOwnCard(1, tag="venus")),
         points=3),
    card("Rotator Impacts", number=243, cost=6, tags=["space"],
         requires=Max("venus", 14),
         holds="asteroids",
         action=Action(Either(add=[Charge(6, "titanium"), AddHere(1)],
                              spend=[SpendHere(1), Raise("venus", 1)]), cost=None)),
    card("Stratopolis", number=248, cost=22, tags=["city", "venus"],
         requires=HasTags(2, "science"),
         holds="floaters",
         on_play=[Produce(megacredits=2), Place("city", on=RESERVED)],
         action=Action(AddToOwnCard(2, "floaters", "venus")),
         points=Per(3, ResourcesHere())),
    card("Stratospheric Birds", number=249, cost=12, tags=["venus", "animal"],
         requires=Min("venus", 12),
         holds="animals",
         on_play=[SpendFromOwnCard(1, "floaters")],
         action=Action(AddHere(1)),
         points=Per(1, ResourcesHere())),
    card("Sulphur-Eating Bacteria", number=251, cost=6, tags=["venus", "microbe"],
         requires=Min("venus", 6),
         holds="microbes",
         action=Action(Either(add=[AddHere(1)], spend=[SpendAnyHere("megacredits", 3)]))),
    card("Thermophiles", number=253, cost=9, tags=["venus", "microbe"],
         requires=Min("venus", 6),
         holds="microbes",
         action=Action(Either(add=[AddToOwnCard(1, "microbes", "venus")],
                              spend=[SpendHere(2), Raise("venus", 1)]))),
    card("Venus Magnetizer", number=256, cost=7, tags=["venus"],
         requires=Min("venus", 10),
         action=Action(Produce(energy=-1), Raise("venus", 1))),
    card("Venus Waystation", number=258, cost=9, tags=["venus", "space"],
         perks=[Discount(2, "venus")],
         points=1),
    card("Venusian Animals", number=259, cost=15, tags=["venus", "animal", "science"],
         requires=Min("venus", 18),
         holds="animals",
         perks=[OnTag(["science"], AddHere(1))],
         points=Per(1, ResourcesHere())),
    card("Venusian Insects", number=260, cost=5, tags=["venus", "microbe"],
         requires=Min("venus", 12),
         holds="microbes",
         action=Action(AddHere(1)),
         points=Per(2, ResourcesHere())),
]  # fmt: skip
