"""The blue promo cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from trackers.core.model.moves import Choice
from trackers.core.model.score import Points
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Action, Card, Cause, Effect, Perk
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.cards.perks import (
    KeepsEnergy,
    MetalWorthMore,
    PaymentMethod,
    PriceReduction,
    Purchase,
)
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies.parts import NoMoreThan
from trackers.mars.expansions.promos.map_markers import (
    Cathedrals,
    MoveNomads,
    PlaceCathedral,
    PlaceNomads,
)
from trackers.mars.expansions.promos.measures import FinishedTracks, Harbours
from trackers.mars.expansions.promos.optional_purchases import MayPay
from trackers.mars.expansions.promos.self_replicating_robots import (
    DoubleHosted,
    HostCard,
    RobotShelf,
)
from trackers.mars.expansions.promos.tile_placement import OceanSitedByFirstPlayer
from trackers.mars.model.choices import RevealedChoice
from trackers.mars.model.phrases import join_phrases, term_phrases
from trackers.mars.model.vocabulary import CITY, GREENERY, OCEAN, Tag
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import (
    AddHere,
    AddLife,
    AddToOwnCard,
    SpendFromOwnCard,
    SpendHere,
)
from trackers.mars.parts.effects.choose_amount import choose_amount
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating, Spend
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import (
    CitiesInPlay,
    CitiesOnMars,
    OwnTags,
    OwnTiles,
    Per,
    ResourcesHere,
)
from trackers.mars.parts.perks import Discount, ProtectFromOpponents
from trackers.mars.parts.requirements import AtLeast, HasTags, Min
from trackers.mars.parts.triggers import OnAdding, OnCardCosting, OnEvent, OnRaise, OnTag, OnTile


@dataclass(frozen=True)
class BuyEnergy(Effect):
    price: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        bill = make_bill(play, 0)
        funds = sum(bill.held(currency) * bill.rates[currency] for currency in bill.accepted)
        # The payment reports any shortfall.
        amount = choose_amount(play, cause, funds // self.price, lambda amount: ())
        Charge(amount * self.price).apply(play, cause)
        play.gain(cause.player, "energy", amount, cause.reason)


class EnergyForCard(Effect):
    """Look at a card for each energy spent, and keep one."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        shortfall = partial(play.stock_shortfall, cause.player, "energy")
        amount = choose_amount(play, cause, play.me.stock.energy, shortfall)
        play.spend("energy", amount, cause.reason)
        play.draw(cause.player, 1, cause.reason)


@dataclass(frozen=True)
class IfSpaceRevealed(Effect):
    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        answers = {
            RevealedChoice(space_tag=True): Phrase("space_tag_found"),
            RevealedChoice(space_tag=False): Phrase("no_space_tag"),
        }

        def is_answer(choice: Choice) -> bool:
            return isinstance(choice, RevealedChoice) and choice.space_tag is not None

        if play.pick(Phrase("revealed_space_tag"), answers, is_answer).space_tag:
            self.effect.apply(play, cause)


@dataclass(frozen=True)
class RequirementDiscount(PriceReduction):
    amount: int

    def amount_off(self, purchase: Purchase) -> int:
        return self.amount if purchase.card and purchase.card.requires else 0


@dataclass(frozen=True)
class PayForTagged(PaymentMethod):
    tags: tuple[Tag, ...]

    def pays_for(self, purchase: Purchase) -> bool:
        return any(tag in purchase.tags for tag in self.tags)

    def describe(self) -> Phrase:
        tags = join_phrases(term_phrases("tag", self.tags), "slash")
        return self.phrase(resource=self.currency, worth=self.worth, tags=tags)


class PayForTaggedIfShort(PayForTagged):
    """Used last, because players usually save plants for greeneries."""

    is_last_resort = True

    def describe(self) -> Phrase:
        return PayForTagged(self.currency, self.worth, self.tags).describe()


@dataclass(frozen=True)
class Infestation(Perk):
    """With `threshold` resources here, every player loses a point for each of their cities."""

    threshold: int


