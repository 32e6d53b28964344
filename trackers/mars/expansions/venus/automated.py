"""The green cards of Venus Next."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.placement import RESERVED
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddLife, AddToOwnCard
from trackers.mars.parts.effects.mat import (
    Discard,
    Draw,
    Produce,
    RaiseRating,
)
from trackers.mars.parts.effects.opponents import EachOpponent
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import (
    IfAtLeast,
    OwnTags,
    OwnTagsOf,
    TerraformRating,
)
from trackers.mars.parts.requirements import AtLeast, HasTags, Min

card = partial(Card, kind="automated")
THREE_WORLDS = HasTags(1, "venus", "earth", "jovian")

CARDS = [
    card("Atalanta Planitia Lab", number=216, cost=10, tags=["venus", "science"],
         requires=HasTags(3, "science"),
         on_play=[Draw(2)],
         points=2),
    card("Atmoscoop", number=217, cost=22, tags=["jovian", "space"],
         requires=HasTags(3, "science"),
         on_play=[Either(temperature=[Raise("temperature", 2)], venus=[Raise("venus", 2)]),
                  AddToOwnCard(2, "floaters")],
         points=1),
    card("Corroder Suits", number=219, cost=8, tags=["venus"],
         on_play=[Produce(megacredits=2), AddToOwnCard(1, tag="venus")]),
    card("Dawn City", number=220, cost=15, tags=["city", "space"],
         requires=HasTags(4, "science"),
         on_play=[Produce(energy=-1, titanium=1), Place("city", on=RESERVED)],
         points=3),
    card("Freyja Biodomes", number=227, cost=14, tags=["plant", "venus"],
         requires=Min("venus", 10),
         on_play=[Produce(energy=-1, megacredits=2), AddLife(2, "venus")],
         points=2),
    card("Giant Solar Shade", number=229, cost=27, tags=["space", "venus"],
         on_play=[Raise("venus", 3)]),
    card("Gyropolis", number=230, cost=20, tags=["city", "building"],
         on_play=[Produce(energy=-2, megacredits=OwnTagsOf(("venus", "earth"))), Place("city")]),
    card("Io Sulphur Research", number=232, cost=17, tags=["science", "jovian"],
         on_play=[Draw(IfAtLeast(3, OwnTags("venus"), then=3, otherwise=1))],
         points=2),
    card("Ishtar Mining", number=233, cost=5, tags=["venus"],
         requires=Min("venus", 8),
         on_play=[Produce(titanium=1)]),
    card("Luna Metropolis", number=236, cost=21, tags=["city", "space", "earth"],
         on_play=[Produce(megacredits=OwnTags("earth")), Place("city", on=RESERVED)],
         points=2),
    card("Luxury Foods", number=237, cost=8,
         requires=THREE_WORLDS,
         points=2),
    card("Mining Quota", number=239, cost=5, tags=["building"],
         requires=THREE_WORLDS,
         on_play=[Produce(steel=2)]),
    card("Neutralizer Factory", number=240, cost=7, tags=["venus"],
         requires=Min("venus", 10),
         on_play=[Raise("venus", 1)]),
    card("Omnicourt", number=241, cost=11, tags=["building"],
         requires=THREE_WORLDS,
         on_play=[RaiseRating(2)]),
    card("Orbital Reflectors", number=242, cost=26, tags=["venus", "space"],
         on_play=[Produce(heat=2), Raise("venus", 2)]),
    card("Sister Planet Support", number=244, cost=7, tags=["venus", "earth"],
         requires=HasTags(1, "venus", "earth"),
         on_play=[Produce(megacredits=3)]),
    card("Solarnet", number=245, cost=7,
         requires=THREE_WORLDS,
         on_play=[Draw(2)],
         points=1),
    card("Sponsored Academies", number=247, cost=9, tags=["earth", "science"],
         on_play=[Discard(1), Draw(3), EachOpponent(Draw(1))],
         points=1),
    card("Sulphur Exports", number=250, cost=21, tags=["venus", "space"],
         on_play=[Produce(megacredits=OwnTags("venus")), Raise("venus", 1)]),
    card("Terraforming Contract", number=252, cost=8, tags=["earth"],
         requires=AtLeast(25, TerraformRating(), "rating"),
         on_play=[Produce(megacredits=4)]),
    card("Venus Governor", number=255, cost=4, tags=["venus", "venus"],
         requires=HasTags(2, "venus"),
         on_play=[Produce(megacredits=2)]),
    card("Venus Soils", number=257, cost=20, tags=["venus", "plant"],
         on_play=[Produce(plants=1), Raise("venus", 1), AddToOwnCard(2, "microbes")]),
    card("Venusian Plants", number=261, cost=13, tags=["venus", "plant"],
         requires=Min("venus", 16),
         on_play=[Raise("venus", 1), AddLife(1, "venus")],
         points=1),
]  # fmt: skip
