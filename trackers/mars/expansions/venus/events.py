"""The events of Venus Next."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.expansions.venus.parts import (
    RemoveFromVenusPlayer,
)
from trackers.mars.parts.effects.card_resources import (
    AddToOwnCard,
)
from trackers.mars.parts.effects.mat import (
    Gain,
    Produce,
)
from trackers.mars.parts.effects.terraforming import Raise
from trackers.mars.parts.measures import (
    CitiesInPlay,
    HeldOnCards,
    OwnTags,
)
from trackers.mars.parts.requirements import AtLeast, Max

card = partial(Card, kind="event")

CARDS = [
    card("Aerosport Tournament", number=214, cost=7,
         requires=AtLeast(5, HeldOnCards("floaters"), "floaters"),
         on_play=[Gain(megacredits=CitiesInPlay())],
         points=1),
    card("Air-Scrapping Expedition", number=215, cost=13, tags=["venus"],
         on_play=[Raise("venus", 1), AddToOwnCard(3, "floaters", "venus")]),
    card("Comet for Venus", number=218, cost=11, tags=["space"],
         on_play=[Raise("venus", 1), RemoveFromVenusPlayer(megacredits=4)]),
    card("GHG Import From Venus", number=228, cost=23, tags=["space", "venus"],
         on_play=[Produce(heat=3), Raise("venus", 1)]),
    card("Hydrogen to Venus", number=231, cost=11, tags=["space"],
         on_play=[Raise("venus", 1), AddToOwnCard(OwnTags("jovian"), "floaters", "venus")]),
    card("Spin-Inducing Asteroid", number=246, cost=16, tags=["space"],
         requires=Max("venus", 10),
         on_play=[Raise("venus", 2)]),
    card("Water to Venus", number=254, cost=9, tags=["space"],
         on_play=[Raise("venus", 1)]),
]  # fmt: skip
