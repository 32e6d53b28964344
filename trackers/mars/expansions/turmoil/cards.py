from functools import partial

from trackers.mars.engine.cards.card import Action, Card
from trackers.mars.engine.cards.perks import CardPrice, OceanBonus
from trackers.mars.expansions.turmoil.committee import ExtraInfluence
from trackers.mars.expansions.turmoil.delegate_parts import (
    BackedBy,
    BanDelegate,
    IsChairman,
    PartiesJoined,
    PartyLeaders,
    RecruitDelegate,
    SendDelegates,
    TakeTheChair,
)
from trackers.mars.expansions.turmoil.measures import EmptyAreasByOwnTiles, EveryonesTags
from trackers.mars.expansions.turmoil.parts import SellProduction, UnlessRatingRose
from trackers.mars.model.vocabulary import OCEAN
from trackers.mars.parts.effects.card_resources import AddHere
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.remove_resources import RemoveAny
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import OwnTags, Per, ResourcesHere
from trackers.mars.parts.requirements import AtLeast
from trackers.mars.parts.triggers import AtProduction, OnTag, OnTile

card = partial(Card, series="T")
corporation = partial(Card, kind="corporation")

PROJECTS = [
    card("Aerial Lenses", number=1, kind="automated", cost=2,
         requires=BackedBy("kelvinists"),
         on_play=[Produce(heat=2), RemoveAny(plants=2)],
         points=-1),
    card("Banned Delegate", number=2, kind="event", cost=0,
         requires=IsChairman(),
         on_play=[BanDelegate()]),
    card("Cultural Metropolis", number=3, kind="automated", cost=20, tags=["city", "building"],
         requires=BackedBy("unity"),
         on_play=[Produce(energy=-1, megacredits=3), Place("city"), SendDelegates(2)]),
    card("Diaspora Movement", number=4, kind="automated", cost=7, tags=["jovian"],
         requires=BackedBy("reds"),
         on_play=[Gain(megacredits=EveryonesTags("jovian"))],
         points=1),
    card("Event Analysts", number=5, kind="active", cost=5, tags=["science"],
         requires=BackedBy("scientists"),
         perks=[ExtraInfluence()]),
    card("GMO Contract", number=6, kind="active", cost=3, tags=["microbe", "science"],
         requires=BackedBy("greens"),
         perks=[OnTag(["plant", "microbe", "animal"], Gain(megacredits=2))]),
    card("Martian Media Center", number=7, kind="active", cost=7, tags=["building"],
         requires=BackedBy("mars_first"),
         on_play=[Produce(megacredits=2)],
         action=Action(SendDelegates(1), cost=3)),
    card("Parliament Hall", number=8, kind="automated", cost=8, tags=["building"],
         requires=BackedBy("mars_first"),
         on_play=[Produce(megacredits=Per(3, OwnTags("building")))],
         points=1),
    card("PR Office", number=9, kind="automated", cost=7, tags=["earth"],
         requires=BackedBy("unity"),
         on_play=[Gain(megacredits=OwnTags("earth")), RaiseRating(1)]),
    card("Public Celebrations", number=10, kind="event", cost=8, requires=IsChairman(), points=2),
    card("Recruitment", number=11, kind="event", cost=2, on_play=[RecruitDelegate()]),
    card("Red Tourism Wave", number=12, kind="event", cost=3, tags=["earth"],
         requires=BackedBy("reds"),
         on_play=[Gain(megacredits=EmptyAreasByOwnTiles())]),
    card("Sponsored Mohole", number=13, kind="automated", cost=5, tags=["building"],
         requires=BackedBy("kelvinists"),
         on_play=[Produce(heat=2)]),
    card("Supported Research", number=14, kind="automated", cost=3, tags=["science"],
         requires=BackedBy("scientists"),
         on_play=[Draw(2)]),
    card("Wildlife Dome", number=15, kind="automated", cost=15,
         tags=["animal", "plant", "building"],
         requires=BackedBy("greens"),
         on_play=[Place("greenery")]),
    card("Vote Of No Confidence", number=16, kind="event", cost=5,
         requires=AtLeast(1, PartyLeaders(), "party_leaders"),
         on_play=[TakeTheChair(), RaiseRating(1)]),
    card("Political Alliance", series="X", number=9, kind="event", cost=4,
         requires=AtLeast(2, PartyLeaders(), "party_leaders"),
         on_play=[RaiseRating(1)]),
]  # fmt: skip

CORPORATIONS = [
    corporation("Lakefront Resorts", tags=["building"],
                on_play=[Gain(megacredits=54)],
                perks=[OnTile(OCEAN, Produce(megacredits=1), anyone=True), OceanBonus(1)]),
    corporation("Pristar",
                on_play=[Gain(megacredits=53), RaiseRating(-2)],
                holds="preservation",
                perks=[AtProduction(UnlessRatingRose(AddHere(1), Gain(megacredits=6)))],
                points=Per(1, ResourcesHere())),
    corporation("Septem Tribus", tags=["wild"],
                on_play=[Gain(megacredits=36)],
                action=Action(Gain(megacredits=Per(1, PartiesJoined(), 2)))),
    corporation("TerraLabs Research", tags=["science", "earth"],
                on_play=[Gain(megacredits=14), RaiseRating(-1)],
                perks=[CardPrice(-2)]),
    corporation("Utopia Invest", tags=["building"],
                on_play=[Gain(megacredits=40), Produce(steel=1, titanium=1)],
                action=Action(SellProduction(4))),
]  # fmt: skip
