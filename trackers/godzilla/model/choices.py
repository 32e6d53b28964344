"""The choices that a move may carry."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import Between, Id, Length, PlayerId
from trackers.core.rules.values import ValueChoice
from trackers.godzilla.model.box import Effects, Few
from trackers.godzilla.model.state import Cards
from trackers.godzilla.model.vocabulary import Piece, Vehicle

FARTHEST = 30

Distance = Annotated[int, Between(0, FARTHEST)]
Pieces = Annotated[tuple[Piece, ...], Length(0, 4)]
Travel = Literal["move", "throw"]


@dataclass(frozen=True, kw_only=True)
class DamageChoice(Choice):
    """`bonus` and `extra_range` are what Enhancements or the card's own text add.

    With `several`, the next target is asked for.
    """

    kind: Literal["damage"] = "damage"
    player: PlayerId
    distance: Distance = 0
    in_line: bool = True
    bonus: Few = 0
    extra_range: Few = 0
    several: bool | None = None


@dataclass(frozen=True, kw_only=True)
class ThrowVehicleChoice(Choice):
    kind: Literal["throw_vehicle"] = "throw_vehicle"
    vehicle: Vehicle
    bonus: Few = 0


@dataclass(frozen=True, kw_only=True)
class ThrowKaijuChoice(Choice):
    kind: Literal["throw_kaiju"] = "throw_kaiju"
    player: PlayerId
    bonus: Few = 0


@dataclass(frozen=True, kw_only=True)
class NoAttackChoice(Choice):
    kind: Literal["no_attack"] = "no_attack"


@dataclass(frozen=True, kw_only=True)
class DistanceChoice(Choice):
    """With `no_attack`, a card's move is all that is used of it.

    With `each_space`, what it met is asked for in every space, so that the path is checked too.
    """

    kind: Literal["distance"] = "distance"
    of: Travel
    spaces: Distance
    straight: bool = True
    no_attack: bool = False
    each_space: bool | None = None


@dataclass(frozen=True, kw_only=True)
class MetChoice(Choice):
    """What a move or a throw met in the space at this distance from where it began.

    `spared` is what was left standing there, and `player` the kaiju that it ran into.
    """

    kind: Literal["met"] = "met"
    of: Travel = "throw"
    distance: Annotated[int, Between(1, FARTHEST)]
    destroyed: Pieces = ()
    spared: Pieces = ()
    player: PlayerId | None = None


@dataclass(frozen=True, kw_only=True)
class TrophyChoice(Choice):
    kind: Literal["trophies"] = "trophies"
    count: Cards


@dataclass(frozen=True, kw_only=True)
class OpponentChoice(Choice):
    kind: Literal["opponent"] = "opponent"
    player: PlayerId


@dataclass(frozen=True, kw_only=True)
class DestroyChoice(Choice):
    """With no piece, the effect found nothing to destroy."""

    kind: Literal["destroy"] = "destroy"
    piece: Piece | None = None


@dataclass(frozen=True, kw_only=True)
class EnhancementChoice(Choice):
    kind: Literal["lose_enhancement"] = "lose_enhancement"
    player: PlayerId
    card: Id


@dataclass(frozen=True, kw_only=True)
class BarrageChoice(Choice):
    """What a card's Barrage does, if the box lacks it. With no effects, they are declared later."""

    kind: Literal["barrage"] = "barrage"
    effects: Effects = field(default_factory=Effects)


ThrowChoice = ThrowVehicleChoice | ThrowKaijuChoice
AttackChoice = DamageChoice | ThrowChoice | NoAttackChoice
GodzillaChoice = (
    AttackChoice
    | DistanceChoice
    | MetChoice
    | TrophyChoice
    | OpponentChoice
    | DestroyChoice
    | EnhancementChoice
    | BarrageChoice
    | ValueChoice
)
