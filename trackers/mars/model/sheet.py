"""The score sheet of an untracked game."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Between, Count, Id, Length, Signed
from trackers.mars.model.extensible import Extensible
from trackers.mars.model.milestones_awards import AWARD_COSTS, MAX_MILESTONES
from trackers.mars.model.state import PlayedCard, Tile

PLAYER_COUNT = Length(1, 5)
MILESTONE_COUNT = Length(0, MAX_MILESTONES)


class MarsSheetPlayer(SheetPlayer, Extensible):
    """`milestones` is a count or a list of ids. `cards` may replace `card_points`.

    `megacredits` is null if they were not counted. It is then required only to break a tie.
    """

    terraform_rating: Count
    megacredits: Count | None = 0
    milestones: (
        Annotated[int, Between(0, MILESTONE_COUNT.most)]
        | Annotated[tuple[Id, ...], MILESTONE_COUNT]
    ) = 0
    award_figures: Mapping[Id, Signed] = field(default_factory=dict)
    greeneries: Count | None = None
    city_points: Count | None = None
    card_points: Signed | None = None
    corporation: Id | None = None
    cards: Mapping[Id, PlayedCard] | None = None


class MarsSheet(Sheet, Extensible):
    """`awards` are the funded ones. `tiles` may replace `greeneries` and `city_points`.

    Milestones and awards may be from any map or expansion. An unlisted one has an id that starts
    with `unlisted_`. `terraformed` says whether a solo game reached its goal.
    """

    players: Annotated[tuple[MarsSheetPlayer, ...], PLAYER_COUNT]
    awards: Annotated[tuple[Id, ...], Length(0, len(AWARD_COSTS))] = ()
    board: Id = "tharsis"
    tiles: Mapping[Id, Tile] | None = None
    terraformed: bool = True
