"""What a partial position of Mars may have left out."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, get_args

from trackers.core.model.moves import Move
from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, Supposition, named_in
from trackers.mars.engine.rulebook.rulebook import Content, Rulebook
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import UNLISTED_CARD_PREFIX
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import CardResource


class MarsOmittedValues(OmittedValues):
    absent_unless_given = (
        "players.*.tags.wild",
        "players.*.passed",
        "players.*.next_card_bonus",
        "players.*.extra_actions",
    )
    for_want_of: ClassVar[Mapping[str, str]] = {
        Rule.NOTHING_TO_COPY: "players.{player}.cards",
        Rule.NOTHING_TO_REPEAT: "players.{player}.used_actions",
    }

    def __init__(self, content: Content) -> None:
        self._content = content

    def pieces(self, state: MarsState, move: Move, breach: Breach) -> Iterator[Supposition]:
        rulebook = self._content.rulebook(state)
        yield from _tiles(rulebook, move)
        yield from _cards(rulebook, f"players.{move.player}.cards")
        # An award's price depends on how many are funded.
        others = [
            id for id in rulebook.milestones_and_awards(state).awards if id not in named_in(move)
        ]
        yield {f"awards.{id}": move.player for id in others[:1]}


def _tiles(rulebook: Rulebook, move: Move) -> Iterator[Supposition]:
    """Of each kind: beside the move's spaces, on them, and all over the map. Then a coast."""
    spaces = rulebook.spaces
    named = [id for id in named_in(move) if id in spaces]
    beside = [each for id in named for each in spaces[id].adjacent if each not in named]
    spread = [id for id in list(spaces)[::3] if id not in named]
    for kind in ("greenery", "city", "special", "ocean"):
        tile = {"kind": kind, "owner": None if kind == "ocean" else move.player}
        area = "ocean" if kind == "ocean" else "land"
        for ids in beside, named, spread:
            yield {f"tiles.{id}": tile for id in ids if spaces[id].area == area}
    ocean = next(space for space in spaces.values() if space.area == "ocean")
    city = {"kind": "city", "owner": move.player}
    shore = {f"tiles.{id}": city for id in ocean.adjacent if spaces[id].area == "land"}
    yield {f"tiles.{ocean.id}": {"kind": "ocean"}} | shore


def _cards(rulebook: Rulebook, key: str) -> Iterator[Supposition]:
    """Cards to be counted. They have no tag or effect, which would alter other figures."""
    face = {"name": "?", "kind": "active", "points": 1}
    yield {
        f"{key}.{UNLISTED_CARD_PREFIX}{held}_{cost}": {
            "resources": 9,
            "face": face | {"holds": held, "cost": cost},
        }
        for held in get_args(CardResource)
        for cost in (0, 99)
    }
    plain = (card for card in rulebook.cards if card.kind == "automated" and not card.tags)
    yield {f"{key}.{card.id}": {} for card in plain}
