"""The green promo cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.placement import RESERVED
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.maps.measures import KindsOfTags
from trackers.mars.expansions.promos.measures import EmptyNeighbours
from trackers.mars.expansions.promos.shapes import PickedCardChoice, PromoRule
from trackers.mars.expansions.promos.tile_placement import (
    NEXT_TO_OCEAN,
    CityByOcean,
    CityForGreenery,
    CityOnOcean,
)
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import CopyChoice
from trackers.mars.model.vocabulary import CITY
from trackers.mars.parts.effects.card_resources import AddToOwnCard
from trackers.mars.parts.effects.mat import Draw, DrawTagged, Gain, Produce, RaiseRating, Spend
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import CitiesOnMars, OwnTags, OwnTiles
from trackers.mars.parts.requirements import AtLeast, HasTags, Max, Min, MinCities


@dataclass(frozen=True)
class TakeBackEvents(Effect):
    most: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        reason = Reason("taken_back", cause.card)
        for _ in range(self.most):
            if (event := _choose_event(play)) is None:
                return
            play.set_own(f"cards.{event}", None, reason)
            play.shift(play.own("tags.event"), -1, reason)
            play.draw(cause.player, 1, reason)


def _choose_event(play: MarsPlay) -> str | None:
    events = (c for c in play.view().cards if c.kind == "event" and c.id != play.me.turned_over)
    allowed = [*(card.id for card in events if not _places_special_tile(card)), None]
    answers = {
        PickedCardChoice(card=id): Phrase("pick_card", {"card": id}) if id else Phrase("skip")
        for id in allowed
    }

    def faults(choice: PickedCardChoice) -> Iterator[Breach]:
        if choice.card not in allowed:
            yield impossible(PromoRule.CANNOT_TAKE_BACK, card=choice.card)

    return play.pick(Phrase("take_back"), answers, of_kind(PickedCardChoice), faults).card


def _places_special_tile(card: Card) -> bool:
    pieces = {effect.piece for effect in card.on_play if isinstance(effect, Place)}
    return bool(pieces - {"ocean", "greenery", "city", "land_claim"})


class CopyTwoBoxes(Effect):
    """Copy two building cards' production boxes. The first may supply what the second lowers."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if first := _copy_a_box(play, previous=None):
            _copy_a_box(play, previous=first)


def _copy_a_box(play: MarsPlay, previous: str | None) -> str | None:
    boxes = {card.id: card.production_box for card in play.view().cards if card.production_box}

    def copy(target: MarsPlay, card: str) -> None:
        target.apply_effects(boxes[card], target.cause(Reason("copy", card)))
        target.finish_steps()

    def faults(choice: CopyChoice) -> Iterable[Breach]:
        if choice.card not in boxes:
            return [impossible(Rule.NO_PRODUCTION_BOX, card=choice.card)]
        if choice.card == previous:
            return [breach(PromoRule.SAME_BOX_TWICE, card=previous)]
        trial = play.simulate(partial(copy, card=choice.card))
        others = (trial.simulate(partial(copy, card=id)) for id in boxes if id != choice.card)
        if previous or trial.breaches or any(not second.breaches for second in others):
            return trial.breaches
        return [breach(Rule.NOTHING_TO_COPY)]

    ask = Ask(
        Phrase("copy_production"),
        [CopyChoice(card=id) for id in boxes if id != previous],
        of_kind(CopyChoice),
        faults,
        if_none_legal=[breach(Rule.NOTHING_TO_COPY)],
    )
    if choice := play.choose(ask):
        copy(play, choice.card)
    return choice.card if choice else None


card = partial(Card, kind="automated", series="X")