def infestation_points(view: View) -> Iterator[Points]:
    for owner in view.state.players.values():
        for card in view.rulebook.deck.cards_with(Infestation, owner):
            perk = next(perk for perk in card.perks if isinstance(perk, Infestation))
            if owner.resources_on(card.id) >= perk.threshold:
                yield Points(view.player, "cards", -OwnTiles(CITY).of(view), card.id)


card = partial(Card, kind="active", series="X")

CARDS = [
    card("Self-replicating Robots", series="", number=210, cost=7,
         requires=HasTags(2, "science"),
         action=Action(Either(place=[HostCard(2)], double=[DoubleHosted()])),
         perks=[RobotShelf()]),
    card("Penguins", series="", number=212, cost=7, tags=["animal"],
         requires=Min("oceans", 8),
         holds="animals",
         action=Action(AddHere(1)),
         points=ResourcesHere()),
    card("Energy Market", number=3, cost=3, tags=["power"],
         action=Action(Either(energy=[BuyEnergy(price=2)],
                              megacredits=[Produce(energy=-1), Gain(megacredits=8)]), cost=None)),
    card("Hi-Tech Lab", number=4, cost=17, tags=["science", "building"],
         action=Action(EnergyForCard()),
         points=1),
    card("Mercurian Alloys", number=7, cost=3, tags=["space"],
         requires=HasTags(2, "science"),
         perks=[MetalWorthMore("titanium")]),
    card("Orbital Cleanup", number=8, cost=14, tags=["earth", "space"],
         on_play=[Produce(megacredits=-2)],
         action=Action(Gain(megacredits=OwnTags("science"))),
         points=2),
    card("Rego Plastics", number=10, cost=10, tags=["building"],
         perks=[MetalWorthMore("steel")],
         points=1),
    card("Saturn Surfing", number=11, cost=13, tags=["jovian", "earth"],
         holds="floaters",
         on_play=[AddHere(OwnTags("earth"))],
         action=Action(Gain(megacredits=NoMoreThan(5, ResourcesHere())), SpendHere(1)),
         points=1),
    card("Advertising", number=13, cost=4, tags=["earth"],
         perks=[OnCardCosting(20, Produce(megacredits=1))]),
    card("Asteroid Deflection System", number=14, cost=13, tags=["space", "earth", "building"],
         holds="asteroids",
         on_play=[Produce(energy=-1)],
         action=Action(IfSpaceRevealed(AddHere(1))),
         perks=[ProtectFromOpponents(("plants",))],
         points=ResourcesHere()),
    card("Asteroid Hollowing", number=15, cost=16, tags=["space"],
         holds="asteroids",
         action=Action(Spend(titanium=1), Produce(megacredits=1), AddHere(1)),
         points=Per(2, ResourcesHere())),
    card("Comet Aiming", number=16, cost=17, tags=["space"],
         holds="asteroids",
         action=Action(Either(add=[Spend(titanium=1), AddToOwnCard(1, "asteroids")],
                              spend=[SpendHere(1), Place("ocean")]))),
    card("Cutting Edge Technology", number=18, cost=12, tags=["science"],
         perks=[RequirementDiscount(2)],
         points=1),
    card("Directed Impactors", number=19, cost=8, tags=["space"],
         holds="asteroids",
         action=Action(Either(add=[Charge(6, "titanium"), AddToOwnCard(1, "asteroids")],
                              spend=[SpendHere(1), Raise("temperature", 1)]), cost=None)),
    card("Meat Industry", number=25, cost=5, tags=["building"],
         perks=[OnAdding("animals", Gain(megacredits=2))]),
    card("Meltworks", number=26, cost=4, tags=["building"],
         action=Action(Spend(heat=5), Gain(steel=3))),
    card("Mohole Lake", number=27, cost=31, tags=["building"],
         on_play=[Gain(plants=3), Raise("temperature", 1), Place("ocean")],
         action=Action(AddLife(1))),
    card("Sub-Crust Measurements", number=29, cost=20, tags=["science", "building", "earth"],
         requires=HasTags(2, "science"),
         action=Action(Draw(1)),
         points=2),
    card("Topsoil Contract", number=30, cost=8, tags=["microbe", "earth"],
         on_play=[Gain(plants=3)],
         perks=[OnAdding("microbes", Gain(megacredits=1))]),
    card("Asteroid Rights", number=34, cost=10, tags=["earth", "space"],
         holds="asteroids",
         on_play=[AddHere(2)],
         action=Action(Either(add=[Charge(1), AddToOwnCard(1, "asteroids")],
                              megacredits=[SpendHere(1), Produce(megacredits=1)],
                              titanium=[SpendHere(1), Gain(titanium=2)]), cost=None)),
    card("Bio Printing Facility", number=36, cost=7, tags=["building"],
         action=Action(Spend(energy=2),
                       Either(plants=[Gain(plants=2)], animals=[AddToOwnCard(1, "animals")]))),
    card("Supercapacitors", number=46, cost=4, tags=["power", "building"],
         on_play=[Produce(megacredits=1)],
         perks=[KeepsEnergy()]),
    card("Icy Impactors", number=47, cost=15, tags=["space"],
         holds="asteroids",
         action=Action(Either(add=[Charge(10, "titanium"), AddHere(2)],
                              spend=[SpendHere(1), OceanSitedByFirstPlayer()]), cost=None)),
    card("Directed Heat Usage", number=48, cost=1,
         action=Action(Spend(heat=3),
                       Either(megacredits=[Gain(megacredits=4)], plants=[Gain(plants=2)]))),
    card("Carbon Nanosystems", number=52, cost=14, tags=["science", "building"],
         holds="graphene",
         perks=[OnTag(["science"], AddHere(1)), PayForTagged("graphene", 4, ("space", "city"))],
         points=1),
    card("Homeostasis Bureau", number=57, cost=16, tags=["building"],
         on_play=[Produce(heat=2)],
         perks=[OnRaise("temperature", Gain(megacredits=3))]),
    card("Mars Nomads", number=59, cost=13, on_play=[PlaceNomads()], action=Action(MoveNomads())),
    card("Martian Lumber Corp", number=60, cost=6, tags=["building", "plant"],
         requires=AtLeast(2, OwnTiles(GREENERY), "greeneries"),
         on_play=[Produce(plants=1)],
         perks=[PayForTaggedIfShort("plants", 3, ("building",))]),
    card("Neptunian Power Consultants", number=61, cost=14, tags=["power"],
         holds="hydroelectric",
         perks=[OnTile(OCEAN, MayPay(5, Produce(energy=1), AddHere(1), metal="steel"),
                       anyone=True)],
         points=ResourcesHere()),
    card("Red Ships", number=62, cost=2,
         requires=Min("oxygen", 4),
         action=Action(Gain(megacredits=Harbours()))),
    card("Solar Logistics", number=63, cost=20, tags=["earth", "space"],
         on_play=[Gain(titanium=2)],
         perks=[Discount(2, "earth"), OnEvent(Draw(1), tag="space", anyone=True)],
         points=1),
    card("St. Joseph of Cupertino Mission", number=64, cost=7,
         action=Action(PlaceCathedral(MayPay(2, Draw(1))), cost=5, metal="steel"),
         points=Cathedrals()),
    card("Teslaract", number=66, cost=14, tags=["power", "building"],
         on_play=[RaiseRating(1)],
         action=Action(Produce(energy=-1, plants=1))),
    card("Hospitals", number=69, cost=8, tags=["building"],
         holds="diseases",
         on_play=[Produce(energy=-1)],
         action=Action(SpendFromOwnCard(1, "diseases"), Gain(megacredits=CitiesInPlay())),
         perks=[OnTile(CITY, AddHere(1), anyone=True)],
         points=1),
    card("Vermin", number=75, cost=8, tags=["microbe", "animal"],
         holds="animals",
         action=Action(Either(animals=[AddHere(1)], microbes=[AddToOwnCard(1, "microbes")])),
         perks=[OnTile(CITY, AddHere(1), anyone=True), Infestation(10)]),
    card("Weather Balloons", number=76, cost=11, tags=["science"],
         holds="floaters",
         on_play=[Draw(1)],
         action=Action(Either(add=[AddHere(1)],
                              spend=[SpendHere(1), Gain(megacredits=CitiesOnMars())]))),
    card("Floyd Continuum", cost=4, tags=["science"],
         action=Action(Gain(megacredits=Per(1, FinishedTracks(), each=3)))),
]  # fmt: skip
