"""The corporations of the base game and Corporate Era."""

from functools import partial

from trackers.mars.engine.card import Action, Card
from trackers.mars.model.vocabulary import CITY
from trackers.mars.parts.effects.amounts import OnlyIfRatingRose, ProduceForNeutralCities
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.perks import (
    Discount,
    GreeneryDiscount,
    Leeway,
    MetalWorthMore,
    PayWithHeat,
    ProjectDiscount,
)
from trackers.mars.parts.triggers import (
    OnCityOnMars,
    OnEvent,
    OnPrintedCost,
    OnTag,
    OnTile,
    OnTileOnMetal,
)

card = partial(Card, kind="corporation")

CARDS = [
    card("Beginner Corporation", on_play=[Gain(megacredits=42), Draw(10)], for_beginners=True),
    card("Saturn Systems", tags=["jovian"], corporate_era=True,
         on_play=[Gain(megacredits=42), Produce(titanium=1)],
         perks=[OnTag(["jovian"], Produce(megacredits=1), anyone=True)]),
    card("CrediCor",
         on_play=[Gain(megacredits=57)],
         perks=[OnPrintedCost(20, Gain(megacredits=4))]),
    card("PhoboLog", tags=["space"],
         on_play=[Gain(megacredits=23, titanium=10)],
         perks=[MetalWorthMore("titanium")]),
    card("ThorGate", tags=["power"],
         on_play=[Gain(megacredits=48), Produce(energy=1)],
         perks=[Discount(3, "power"), ProjectDiscount(3, "power_plant")]),
    card("Ecoline", tags=["plant"],
         on_play=[Gain(megacredits=36, plants=3), Produce(plants=2)],
         perks=[GreeneryDiscount(plants=1)]),
    card("Helion", tags=["space"],
         on_play=[Gain(megacredits=42), Produce(heat=3)],
         perks=[PayWithHeat()]),
    card("Interplanetary Cinematics", tags=["building"],
         on_play=[Gain(megacredits=30, steel=20)],
         perks=[OnEvent(Gain(megacredits=2))]),
    card("Mining Guild", tags=["building", "building"],
         on_play=[Gain(megacredits=30, steel=5), Produce(steel=1)],
         perks=[OnTileOnMetal(Produce(steel=1))]),
    card("Teractor", tags=["earth"], corporate_era=True,
         on_play=[Gain(megacredits=60)],
         perks=[Discount(3, "earth")]),
    card("Tharsis Republic", tags=["building"],
         on_play=[Gain(megacredits=40), ProduceForNeutralCities()],
         perks=[OnCityOnMars(Produce(megacredits=1), anyone=True),
                OnTile(CITY, Gain(megacredits=3))],
         first_action=[Place("city")]),
    card("United Nations Mars Initiative", tags=["earth"],
         on_play=[Gain(megacredits=40)],
         action=Action(OnlyIfRatingRose(), RaiseRating(1), cost=3)),
    card("Inventrix", tags=["science"],
         on_play=[Gain(megacredits=45)],
         perks=[Leeway(2)],
         first_action=[Draw(3)]),
]  # fmt: skip
