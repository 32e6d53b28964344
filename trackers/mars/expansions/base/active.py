"""The blue cards of the base game."""

from dataclasses import dataclass
from functools import partial

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Action, Card, Cause, Effect
from trackers.mars.engine.placement import ISOLATED, NEXT_TO_GREENERY
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.choices import RevealedChoice
from trackers.mars.model.vocabulary import CITY, GREENERY, OCEAN
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddHere, AddToOwnCard, SpendHere
from trackers.mars.parts.effects.mat import Gain, Produce, RaiseRating, Spend
from trackers.mars.parts.effects.reduce_production import ReduceAny
from trackers.mars.parts.effects.remove_resources import TakeFromAnyCard
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import CitiesOnMars, IfAtLeast, OwnTags, Per, ResourcesHere
from trackers.mars.parts.perks import Discount, Leeway, ProtectResourcesHere
from trackers.mars.parts.requirements import HasGreenery, Max, Min
from trackers.mars.parts.triggers import OnEvent, OnTag, OnTile


@dataclass(frozen=True)
class IfMicrobeRevealed(Effect):
    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        answers = {
            RevealedChoice(microbe_tag=True): Phrase("microbe_found"),
            RevealedChoice(microbe_tag=False): Phrase("no_microbe"),
        }

        def is_answer(choice: Choice) -> bool:
            return isinstance(choice, RevealedChoice) and choice.microbe_tag is not None

        if play.pick(Phrase("revealed"), answers, is_answer).microbe_tag:
            self.effect.apply(play, cause)


card = partial(Card, kind="active")

