"""The global events. No player is acting during them, so wild tags do not count."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from trackers.core.model.state import Reason
from trackers.mars.engine.cards.card import Effect
from trackers.mars.expansions.colonies.build_colony import OwnColonies
from trackers.mars.expansions.maps.measures import KindsOfTags, OwnEvents
from trackers.mars.expansions.maps.tile_measures import CoastalTiles
from trackers.mars.expansions.turmoil.committee import INFLUENCE
from trackers.mars.expansions.turmoil.event_effects import (
    AddToEach,
    Cool,
    FloatersOrMoney,
    Forfeit,
    ForfeitCards,
    ForfeitProduction,
    ForfeitRating,
    GainAnyForInfluence,
    KeepOnly,
    Rank,
    RemoveOcean,
)
from trackers.mars.expansions.turmoil.measures import (
    BlueCards,
    Capped,
    CitiesOwned,
    LessInfluence,
    RatingSets,
    Total,
)
from trackers.mars.expansions.turmoil.shapes import PartyId
from trackers.mars.parts.effects.card_resources import AddToOwnCard
from trackers.mars.parts.effects.mat import Draw, Gain, Produce
from trackers.mars.parts.effects.terraforming import ForNobody, Place, Raise
from trackers.mars.parts.measures import CardsInHand, IfAtLeast, OwnTags, Per, ProductionOf


@dataclass(frozen=True)
class GlobalEvent:
    """A neutral delegate joins one party when the event is `revealed`, and one when `current`.

    The `once` effects come first, with the first player choosing. Then `each` applies to everyone.
    """

    id: str
    revealed: PartyId
    current: PartyId
    each: Sequence[Effect]
    _: KW_ONLY
    once: Sequence[Effect] = ()
    needs: Sequence[str] = ()

    @property
    def reason(self) -> Reason:
        """The prefix stops a card with the same id from being credited with the event's changes."""
        return Reason("global_event", f"event_{self.id}")


bonus = partial(Capped, influence=1)
penalty = partial(Capped, influence=-1)
event = GlobalEvent

_EVENTS = [
    event("aquifer_released_by_public_council", "mars_first", "greens",
          [Gain(plants=INFLUENCE, steel=INFLUENCE)], once=[ForNobody(Place("ocean"))]),
    event("asteroid_mining", "reds", "unity", [Gain(titanium=bonus(OwnTags("jovian")))]),
    event("celebrity_leaders", "unity", "greens", [Gain(megacredits=bonus(OwnEvents(), 2))]),
    event("cloud_societies", "unity", "reds",
          [AddToEach("floaters"), AddToOwnCard(INFLUENCE, "floaters")],
          needs=["venus", "colonies"]),
    event("corrosive_rain", "kelvinists", "greens",
          [FloatersOrMoney("corrosive_rain", 2, 10), Draw(INFLUENCE)],
          needs=["venus", "colonies"]),
    event("diversity", "scientists", "scientists",
          [Gain(megacredits=IfAtLeast(9, Total(KindsOfTags(), INFLUENCE), 10))]),
    event("dry_deserts", "reds", "unity", [GainAnyForInfluence()], once=[RemoveOcean()]),
    event("eco_sabotage", "greens", "reds", [KeepOnly("plants", 3)]),
    event("election", "greens", "mars_first",
          [Rank(Total(OwnTags("building"), CitiesOwned(), INFLUENCE), 2, 1, solo=(10, 5))]),
    event("generous_funding", "kelvinists", "unity", [Gain(megacredits=bonus(RatingSets(15), 2))]),
    event("global_dust_storm", "kelvinists", "greens",
          [KeepOnly("heat"), Forfeit(megacredits=penalty(OwnTags("building"), 2))]),
    event("homeworld_support", "reds", "unity", [Gain(megacredits=bonus(OwnTags("earth"), 2))]),
    event("improved_energy_templates", "scientists", "kelvinists",
          [Produce(energy=Per(2, Total(OwnTags("power"), INFLUENCE)))]),
    event("interplanetary_trade", "unity", "unity",
          [Gain(megacredits=bonus(OwnTags("space"), 2))]),
    event("jovian_tax_rights", "scientists", "unity",
          [Produce(megacredits=Capped(OwnColonies(), influence=0)), Gain(titanium=INFLUENCE)],
          needs=["colonies"]),
    event("microgravity_health_problems", "mars_first", "scientists",
          [Forfeit(megacredits=penalty(OwnColonies(), 3))], needs=["colonies"]),
    event("miners_on_strike", "mars_first", "greens",
          [Forfeit(titanium=penalty(OwnTags("jovian")))]),
    event("mud_slides", "kelvinists", "greens", [Forfeit(megacredits=penalty(CoastalTiles(), 4))]),
    event("pandemic", "greens", "mars_first",
          [Forfeit(megacredits=penalty(OwnTags("building"), 3))]),
    event("paradigm_breakdown", "kelvinists", "reds",
          [ForfeitCards(2), Gain(megacredits=Per(1, INFLUENCE, 2))]),
    event("productivity", "scientists", "mars_first", [Gain(steel=bonus(ProductionOf("steel")))]),
    event("red_influence", "kelvinists", "reds",
          [Forfeit(megacredits=Capped(RatingSets(10), 3, influence=0)),
           Produce(megacredits=INFLUENCE)]),
    event("revolution", "unity", "mars_first",
          [Rank(Total(OwnTags("earth"), INFLUENCE), -2, -1, solo=(4,), least=1)]),
    event("riots", "mars_first", "reds", [Forfeit(megacredits=penalty(CitiesOwned(), 4))]),
    event("sabotage", "unity", "reds",
          [ForfeitProduction(steel=-1, energy=-1), Gain(steel=INFLUENCE)]),
    event("scientific_community", "reds", "scientists",
          [Gain(megacredits=Total(CardsInHand(), INFLUENCE))]),
    event("snow_cover", "kelvinists", "kelvinists", [Draw(INFLUENCE)], once=[Cool(2)]),
    event("solar_flare", "unity", "kelvinists",
          [Forfeit(megacredits=penalty(OwnTags("space"), 3))]),
    event("solarnet_shutdown", "scientists", "mars_first",
          [Forfeit(megacredits=penalty(BlueCards(), 3))]),
    event("spin_off_products", "greens", "scientists",
          [Gain(megacredits=bonus(OwnTags("science"), 2))]),
    event("sponsored_projects", "scientists", "greens", [AddToEach(), Draw(INFLUENCE)]),
    event("strong_society", "reds", "mars_first", [Gain(megacredits=bonus(CitiesOwned(), 2))]),
    event("successful_organisms", "mars_first", "scientists",
          [Gain(plants=bonus(ProductionOf("plants")))]),
    event("venus_infrastructure", "mars_first", "unity",
          [Gain(megacredits=bonus(OwnTags("venus"), 2))], needs=["venus"]),
    event("volcanic_eruptions", "scientists", "kelvinists",
          [Produce(heat=INFLUENCE)], once=[ForNobody(Raise("temperature", 2))]),
    event("war_on_earth", "mars_first", "kelvinists", [ForfeitRating(LessInfluence(4))]),
]  # fmt: skip

EVENTS = {event.id: event for event in _EVENTS}
