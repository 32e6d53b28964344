"""Builds a `Card` from the face of an unlisted card, and describes it for the API."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from trackers.core.model.verdict import Phrase
from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.mars.engine.cards.card import Action, Card, Cause, Effect
from trackers.mars.engine.cards.measure import DescribeCount, Measure, View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.face import Face, FaceAction, FaceEffects, unlisted_card_id
from trackers.mars.model.phrases import make_phrase
from trackers.mars.parts.effects.card_resources import AddHere, SpendHere
from trackers.mars.parts.effects.mat import Discard, Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.measures import Per, ResourcesHere


@dataclass(frozen=True)
class _FixedPlus(Measure):
    fixed: int
    measure: Measure

    def of(self, view: View) -> int:
        return self.fixed + self.measure.of(view)

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        scaled = self.measure.describe_scaled(describe_count)
        return make_phrase("all", of=[describe_count(self.fixed), scaled]) if self.fixed else scaled


class _Lose(Gain):
    """Described as a cost. Unlike with `Spend`, no other resource can pay it."""

    def describe(self) -> Phrase:
        return replace(super().describe(), code="spend")


class ByHand(Effect):
    """An action that the form cannot express. The players enter its result as a correction."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        pass


@lru_cache(maxsize=1024)
def card_from_face(id: str, face: Face) -> Card:
    rate = face.resource_points
    per_resource = rate and Per(rate.per, ResourcesHere(), rate.points)
    return Card(
        face.name,
        custom_id=id,
        face=face,
        kind=face.kind,
        cost=face.cost,
        tags=face.tags,
        points=_FixedPlus(face.points, per_resource) if per_resource else face.points,
        holds=face.holds,
        on_play=[*_costs(face), *_effects(face)],
        action=_action(face.action) if face.action else None,
    )


def _action(action: FaceAction) -> Action:
    effects = [*_costs(action), *_effects(action)] or [ByHand()]
    return Action(*effects, cost=action.cost)


def _costs(face: FaceEffects) -> Iterator[Effect]:
    if losses := {resource: n for resource, n in vars(face.stock).items() if n < 0}:
        yield _Lose(**losses)
    if face.resources and face.resources < 0:
        yield SpendHere(-face.resources)
    if face.draw < 0:
        yield Discard(-face.draw)


def _effects(face: FaceEffects) -> Iterator[Effect]:
    if production := {resource: n for resource, n in vars(face.production).items() if n}:
        yield Produce(**production)
    if gains := {resource: n for resource, n in vars(face.stock).items() if n > 0}:
        yield Gain(**gains)
    if face.resources and face.resources > 0:
        yield AddHere(face.resources)
    if face.terraform_rating:
        yield RaiseRating(face.terraform_rating)
    if face.draw > 0:
        yield Draw(face.draw)
    for parameter in "temperature", "oxygen", "venus":
        if steps := getattr(face, parameter):
            yield Raise(parameter, steps)
    yield from map(Place, face.tiles)


class CardDescription(CalculatorResult):
    """`gist` has the same form as a listed card's."""

    gist: tuple[Phrase, ...]


def describe_face(face: Face) -> CardDescription:
    """Describe an unlisted card"""
    card = card_from_face(unlisted_card_id(face), face)
    return CardDescription(breaches=(), gist=tuple(card.describe()))


CARD_DESCRIPTION = Calculator(
    name="card-descriptions",
    input_type=Face,
    output_type=CardDescription,
    run=describe_face,
    example={"name": "Moth Farm", "kind": "automated", "cost": 9, "production": {"plants": 1}},
)
