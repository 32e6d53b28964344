"""The red promo cards."""

from collections.abc import Iterator
from functools import partial

from trackers.core.model.verdict import Breach, Fix, breach
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.maps.measures import KindsOfResources
from trackers.mars.expansions.promos.attack_responses import PlantsWereRemoved, Sue
from trackers.mars.expansions.promos.tile_placement import CLEAR_OF_CITIES
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import GREENERY
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddToOwnCard, SpendFromOwnCard
from trackers.mars.parts.effects.choose_amount import choose_amount
from trackers.mars.parts.effects.mat import Gain, RaiseRating
from trackers.mars.parts.effects.remove_resources import RemoveAny
from trackers.mars.parts.effects.repeat_action import RepeatAction
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import OwnTags, OwnTiles
from trackers.mars.parts.requirements import AtLeast, Max


class ShowCardsForMoney(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def shortfall(count: int) -> Iterator[Breach]:
            if count > play.me.hand:
                # The card being played has left the hand already.
                fix = Fix(play.own("hand"), count + 1)
                yield breach(Rule.NOT_IN_HAND, fix, needs=count, has=play.me.hand)

        shown = choose_amount(play, cause, play.me.hand, shortfall, least=0)
        play.gain(cause.player, "megacredits", shown, cause.reason)


card = partial(Card, kind="event", series="X")

CARDS = [
    card("Small Asteroid", series="", number=209, cost=10, tags=["space"],
         on_play=[Raise("temperature", 1), RemoveAny(plants=2)]),
    card("Project Inspection", number=2, on_play=[RepeatAction()]),
    card("Law Suit", number=6, cost=2, tags=["earth"], on_play=[Sue(3)], points=-1),
    card("Crash Site Cleanup", number=17, cost=4,
         requires=PlantsWereRemoved(),
         on_play=[Either(titanium=[Gain(titanium=1)], steel=[Gain(steel=2)])],
         points=1),
    card("Diversity Support", number=20, cost=1,
         requires=AtLeast(9, KindsOfResources(), "resource_kinds"),
         on_play=[RaiseRating(1)]),
    card("Imported Nutrients", number=22, cost=14, tags=["earth", "space"],
         on_play=[Gain(plants=4), AddToOwnCard(4, "microbes")]),
    card("Deimos Down (promo)", custom_id="deimos_down_promo", replaces="deimos_down",
         number=31, cost=31, tags=["space"],
         on_play=[Gain(steel=4), Raise("temperature", 3), Place("deimos_down", on=CLEAR_OF_CITIES),
                  RemoveAny(plants=6)]),
    card("Harvest", number=37, cost=4, tags=["plant"],
         requires=AtLeast(3, OwnTiles(GREENERY), "greeneries"),
         on_play=[Gain(megacredits=12)]),
    card("Soil Enrichment", number=67, cost=6, tags=["microbe", "plant"],
         on_play=[SpendFromOwnCard(1, "microbes"), Gain(plants=5)]),
    card("Protected Growth", number=73, cost=2, tags=["plant"],
         requires=Max("oxygen", 7),
         on_play=[Gain(plants=OwnTags("power"))]),
    card("Public Plans", number=77, cost=7, on_play=[ShowCardsForMoney()], points=1),
]  # fmt: skip
