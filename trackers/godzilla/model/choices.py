from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import Between, Id, Length, PlayerId
from trackers.core.rules.values import ValueChoice
from trackers.godzilla.model.box import Digit, Effects
from trackers.godzilla.model.state import CardCount
from trackers.godzilla.model.vocabulary import Piece, Vehicle

MAX_DISTANCE = 30

Distance = Annotated[int, Between(0, MAX_DISTANCE)]
Pieces = Annotated[tuple[Piece, ...], Length(0, 4)]
MoveOrThrow = Literal["move", "throw"]


class DamageChoice(Choice):
    """`bonus` and `extra_range` are what Enhancements or the card's own text add.

    With `several`, the next target is asked for.
    """

    kind: Literal["damage"] = "damage"
    player: PlayerId
    distance: Distance = 0
    in_line: bool = True
    bonus: Digit = 0
    extra_range: Digit = 0
    several: bool | None = None


class ThrowVehicleChoice(Choice):
    kind: Literal["throw_vehicle"] = "throw_vehicle"
    vehicle: Vehicle
    bonus: Digit = 0


class ThrowKaijuChoice(Choice):
    kind: Literal["throw_kaiju"] = "throw_kaiju"
    player: PlayerId
    bonus: Digit = 0


class NoAttackChoice(Choice):
    kind: Literal["no_attack"] = "no_attack"


class DistanceChoice(Choice):
    """With `no_attack`, the card is used only for its move.

    With `each_space`, the contents of every space are asked for, so that the path is checked too.
    """

    kind: Literal["distance"] = "distance"
    of: MoveOrThrow
    spaces: Distance
    straight: bool = True
    no_attack: bool = False
    each_space: bool | None = None


class MetChoice(Choice):
    """What a move or a throw met in the space at `distance` from its start.

    `spared` lists the pieces there that were not destroyed. `player` is the kaiju that was hit.
    """

    kind: Literal["met"] = "met"
    of: MoveOrThrow = "throw"
    distance: Annotated[int, Between(1, MAX_DISTANCE)]
    destroyed: Pieces = ()
    spared: Pieces = ()
    player: PlayerId | None = None


class TrophyChoice(Choice):
    kind: Literal["trophies"] = "trophies"
    count: CardCount


class OpponentChoice(Choice):
    kind: Literal["opponent"] = "opponent"
    player: PlayerId


class DestroyChoice(Choice):
    """With no piece, the effect found nothing to destroy."""

    kind: Literal["destroy"] = "destroy"
    piece: Piece | None = None


class EnhancementChoice(Choice):
    kind: Literal["lose_enhancement"] = "lose_enhancement"
    player: PlayerId
    card: Id


class BarrageChoice(Choice):
    """A card's Barrage, if the box lacks it. Empty `effects` are to be declared later."""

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