CARDS = [
    card("Search For Life", number=5, cost=3, tags=["science"],
         requires=Max("oxygen", 6),
         holds="science",
         action=Action(IfMicrobeRevealed(AddHere(1)), cost=1),
         points=IfAtLeast(1, ResourcesHere(), then=3)),
    card("Martian Rails", number=7, cost=13, tags=["building"],
         action=Action(Spend(energy=1), Gain(megacredits=CitiesOnMars()))),
    card("Water Import From Europa", number=12, cost=25, tags=["jovian", "space"],
         action=Action(Place("ocean"), cost=12, metal="titanium"),
         points=OwnTags("jovian")),
    card("Equatorial Magnetizer", number=15, cost=11, tags=["building"],
         action=Action(Produce(energy=-1), RaiseRating(1))),
    card("Research Outpost", number=20, cost=18, tags=["science", "city", "building"],
         on_play=[Place("city", on=ISOLATED)],
         perks=[Discount(1)]),
    card("Arctic Algae", number=23, cost=12, tags=["plant"],
         requires=Max("temperature", -12),
         on_play=[Gain(plants=1)],
         perks=[OnTile(OCEAN, Gain(plants=2), anyone=True)]),
    card("Predators", number=24, cost=14, tags=["animal"],
         requires=Min("oxygen", 11),
         holds="animals",
         action=Action(TakeFromAnyCard(animals=1), AddHere(1)),
         points=ResourcesHere()),
    card("Optimal Aerobraking", number=31, cost=7, tags=["space"],
         perks=[OnEvent(Gain(megacredits=3, heat=3), tag="space")]),
    card("Regolith Eaters", number=33, cost=13, tags=["science", "microbe"],
         holds="microbes",
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(2), Raise("oxygen", 1)]))),
    card("GHG Producing Bacteria", number=34, cost=8, tags=["science", "microbe"],
         requires=Min("oxygen", 4),
         holds="microbes",
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(2), Raise("temperature", 1)]))),
    card("Ants", number=35, cost=9, tags=["microbe"],
         requires=Min("oxygen", 4),
         holds="microbes",
         action=Action(TakeFromAnyCard(microbes=1), AddHere(1)),
         points=Per(2, ResourcesHere())),
    card("Rover Construction", number=38, cost=8, tags=["building"],
         perks=[OnTile(CITY, Gain(megacredits=2), anyone=True)],
         points=1),
    card("Fish", number=52, cost=9, tags=["animal"],
         requires=Min("temperature", 2),
         holds="animals",
         on_play=[ReduceAny("plants", 1)],
         action=Action(AddHere(1)),
         points=ResourcesHere()),
    card("Small Animals", number=54, cost=6, tags=["animal"],
         requires=Min("oxygen", 6),
         holds="animals",
         on_play=[ReduceAny("plants", 1)],
         action=Action(AddHere(1)),
         points=Per(2, ResourcesHere())),
    card("Birds", number=72, cost=10, tags=["animal"],
         requires=Min("oxygen", 13),
         holds="animals",
         on_play=[ReduceAny("plants", 2)],
         action=Action(AddHere(1)),
         points=ResourcesHere()),
    card("Space Mirrors", number=76, cost=3, tags=["power", "space"],
         action=Action(Produce(energy=1), cost=7)),
    card("Ironworks", number=101, cost=11, tags=["building"],
         action=Action(Spend(energy=4), Gain(steel=1), Raise("oxygen", 1))),
    card("Steelworks", number=103, cost=15, tags=["building"],
         action=Action(Spend(energy=4), Gain(steel=2), Raise("oxygen", 1))),
    card("Ore Processor", number=104, cost=13, tags=["building"],
         action=Action(Spend(energy=4), Gain(titanium=1), Raise("oxygen", 1))),
    card("Ecological Zone", number=128, cost=12, tags=["animal", "plant"],
         requires=HasGreenery(),
         holds="animals",
         on_play=[Place("ecological_zone", on=NEXT_TO_GREENERY)],
         perks=[OnTag(["plant", "animal"], AddHere(1))],
         points=Per(2, ResourcesHere())),
    card("Decomposers", number=131, cost=5, tags=["microbe"],
         requires=Min("oxygen", 3),
         holds="microbes",
         perks=[OnTag(["plant", "microbe", "animal"], AddHere(1))],
         points=Per(3, ResourcesHere())),
    card("Symbiotic Fungus", number=133, cost=4, tags=["microbe"],
         requires=Min("temperature", -14),
         action=Action(AddToOwnCard(1, "microbes"))),
    card("Extreme-Cold Fungus", number=134, cost=13, tags=["microbe"],
         requires=Max("temperature", -10),
         action=Action(Either(plants=[Gain(plants=1)], microbes=[AddToOwnCard(2, "microbes")]))),
    card("Herbivores", number=147, cost=12, tags=["animal"],
         requires=Min("oxygen", 8),
         holds="animals",
         on_play=[ReduceAny("plants", 1), AddHere(1)],
         perks=[OnTile(GREENERY, AddHere(1))],
         points=Per(2, ResourcesHere())),
    card("Adaptation Technology", number=153, cost=12, tags=["science"],
         perks=[Leeway(2)],
         points=1),
    card("Nitrite Reducing Bacteria", number=157, cost=11, tags=["microbe"],
         holds="microbes",
         on_play=[AddHere(3)],
         action=Action(Either(add=[AddHere(1)], spend=[SpendHere(3), RaiseRating(1)]))),
    card("Shuttles", number=166, cost=10, tags=["space"],
         requires=Min("oxygen", 5),
         on_play=[Produce(energy=-1, megacredits=2)],
         perks=[Discount(2, "space")],
         points=1),
    card("Pets", number=172, cost=10, tags=["earth", "animal"],
         holds="animals",
         on_play=[AddHere(1)],
         perks=[OnTile(CITY, AddHere(1), anyone=True), ProtectResourcesHere()],
         points=Per(2, ResourcesHere())),
    card("Water Splitting Plant", number=177, cost=12, tags=["building"],
         requires=Min("oceans", 2),
         action=Action(Spend(energy=3), Raise("oxygen", 1))),
    card("Livestock", number=184, cost=13, tags=["animal"],
         requires=Min("oxygen", 9),
         holds="animals",
         on_play=[Produce(plants=-1, megacredits=2)],
         action=Action(AddHere(1)),
         points=ResourcesHere()),
    card("Aquifer Pumping", number=187, cost=18, tags=["building"],
         action=Action(Place("ocean"), cost=8, metal="steel")),
    card("Immigrant City", number=200, cost=13, tags=["city", "building"],
         on_play=[Produce(megacredits=-2, energy=-1), Place("city")],
         perks=[OnTile(CITY, Produce(megacredits=1), anyone=True)]),
    card("Underground Detonations", number=202, cost=6, tags=["building"],
         action=Action(Produce(heat=2), cost=10)),
]  # fmt: skip
