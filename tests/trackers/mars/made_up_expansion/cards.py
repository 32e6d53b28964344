"""The made-up cards and their parts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tests.trackers.mars.made_up_expansion.shapes import RIDE
from trackers.mars.engine.cards.card import Action, Card, Effect, GameEvent, Trigger
from trackers.mars.engine.cards.perks import (
    CardPrice,
    KeepsEnergy,
    OceanBonus,
    PaymentMethod,
    PriceReduction,
)
from trackers.mars.engine.placement import RESERVED
from trackers.mars.engine.play import RatingHook, ResourceSubstitute
from trackers.mars.engine.turn.card_moves import put_corporation_in_play
from trackers.mars.model.vocabulary import CITY
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import (
    AddHere,
    AddToOwnCard,
    SpendFromOwnCard,
    SpendHere,
)
from trackers.mars.parts.effects.mat import Draw, Gain, GainAny, gain_any
from trackers.mars.parts.effects.opponents import EachOpponent
from trackers.mars.parts.effects.prices import Charge, Fee
from trackers.mars.parts.effects.terraforming import ForNobody, Place, Raise
from trackers.mars.parts.measures import HeldOnCards, OwnTags, Per, ResourcesHere
from trackers.mars.parts.perks import PayWithResourcesHere
from trackers.mars.parts.requirements import AllOf, AtLeast, Min
from trackers.mars.parts.triggers import (
    AtProduction,
    OnAdding,
    OnAttack,
    OnCardCosting,
    OnProductionStep,
    OnRaise,
    OnRating,
    OnTile,
)


@dataclass(frozen=True)
class Rode(GameEvent):
    row: str


class OnRide(Trigger):
    watches = (Rode,)


@dataclass(frozen=True)
class Do(Effect):
    what: Callable

    def apply(self, play, cause):
        self.what(play, cause)


class SkipsFirstRating(RatingHook):
    def steps_gained(self, play, steps):
        if play.me.has_skipped or not play.in_action_phase:
            return steps
        play.set_own("has_skipped", True, RIDE)
        return steps - 1


class HotAir(ResourceSubstitute):
    def spend_substitute(self, play, resource, amount, reason):
        used = min(play.me.resources_on("hot_air"), amount) if resource == "heat" else 0
        play.add_to_card(play.player, "hot_air", -used, reason)
        return amount - used


class Timber(PaymentMethod):
    is_last_resort = True

    def pays_for(self, purchase):
        return "building" in purchase.tags


class FreeMilestonesAndAwards(PriceReduction):
    def amount_off(self, purchase):
        return 99 if purchase.kind in ("milestone", "award") else 0


def gain_what_rose(play, cause):
    play.gain(cause.player, cause.game_event.resource, 1, cause.reason)


def merge(play, cause):
    put_corporation_in_play(play, play.deck.printed["ringmaster"])


card = partial(Card, kind="active")
corporation = partial(Card, kind="corporation")

CARDS = [
    card(
        "Balloon",
        tags=["venus"],
        holds="floaters",
        perks=[PayWithResourcesHere("floaters", 3, "space")],
        action=Action(
            Either(add=[Charge(6, "titanium"), AddHere(1)], spend=[SpendHere(1)]), cost=None
        ),
    ),
    card("Hot Air", holds="floaters", perks=[HotAir()]),
    card("Breeze", on_play=[Raise("wind", 2)]),
    card("Kite", requires=Min("wind", 3)),
    card(
        "Parade", requires=AllOf(Min("oxygen", 1), AtLeast(2, HeldOnCards("floaters"), "floaters"))
    ),
    card("Refill", on_play=[AddToOwnCard(OwnTags("venus"), tag="venus")]),
    card("Pop", on_play=[SpendFromOwnCard(1, "floaters")]),
    card("Lucky Dip", on_play=[GainAny(2)]),
    card(
        "Hamper",
        on_play=[
            Do(lambda play, cause: gain_any(play, cause, [{"steel": 1, "heat": 1}, {"heat": 2}]))
        ],
    ),
    card("Free Round", on_play=[EachOpponent(GainAny(1), Place("greenery"))]),
    card(
        "Vane", perks=[OnRaise("wind", Gain(steel=1), anyone=True), OnRaise("oxygen", Gain(heat=1))]
    ),
    card("Echo", perks=[OnTile(CITY, Raise("oxygen", 1), anyone=True)]),
    card("Usher", perks=[OnRide(Gain(megacredits=5), anyone=True)]),
    card(
        "Workshop",
        perks=[OnProductionStep(Do(gain_what_rose)), OnAdding("floaters", Gain(plants=1))],
    ),
    card("Modesty", perks=[SkipsFirstRating(), OnRating(Gain(steel=1))]),
    card("Battery", perks=[KeepsEnergy(), AtProduction(Gain(plants=2))]),
    card("Sawmill", perks=[Timber("plants", 3)]),
    card("Patron", perks=[FreeMilestonesAndAwards(), OnCardCosting(20, Draw(1))]),
    card("Sky Box", on_play=[Place("city", on=RESERVED)]),
    card("Gold Mine", replaces="mine"),
    card("Clown Car", needs=["circus"], replaces="sponsors"),
    card("Takeover", on_play=[Do(merge)]),
    corporation(
        "Big Top",
        holds="floaters",
        on_play=[Gain(megacredits=30), AddHere(2)],
        perks=[CardPrice(2), OceanBonus(1)],
        points=Per(2, ResourcesHere()),
        first_action=[Draw(1)],
    ),
    corporation(
        "Ringmaster",
        tags=["earth"],
        on_play=[Gain(megacredits=10)],
        perks=[CardPrice(-1)],
        first_action=[Gain(steel=1)],
    ),
    Card(
        "Rehearsal",
        kind="prelude",
        holds="floaters",
        on_play=[AddHere(1)],
        action=Action(AddHere(1)),
    ),
]

# Parts that any expansion may use, in every form that has its own words.
SHARED_PARTS = [
    AllOf(AtLeast(2, HeldOnCards("floaters"), "floaters")),
    AddToOwnCard(Per(2, HeldOnCards("floaters")), tag="venus"),
    AddHere(HeldOnCards("floaters")),
    OnRaise("oxygen", EachOpponent(GainAny(1), ForNobody(Place("ocean")))),
    OnAdding("floaters", Charge(2), Charge(6, "titanium"), SpendFromOwnCard(1, "floaters")),
    *(kind(Fee(3)) for kind in (OnRating, OnProductionStep, OnAttack, AtProduction)),
    OnCardCosting(20, Draw(1)),
    CardPrice(2),
    OceanBonus(1),
    KeepsEnergy(),
]
