from dataclasses import dataclass
from functools import partial

from trackers.core.model.state import range_of
from trackers.core.model.verdict import Fix, Phrase, breach
from trackers.mars.engine.cards.card import Action, Card, Cause, Effect
from trackers.mars.engine.cards.perks import PaymentMethod, Purchase
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.promos.active import EnergyForCard
from trackers.mars.expansions.promos.attack_responses import Compensate
from trackers.mars.expansions.promos.map_markers import BY_OWN_PIECE, OnOwnMarker, PlaceCommunity
from trackers.mars.expansions.promos.shapes import PromoRule
from trackers.mars.expansions.promos.splice_pharmacy_union import (
    CureOrClose,
    ForWhoeverPlayed,
    MicrobeOnThatCard,
    OnAnyMicrobeTag,
    OnOutbreak,
    PayForOutbreak,
    SeeLaterCorporations,
)
from trackers.mars.expansions.promos.tile_placement import GainPerNewBorder, OnAnyTile, Polder
from trackers.mars.model.phrases import join_phrases, make_phrase
from trackers.mars.model.vocabulary import GREENERY, OCEAN
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddHere, AddToOwnCard, SpendHere
from trackers.mars.parts.effects.mat import DrawTagged, Gain, GainAny, Produce
from trackers.mars.parts.effects.opponents import EachOpponent
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import OwnTags
from trackers.mars.parts.triggers import OnAttack, OnTag, OnTile


class OnlyWithoutEnergy(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if play.me.stock.energy:
            play.report(breach(PromoRule.ENERGY_IN_STOCK, Fix(play.own("stock.energy"), 0)))


@dataclass(frozen=True)
class PayPremiums(Effect):
    """Lose `steps` of M€ production, down to the minimum. This is not an attack."""

    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        floor = range_of(play.state, play.own("production.megacredits")).least
        lost = min(self.steps, play.me.production.megacredits - floor)
        play.produce(cause.player, "megacredits", -lost, cause.reason)


@dataclass(frozen=True)
class PayForNamedProjects(PaymentMethod):
    projects: tuple[str, ...]

    def pays_for(self, purchase: Purchase) -> bool:
        return purchase.project in self.projects

    def describe(self) -> Phrase:
        projects = join_phrases([make_phrase("project_named", project=id) for id in self.projects])
        return self.phrase(resource=self.currency, worth=self.worth, projects=projects)


card = partial(Card, kind="corporation")

CARDS = [
    card("AstroDrill", tags=["space"],
         holds="asteroids",
         on_play=[Gain(megacredits=35), AddHere(3)],
         action=Action(Either(add=[AddToOwnCard(1, "asteroids")],
                              gain=[GainAny(1)],
                              spend=[SpendHere(1), Gain(titanium=3)]))),
    card("Factorum", tags=["power", "building"],
         on_play=[Gain(megacredits=37), Produce(steel=1)],
         action=Action(Either(energy=[OnlyWithoutEnergy(), Produce(energy=1)],
                              draw=[Charge(3), DrawTagged(1, "building")]), cost=None)),
    card("Philares", tags=["building"],
         on_play=[Gain(megacredits=47)],
         perks=[OnAnyTile(GainPerNewBorder(), anyone=True)],
         first_action=[Place("greenery")]),
    card("Recyclon", tags=["microbe", "building"],
         holds="microbes",
         on_play=[Gain(megacredits=38), Produce(steel=1)],
         perks=[OnTag(["building"],
                      Either(add=[AddHere(1)], spend=[SpendHere(2), Produce(plants=1)]))]),
    card("Splice", tags=["microbe"],
         on_play=[Gain(megacredits=44), SeeLaterCorporations()],
         perks=[OnAnyMicrobeTag(Gain(megacredits=2),
                                ForWhoeverPlayed(Either(megacredits=[Gain(megacredits=2)],
                                                        add=[MicrobeOnThatCard()])))],
         first_action=[DrawTagged(1, "microbe")]),
    card("Pharmacy Union", tags=["microbe", "microbe"],
         holds="diseases",
         on_play=[Gain(megacredits=54), DrawTagged(1, "science"), SeeLaterCorporations()],
         perks=[OnOutbreak(AddHere(1), PayForOutbreak(4)),
                OnTag(["science"], CureOrClose(closing=3))]),
    card("Arcadian Communities",
         on_play=[Gain(megacredits=40, steel=10)],
         action=Action(PlaceCommunity(on=BY_OWN_PIECE)),
         perks=[OnOwnMarker(Gain(megacredits=3))],
         first_action=[PlaceCommunity()]),
    card("Mons Insurance",
         on_play=[Gain(megacredits=48), Produce(megacredits=4), EachOpponent(PayPremiums(2))],
         perks=[OnAttack(Compensate(3), anyone=True)]),
    card("Kuiper Cooperative", tags=["space", "space"],
         holds="asteroids",
         on_play=[Gain(megacredits=33), Produce(titanium=1)],
         action=Action(AddHere(OwnTags("space"))),
         perks=[PayForNamedProjects("asteroids", 1, ("asteroid", "aquifer"))]),
    card("Tycho Magnetics", tags=["power", "science"],
         on_play=[Gain(megacredits=42), Produce(energy=1)],
         action=Action(EnergyForCard())),
    card("PolderTECH Dutch", tags=["earth"],
         on_play=[Gain(megacredits=35)],
         perks=[OnTile(OCEAN, Gain(energy=1)), OnTile(GREENERY, Gain(plants=1))],
         first_action=[Polder()]),
]  # fmt: skip
