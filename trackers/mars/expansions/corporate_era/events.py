"""The red cards of Corporate Era."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.parts.effects.card_resources import AddToOwnCard
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.remove_resources import RemoveAny, Steal
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.perks import Discount
from trackers.mars.parts.requirements import HasTags

card = partial(Card, kind="event")

CARDS = [
    card("Interstellar Colony Ship", number=27, cost=24, tags=["earth", "space"],
         requires=HasTags(5, "science"),
         points=4),
    card("Virus", number=50, cost=1, tags=["microbe"], on_play=[RemoveAny(animals=2, plants=5)]),
    card("Mineral Deposit", number=62, cost=5, on_play=[Gain(steel=5)]),
    card("Land Claim", number=66, cost=1, on_play=[Place("land_claim")]),
    card("Business Contacts", number=111, cost=7, tags=["earth"], on_play=[Draw(2, look_at=4)]),
    card("Bribed Committee", number=112, cost=7, tags=["earth"],
         on_play=[RaiseRating(2)],
         points=-2),
    card("Sabotage", number=121, cost=1, on_play=[RemoveAny(titanium=3, steel=4, megacredits=7)]),
    card("Hired Raiders", number=124, cost=1, on_play=[Steal(steel=2, megacredits=3)]),
    card("CEO's Favorite Project", number=149, cost=1, on_play=[AddToOwnCard(1)]),
    card("Investment Loan", number=151, cost=3, tags=["earth"],
         on_play=[Produce(megacredits=-1), Gain(megacredits=10)]),
    card("Invention Contest", number=192, cost=2, tags=["science"], on_play=[Draw(1, look_at=3)]),
    card("Indentured Workers", number=195, cost=0, next_card=Discount(8), points=-1),
    card("Technology Demonstration", number=204, cost=5, tags=["science", "space"],
         on_play=[Draw(2)]),
]  # fmt: skip
