"""The blue cards of Corporate Era."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card, Cause, Effect
from trackers.mars.engine.cards.perks import MetalWorthMore
from trackers.mars.engine.placement import NEXT_TO_CITY
from trackers.mars.engine.play import MarsPlay
from trackers.mars.parts.effects.alternatives import Either, Last
from trackers.mars.parts.effects.card_resources import AddHere, AddToPlayedCard, SpendHere
from trackers.mars.parts.effects.choose_amount import choose_amount
from trackers.mars.parts.effects.mat import (
    BuyTopCard,
    Discard,
    Draw,
    Gain,
    Produce,
    RaiseRating,
    Spend,
)
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import Per, ResourcesHere
from trackers.mars.parts.perks import Discount, ProtectFromOpponents
from trackers.mars.parts.requirements import HasTags, Max, Min
from trackers.mars.parts.triggers import OnEvent, OnStandardProject, OnTag


class EnergyToMegacredits(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        lacks = partial(play.stock_shortfall, cause.player, "energy")
        amount = choose_amount(play, cause, play.me.stock.energy, lacks)
        play.gain(cause.player, "energy", -amount, cause.reason)
        play.gain(cause.player, "megacredits", amount, cause.reason)


card = partial(Card, kind="active")

CARDS = [
    card("Inventors' Guild", number=6, cost=9, tags=["science"], action=Action(BuyTopCard())),
    card("Space Elevator", number=13, cost=27, tags=["space", "building"],
         on_play=[Produce(titanium=1)],
         action=Action(Spend(steel=1), Gain(megacredits=5)),
         points=2),
    card("Development Center", number=14, cost=11, tags=["science", "building"],
         action=Action(Spend(energy=1), Draw(1))),
    card("Space Station", number=25, cost=10, tags=["space"],
         perks=[Discount(2, "space")],
         points=1),
    card("Security Fleet", number=28, cost=12, tags=["space"],
         holds="fighters",
         action=Action(Spend(titanium=1), AddHere(1)),
         points=ResourcesHere()),
    card("Tardigrades", number=49, cost=4, tags=["microbe"],
         holds="microbes",
         action=Action(AddHere(1)),
         points=Per(4, ResourcesHere())),
    card("Electro Catapult", number=69, cost=17, tags=["building"],
         requires=Max("oxygen", 8),
         on_play=[Produce(energy=-1)],
         action=Action(Either(plants=[Spend(plants=1)], steel=[Spend(steel=1)]),
                       Gain(megacredits=7)),
         points=1),
    card("Earth Catapult", number=70, cost=23, tags=["earth"], perks=[Discount(2)], points=2),
    card("Advanced Alloys", number=71, cost=9, tags=["science"],
         perks=[MetalWorthMore("steel"), MetalWorthMore("titanium")]),
    card("Mars University", number=73, cost=8, tags=["science", "building"],
         perks=[OnTag(["science"], Last(Either(swap=[Discard(1), Draw(1)], decline=[])))],
         points=1),
    card("Viral Enhancers", number=74, cost=9, tags=["science", "microbe"],
         perks=[OnTag(["plant", "microbe", "animal"], Either(plants=[Gain(plants=1)],
                                                             add=[AddToPlayedCard()]))]),
    card("Quantum Extractor", number=79, cost=13, tags=["science", "power"],
         requires=HasTags(4, "science"),
         on_play=[Produce(energy=4)],
         perks=[Discount(2, "space")]),
    card("Mass Converter", number=94, cost=8, tags=["science", "power"],
         requires=HasTags(5, "science"),
         on_play=[Produce(energy=6)],
         perks=[Discount(2, "space")]),
    card("Physics Complex", number=95, cost=12, tags=["science", "building"],
         holds="science",
         action=Action(Spend(energy=6), AddHere(1)),
         points=Per(1, ResourcesHere(), each=2)),
    card("Earth Office", number=105, cost=1, tags=["earth"], perks=[Discount(3, "earth")]),
    card("Media Group", number=109, cost=6, tags=["earth"], perks=[OnEvent(Gain(megacredits=3))]),
    card("Business Network", number=110, cost=4, tags=["earth"],
         on_play=[Produce(megacredits=-1)],
         action=Action(BuyTopCard())),
    card("Industrial Center", number=123, cost=4, tags=["building"],
         on_play=[Place("industrial_center", on=NEXT_TO_CITY)],
         action=Action(Produce(steel=1), cost=7)),
    card("Anti-Gravity Technology", number=150, cost=14, tags=["science"],
         requires=HasTags(7, "science"),
         perks=[Discount(2)],
         points=3),
    card("Caretaker Contract", number=154, cost=3,
         requires=Min("temperature", 0),
         action=Action(Spend(heat=8), RaiseRating(1))),
    card("Standard Technology", number=156, cost=6, tags=["science"],
         perks=[OnStandardProject(Gain(megacredits=3))]),
    card("Protected Habitats", number=173, cost=5,
         perks=[ProtectFromOpponents(("plants", "animals", "microbes"))]),
    card("Olympus Conference", number=185, cost=10, tags=["science", "earth", "building"],
         holds="science",
         perks=[OnTag(["science"], Either(add=[AddHere(1)], spend=[SpendHere(1), Draw(1)]))],
         points=1),
    card("Power Infrastructure", number=194, cost=4, tags=["power", "building"],
         action=Action(EnergyToMegacredits())),
    card("Restricted Area", number=199, cost=11, tags=["science"],
         on_play=[Place("restricted_area")],
         action=Action(Draw(1), cost=2)),
    card("AI Central", number=208, cost=21, tags=["science", "building"],
         requires=HasTags(3, "science"),
         on_play=[Produce(energy=-1)],
         action=Action(Draw(2)),
         points=1),
]  # fmt: skip
