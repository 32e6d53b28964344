"""The project cards and corporations of Prelude, which any game may use."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.engine.placement import VOLCANIC
from trackers.mars.expansions.prelude.parts import FundAwardFree, OnPoints, RaiseLowestProduction
from trackers.mars.expansions.prelude.play_or_discard import PlayExtraPrelude
from trackers.mars.parts.effects.card_resources import AddHere
from trackers.mars.parts.effects.mat import Draw, Gain, Produce
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.perks import Discount, PayWithResourcesHere
from trackers.mars.parts.requirements import HasTags, Max
from trackers.mars.parts.triggers import OnTag

card = partial(Card, series="P")
corporation = partial(Card, kind="corporation")

PROJECTS = [
    card("House Printing", number=36, kind="automated", cost=10, tags=["building"],
         on_play=[Produce(steel=1)],
         points=1),
    card("Lava Tube Settlement", number=37, kind="automated", cost=15, tags=["building", "city"],
         on_play=[Produce(energy=-1, megacredits=2), Place("city", on=VOLCANIC)]),
    card("Martian Survey", number=38, kind="event", cost=9, tags=["science"],
         requires=Max("oxygen", 4),
         on_play=[Draw(2)],
         points=1),
    card("Psychrophiles", number=39, kind="active", cost=2, tags=["microbe"],
         requires=Max("temperature", -20),
         holds="microbes",
         action=Action(AddHere(1)),
         perks=[PayWithResourcesHere("microbes", worth=2, tag="plant")]),
    card("Research Coordination", number=40, kind="automated", cost=4, tags=["wild"]),
    card("SF Memorial", number=41, kind="automated", cost=7, tags=["building"],
         on_play=[Draw(1)],
         points=1),
    card("Space Hotels", number=42, kind="automated", cost=12, tags=["space", "earth"],
         requires=HasTags(2, "earth"),
         on_play=[Produce(megacredits=4)]),
]  # fmt: skip

CORPORATIONS = [
    corporation("Point Luna", tags=["space", "earth"],
                on_play=[Gain(megacredits=38), Produce(titanium=1)],
                perks=[OnTag(["earth"], Draw(1))]),
    corporation("Cheung Shing MARS", tags=["building"],
                on_play=[Gain(megacredits=44), Produce(megacredits=3)],
                perks=[Discount(2, "building")]),
    corporation("Robinson Industries",
                on_play=[Gain(megacredits=47)],
                action=Action(RaiseLowestProduction(), cost=4)),
    corporation("Valley Trust", tags=["earth"],
                on_play=[Gain(megacredits=37)],
                perks=[Discount(2, "science")],
                first_action=[PlayExtraPrelude(out_of=3)]),
    # The 3 M€ are for the points icon on Vitor itself, which triggers its effect.
    corporation("Vitor", tags=["earth"],
                on_play=[Gain(megacredits=45 + 3)],
                perks=[OnPoints(Gain(megacredits=3))],
                first_action=[FundAwardFree()]),
]  # fmt: skip
