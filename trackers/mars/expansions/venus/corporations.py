"""The corporations of Venus Next."""

from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.expansions.venus.parts import (
    DrawWithFloaterIcon,
    GainWhatRose,
)
from trackers.mars.parts.effects.card_resources import (
    AddToOwnCard,
)
from trackers.mars.parts.effects.mat import (
    DrawTagged,
    Gain,
    Produce,
)
from trackers.mars.parts.effects.repeat_action import RepeatAction
from trackers.mars.parts.measures import (
    Per,
    ResourcesHere,
)
from trackers.mars.parts.perks import Leeway
from trackers.mars.parts.triggers import OnProductionStep, OnRaise

card = partial(Card, kind="corporation")

CARDS = [
    card("Aphrodite", tags=["plant", "venus"],
         on_play=[Gain(megacredits=47), Produce(plants=1)],
         perks=[OnRaise("venus", Gain(megacredits=2), anyone=True)]),
    card("Celestic", tags=["venus"],
         holds="floaters",
         on_play=[Gain(megacredits=42)],
         first_action=[DrawWithFloaterIcon(2)],
         action=Action(AddToOwnCard(1, "floaters")),
         points=Per(3, ResourcesHere())),
    card("Manutech", tags=["building"],
         on_play=[Gain(megacredits=35), Produce(steel=1)],
         perks=[OnProductionStep(GainWhatRose())]),
    card("Morning Star Inc.", custom_id="morning_star_inc", tags=["venus"],
         on_play=[Gain(megacredits=50)],
         first_action=[DrawTagged(3, "venus")],
         perks=[Leeway(2, only="venus")]),
    card("Viron", tags=["microbe"],
         on_play=[Gain(megacredits=48)],
         action=Action(RepeatAction())),
]  # fmt: skip