CARDS = [
    card("Snow Algae", series="", number=211, cost=12, tags=["plant"],
         requires=Min("oceans", 2),
         on_play=[Produce(plants=1, heat=1)]),
    card("Dusk Laser Mining", number=1, cost=8, tags=["space"],
         requires=HasTags(2, "science"),
         on_play=[Produce(energy=-1, titanium=1), Gain(titanium=4)]),
    card("Interplanetary Trade", number=5, cost=27, tags=["space"],
         on_play=[Produce(megacredits=KindsOfTags())],
         points=1),
    card("Stanford Torus", number=12, cost=12, tags=["space", "city"],
         on_play=[Place("city", on=RESERVED)],
         points=2),
    card("Field-Capped City", number=21, cost=29, tags=["city", "building", "power"],
         on_play=[Produce(megacredits=2, energy=1), Gain(plants=3), Place("city")]),
    card("Jovian Embassy", number=23, cost=14, tags=["jovian", "building"],
         on_play=[RaiseRating(1)],
         points=1),
    card("Magnetic Shield", number=24, cost=24, tags=["space"],
         requires=HasTags(3, "power"),
         on_play=[RaiseRating(4)]),
    card("Potatoes", number=28, cost=2, tags=["plant"],
         on_play=[Spend(plants=2), Produce(megacredits=2)]),
    card("Great Dam (promo)", custom_id="great_dam_promo", replaces="great_dam",
         number=32, cost=15, tags=["power", "building"],
         requires=Min("oceans", 4),
         on_play=[Produce(energy=2), Place("great_dam", on=NEXT_TO_OCEAN)],
         points=1),
    card("Magnetic Field Generators (promo)", custom_id="magnetic_field_generators_promo",
         replaces="magnetic_field_generators", number=33, cost=22, tags=["building"],
         on_play=[Produce(energy=-4, plants=2), RaiseRating(3),
                  Place("magnetic_field_generators")]),
    card("Bactoviral Research", number=35, cost=10, tags=["microbe", "science"],
         on_play=[AddToOwnCard(OwnTags("science"), "microbes"), Draw(1)]),
    card("Outdoor Sports", number=38, cost=8,
         requires=CityByOcean(own=False),
         on_play=[Produce(megacredits=2)],
         points=1),
    card("16 Psyche", number=44, cost=31, tags=["space"],
         on_play=[Produce(titanium=2), Gain(titanium=3)],
         points=2),
    card("Robot Pollinators", number=45, cost=9,
         requires=Min("oxygen", 4),
         on_play=[Produce(plants=1), Gain(plants=OwnTags("plant"))]),
    card("Aqueduct Systems", number=50, cost=9, tags=["building"],
         requires=CityByOcean(own=True),
         on_play=[DrawTagged(3, "building")],
         points=1),
    card("Astra Mechanica", number=51, cost=7, tags=["science"], on_play=[TakeBackEvents(2)]),
    card("Cyberia Systems", number=53, cost=16, on_play=[Produce(steel=1), CopyTwoBoxes()]),
    card("Hermetic Order of Mars", number=56, cost=10,
         requires=Max("oxygen", 4),
         on_play=[Produce(megacredits=2), Gain(megacredits=EmptyNeighbours())]),
    card("Kaguya Tech", number=58, cost=10, tags=["city", "plant"],
         on_play=[Produce(megacredits=2), Draw(1), CityForGreenery()]),
    card("Supermarkets", number=68, cost=9,
         requires=MinCities(2),
         on_play=[Produce(megacredits=2)],
         points=1),
    card("Public Baths", number=70, cost=6, tags=["building"],
         requires=Min("oceans", 6),
         on_play=[Gain(megacredits=6)],
         points=1),
    card("City Parks", number=71, cost=7, tags=["plant"],
         requires=AtLeast(3, OwnTiles(CITY), "cities"),
         on_play=[Gain(plants=2)],
         points=2),
    card("Casinos", number=72, cost=5, tags=["building"],
         requires=AtLeast(1, OwnTiles(CITY), "cities"),
         on_play=[Produce(energy=-1, megacredits=4)]),
    card("Static Harvesting", number=74, cost=5, tags=["power"],
         requires=Max("oceans", 3),
         on_play=[Produce(energy=1), Gain(megacredits=OwnTags("building"))]),
    card("Sterling Vents", number=79, cost=5, tags=["power", "building"],
         on_play=[Produce(heat=-2, energy=2)],
         points=1),
    card("New Holland", cost=20, tags=["city", "building"],
         requires=AtLeast(4, CitiesOnMars(), "cities_on_mars"),
         on_play=[Produce(megacredits=3), CityOnOcean()]),
]  # fmt: skip
