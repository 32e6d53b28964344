"""The corporations of Corporate Era."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.parts.effects.mat import Gain, Produce
from trackers.mars.parts.perks import Discount
from trackers.mars.parts.triggers import OnTag

card = partial(Card, kind="corporation")

CARDS = [
    card("Saturn Systems", tags=["jovian"],
         on_play=[Gain(megacredits=42), Produce(titanium=1)],
         perks=[OnTag(["jovian"], Produce(megacredits=1), anyone=True)]),
    card("Teractor", tags=["earth"],
         on_play=[Gain(megacredits=60)],
         perks=[Discount(3, "earth")]),
]  # fmt: skip
