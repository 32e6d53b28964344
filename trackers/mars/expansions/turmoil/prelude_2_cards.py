"""The cards of Prelude 2 that need Turmoil."""

from functools import partial

from trackers.mars.engine.cards.card import Card
from trackers.mars.expansions.colonies.build_colony import OwnColonies
from trackers.mars.expansions.prelude.play_or_discard import PlayExtraPrelude
from trackers.mars.expansions.turmoil.committee import ExtraInfluence
from trackers.mars.expansions.turmoil.delegate_parts import (
    BackedBy,
    IsChairman,
    OnLeading,
    SendDelegates,
)
from trackers.mars.expansions.turmoil.measures import Total
from trackers.mars.expansions.turmoil.parts import (
    CityWithBonusAgain,
    DrawPartyCard,
    NobodyPassed,
    SitOut,
)
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.remove_resources import Steal
from trackers.mars.parts.measures import HeldOnCards, OwnTagsOf, Per
from trackers.mars.parts.requirements import AllOf, HasTags

card = partial(Card, series="P", needs=["prelude_2"])
prelude = partial(card, kind="prelude")

CARDS = [
    prelude("Corridors of Power", number=47, tags=["earth"],
            on_play=[Gain(megacredits=4), RaiseRating(1)],
            perks=[OnLeading(Draw(1))]),
    prelude("High Circles", number=51, tags=["earth"],
            on_play=[RaiseRating(1), SendDelegates(2), DrawPartyCard()],
            perks=[ExtraInfluence()]),
    prelude("Rise To Power", number=60,
            on_play=[Produce(megacredits=3), SendDelegates(3, apart=True)]),
    card("Colonial Envoys", number=70, kind="event", cost=4, needs=["prelude_2", "colonies"],
         requires=BackedBy("unity"),
         on_play=[SendDelegates(OwnColonies(), apart=True)]),
    card("Colonial Representation", number=71, kind="active", cost=10,
         needs=["prelude_2", "colonies"],
         on_play=[Gain(megacredits=Per(1, OwnColonies(), 3))],
         perks=[ExtraInfluence()]),
    card("Envoys From Venus", number=72, kind="event", cost=1, tags=["venus"],
         needs=["prelude_2", "venus"],
         requires=HasTags(3, "venus"),
         on_play=[SendDelegates(2)]),
    card("Frontier Town", number=74, kind="automated", cost=11, tags=["city", "building"],
         requires=BackedBy("mars_first"),
         on_play=[Produce(energy=-1), CityWithBonusAgain(2)]),
    card("GHG Shipment", number=75, kind="event", cost=3, tags=["space"],
         requires=BackedBy("kelvinists"),
         on_play=[Produce(heat=1), Gain(heat=HeldOnCards("floaters"))]),
    card("Jovian Envoys", number=77, kind="event", cost=2,
         requires=HasTags(2, "jovian"),
         on_play=[SendDelegates(2)]),
    card("Red Appeasement", number=80, kind="event", cost=0,
         requires=AllOf(BackedBy("reds"), NobodyPassed()),
         on_play=[Produce(megacredits=2), SitOut()]),
    card("Special Permit", number=82, kind="event", cost=5, tags=["plant"],
         requires=BackedBy("greens"),
         on_play=[Steal(plants=4)]),
    card("Sponsoring Nation", number=83, kind="automated", cost=21, tags=["earth"],
         requires=HasTags(4, "earth"),
         on_play=[RaiseRating(3), SendDelegates(2)]),
    card("Summit Logistics", number=85, kind="automated", cost=10, tags=["building", "space"],
         requires=BackedBy("scientists"),
         on_play=[Gain(megacredits=Total(OwnTagsOf(("jovian", "earth", "venus")), OwnColonies())),
                  Draw(2)]),
    card("WG Project", number=91, kind="automated", cost=9, tags=["earth"],
         requires=IsChairman(),
         on_play=[PlayExtraPrelude(out_of=3)]),
]  # fmt: skip
