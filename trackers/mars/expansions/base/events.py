"""The red cards of the base game."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.placement import VOLCANIC
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddToOwnCard
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating, Spend
from trackers.mars.parts.effects.remove_resources import RemoveAny, RemoveFromNeighbour
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import IfAtLeast, OwnTags
from trackers.mars.parts.perks import Leeway
from trackers.mars.parts.requirements import Min

card = partial(Card, kind="event")

CARDS = [
    card("Asteroid", number=9, cost=14, tags=["space"],
         on_play=[Gain(titanium=2), Raise("temperature", 1), RemoveAny(plants=3)]),
    card("Comet", number=10, cost=21, tags=["space"],
         on_play=[Raise("temperature", 1), Place("ocean"), RemoveAny(plants=3)]),
    card("Big Asteroid", number=11, cost=27, tags=["space"],
         on_play=[Gain(titanium=4), Raise("temperature", 2), RemoveAny(plants=4)]),
    card("Imported Hydrogen", number=19, cost=16, tags=["earth", "space"],
         on_play=[Either(plants=[Gain(plants=3)], microbes=[AddToOwnCard(3, "microbes")],
                         animals=[AddToOwnCard(2, "animals")]), Place("ocean")]),
    card("Release of Inert Gases", number=36, cost=14, on_play=[RaiseRating(2)]),
    card("Nitrogen-Rich Asteroid", number=37, cost=31, tags=["space"],
         on_play=[Produce(plants=IfAtLeast(3, OwnTags("plant"), then=4, otherwise=1)),
                  Raise("temperature", 1), RaiseRating(2)]),
    card("Deimos Down", number=39, cost=31, tags=["space"],
         on_play=[Gain(steel=4), Raise("temperature", 3), RemoveAny(plants=8)]),
    card("Mining Expedition", number=63, cost=12,
         on_play=[Gain(steel=2), Raise("oxygen", 1), RemoveAny(plants=2)]),
    card("Towing A Comet", number=75, cost=23, tags=["space"],
         on_play=[Gain(plants=2), Raise("oxygen", 1), Place("ocean")]),
    card("Ice Asteroid", number=78, cost=23, tags=["space"],
         on_play=[Place("ocean"), Place("ocean")]),
    card("Giant Ice Asteroid", number=80, cost=36, tags=["space"],
         on_play=[Raise("temperature", 2), Place("ocean"), Place("ocean"), RemoveAny(plants=6)]),
    card("Subterranean Reservoir", number=127, cost=11, on_play=[Place("ocean")]),
    card("Lava Flows", number=140, cost=18,
         on_play=[Raise("temperature", 2), Place("lava_flows", on=VOLCANIC)]),
    card("Large Convoy", number=143, cost=36, tags=["earth", "space"],
         on_play=[Either(plants=[Gain(plants=5)], animals=[AddToOwnCard(4, "animals")]),
                  Place("ocean"), Draw(2)],
         points=2),
    card("Convoy From Europa", number=161, cost=15, tags=["space"],
         on_play=[Place("ocean"), Draw(1)]),
    card("Imported GHG", number=162, cost=7, tags=["earth", "space"],
         on_play=[Produce(heat=1), Gain(heat=3)]),
    card("Imported Nitrogen", number=163, cost=23, tags=["earth", "space"],
         on_play=[Gain(plants=4), RaiseRating(1), AddToOwnCard(3, "microbes"),
                  AddToOwnCard(2, "animals")]),
    card("Import of Advanced GHG", number=167, cost=9, tags=["earth", "space"],
         on_play=[Produce(heat=2)]),
    card("Aerobraked Ammonia Asteroid", number=170, cost=26, tags=["space"],
         on_play=[Produce(plants=1, heat=3), AddToOwnCard(2, "microbes")]),
    card("Ice Cap Melting", number=181, cost=5,
         requires=Min("temperature", 2),
         on_play=[Place("ocean")]),
    card("Flooding", number=188, cost=7,
         on_play=[Place("ocean"), RemoveFromNeighbour(megacredits=4)],
         points=-1),
    card("Local Heat Trapping", number=190, cost=1,
         on_play=[Spend(heat=5), Either(plants=[Gain(plants=4)],
                                        animals=[AddToOwnCard(2, "animals")])]),
    card("Permafrost Extraction", number=191, cost=8,
         requires=Min("temperature", -8),
         on_play=[Place("ocean")]),
    card("Special Design", number=206, cost=4, tags=["science"], next_card=Leeway(2)),
]  # fmt: skip
