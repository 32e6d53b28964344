"""A card that we do not know, made from what the player read off its face."""

from functools import lru_cache

from trackers.mars.engine.card import Card, Effect
from trackers.mars.model.state import Face
from trackers.mars.parts.effects.mat import Draw, Gain, Produce, RaiseRating
from trackers.mars.parts.effects.terraforming import Place, Raise


@lru_cache(maxsize=1024)
def card_from(id: str, face: Face) -> Card:
    effects: list[Effect] = [
        Gain(**vars(face.stock)),
        RaiseRating(face.terraform_rating),
        Draw(face.draw),
        Raise("temperature", face.temperature),
        Raise("oxygen", face.oxygen),
        *(Place(tile) for tile in face.tiles),
    ]
    if any(vars(face.production).values()):
        effects.append(Produce(**vars(face.production)))
    return Card(
        face.name,
        known_as=id,
        kind=face.kind,
        cost=face.cost,
        tags=face.tags,
        points=face.points,
        holds=face.holds,
        on_play=effects,
    )
