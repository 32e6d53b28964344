from dataclasses import dataclass
from functools import partial

from trackers.core.model.verdict import Fix, Phrase, breach
from trackers.mars.engine.cards.card import Action, Card, Cause, Effect
from trackers.mars.engine.cards.perks import (
    GreeneryDiscount,
    MetalWorthMore,
    PaymentMethod,
    Purchase,
)
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import CITY, NEUTRAL, Currency
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.perks import Discount, Leeway, ProjectDiscount
from trackers.mars.parts.triggers import OnCityOnMars, OnEvent, OnPrintedCost, OnTile, OnTileOnMetal


class ProduceForNeutralCities(Effect):
    """The neutral cities of a solo game count as placed after the corporation."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        cities = sum(t.kind in CITY and t.owner == NEUTRAL for t in play.state.tiles.values())
        play.produce(cause.player, "megacredits", cities, cause.reason)


class OnlyIfRatingRose(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if not play.me.rating_raised:
            fix = Fix(f"players.{cause.player}.rating_raised", True)
            play.report(breach(Rule.RATING_NOT_RAISED, fix))


@dataclass(frozen=True)
class PayWithHeat(PaymentMethod):
    """Heat counts as megacredits in any payment."""

    is_last_resort = True

    currency: Currency = "heat"
    worth: int = 1

    def pays_for(self, purchase: Purchase) -> bool:
        return True

    def describe(self) -> Phrase:
        return self.phrase()


card = partial(Card, kind="corporation")

CARDS = [
    card("Beginner Corporation", on_play=[Gain(megacredits=42), Draw(10)], for_beginners=True),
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
