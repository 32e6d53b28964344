"""The colony tiles as the catalogue lists them."""

from collections.abc import Mapping
from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.expansions.colonies.shapes import COLONIES_PER_TILE, ColonyId
from trackers.mars.expansions.colonies.tiles import TILES, TILES_FOR_PLAYERS, Income
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.vocabulary import CardResource


@dataclass(frozen=True)
class ListedColonyTile:
    """`track` is the trade income at each position. The bonuses' words are under `gist`."""

    id: ColonyId
    track: tuple[Income, ...]
    places: int
    placement_bonus: Phrase
    colony_bonus: Phrase
    waits_for: CardResource | None


@dataclass(frozen=True)
class ColoniesFacts:
    colony_tiles: tuple[ListedColonyTile, ...]
    colony_tiles_for_players: Mapping[str, int]


FACTS = ColoniesFacts(
    tuple(
        ListedColonyTile(
            id=id,
            track=tuple(tile.track),
            places=COLONIES_PER_TILE,
            placement_bonus=tile.placement_bonus.describe(),
            colony_bonus=make_phrase("all", of=tile.colony_bonus),
            waits_for=tile.waits_for,
        )
        for id, tile in TILES.items()
    ),
    {str(players): count for players, count in TILES_FOR_PLAYERS.items()},
)
