"""What is printed on the eleven colony tiles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from trackers.mars.engine.cards.card import Effect
from trackers.mars.expansions.colonies.shapes import ColonyId
from trackers.mars.model.vocabulary import RESOURCES, AnyResource, CardResource, Resource
from trackers.mars.parts.effects.card_resources import AddToOwnCard
from trackers.mars.parts.effects.mat import Amounts, Discard, Draw, Gain, Produce
from trackers.mars.parts.effects.terraforming import Place

Goods = Literal[AnyResource, "cards"]
TILES_FOR_PLAYERS = {1: 3, 2: 5, 3: 5, 4: 6, 5: 7}


@dataclass(frozen=True)
class Income:
    """What a trade brings at one position of the marker."""

    resource: Goods
    amount: int
    is_production: bool = False

    def effect(self) -> Effect:
        if self.resource == "cards":
            return Draw(self.amount)
        if self.resource not in RESOURCES:
            return AddToOwnCard(self.amount, cast(CardResource, self.resource))
        amounts = cast(Amounts, {self.resource: self.amount})
        return Produce(**amounts) if self.is_production else Gain(**amounts)


@dataclass(frozen=True)
class ColonyTile:
    placement_bonus: Effect
    colony_bonus: Sequence[Effect]
    track: Sequence[Income]
    # The tile is inactive until a card in play can hold this resource.
    waits_for: CardResource | None = None


def _track(resource: Goods, *amounts: int) -> list[Income]:
    return [Income(resource, amount) for amount in amounts]


def _productions(*resources: Resource) -> list[Income]:
    return [Income(resource, 1, is_production=True) for resource in resources]


TILES: Mapping[ColonyId, ColonyTile] = {
    "callisto": ColonyTile(Produce(energy=1), [Gain(energy=3)],
                           _track("energy", 0, 2, 3, 5, 7, 10, 13)),
    "ceres": ColonyTile(Produce(steel=1), [Gain(steel=2)],
                        _track("steel", 1, 2, 3, 4, 6, 8, 10)),
    "enceladus": ColonyTile(AddToOwnCard(3, "microbes"), [AddToOwnCard(1, "microbes")],
                            _track("microbes", 0, 1, 2, 3, 4, 4, 5),
                            waits_for="microbes"),
    "europa": ColonyTile(Place("ocean"), [Gain(megacredits=1)],
                         _productions("megacredits", "megacredits", "energy", "energy",
                                      "plants", "plants", "plants")),
    "ganymede": ColonyTile(Produce(plants=1), [Gain(plants=1)],
                           _track("plants", 0, 1, 2, 3, 4, 5, 6)),
    "io": ColonyTile(Produce(heat=1), [Gain(heat=2)],
                     _track("heat", 2, 3, 4, 6, 8, 10, 13)),
    "luna": ColonyTile(Produce(megacredits=2), [Gain(megacredits=2)],
                       _track("megacredits", 1, 2, 4, 7, 10, 13, 17)),
    "miranda": ColonyTile(AddToOwnCard(1, "animals"), [Draw(1)],
                          _track("animals", 0, 1, 1, 2, 2, 3, 3),
                          waits_for="animals"),
    "pluto": ColonyTile(Draw(2), [Draw(1), Discard(1)], _track("cards", 0, 1, 2, 2, 3, 3, 4)),
    "titan": ColonyTile(AddToOwnCard(3, "floaters"), [AddToOwnCard(1, "floaters")],
                        _track("floaters", 0, 1, 1, 2, 3, 3, 4),
                        waits_for="floaters"),
    "triton": ColonyTile(Gain(titanium=3), [Gain(titanium=1)],
                         _track("titanium", 0, 1, 1, 2, 3, 4, 5)),
}  # fmt: skip
