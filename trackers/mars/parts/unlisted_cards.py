"""Builds a `Card` from the face of an unlisted card."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from trackers.mars.engine.cards.card import Action, Card, Effect
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.model.face import Face, FaceEffects, ResourcePoints
from trackers.mars.parts.effects.card_resources import AddHere
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place, Raise


@dataclass(frozen=True)
class _Points(Measure):
    fixed: int
    rate: ResourcePoints

    def of(self, view: View) -> int:
        return self.fixed + view.me.resources_on(view.card) // self.rate.per * self.rate.points


@lru_cache(maxsize=1024)
def card_from_face(id: str, face: Face) -> Card:
    action, rate = face.action, face.resource_points
    return Card(
        face.name,
        custom_id=id,
        face=face,
        kind=face.kind,
        cost=face.cost,
        tags=face.tags,
        points=_Points(face.points, rate) if rate else face.points,
        holds=face.holds,
        on_play=[*_effects(face)],
        action=Action(*_effects(action), cost=action.cost) if action else None,
    )


def _effects(outcome: FaceEffects) -> Iterator[Effect]:
    yield Gain(**vars(outcome.stock))
    yield RaiseRating(outcome.terraform_rating)
    yield Draw(outcome.draw)
    yield Raise("temperature", outcome.temperature)
    yield Raise("oxygen", outcome.oxygen)
    yield Raise("venus", outcome.venus or 0)
    yield from map(Place, outcome.tiles)
    if outcome.resources:
        yield AddHere(outcome.resources)
    if any(vars(outcome.production).values()):
        yield Produce(**vars(outcome.production))
