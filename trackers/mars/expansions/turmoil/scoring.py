"""Points for the chairman and party leaders, in a game and on a score sheet."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.score import Points
from trackers.core.model.shapes import Malformed
from trackers.mars.engine.cards.measure import View
from trackers.mars.expansions.turmoil.committee import committee
from trackers.mars.expansions.turmoil.shapes import (
    POSTS,
    Turmoil,
    TurmoilSheet,
    TurmoilSheetPlayer,
    TurmoilState,
)
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState


def points(view: View) -> Iterator[Points]:
    turmoil = committee(view.state)
    if turmoil.chairman == view.player:
        yield Points(view.player, "politics", 1, "chairman")
    for party in turmoil.led_by(view.player):
        yield Points(view.player, "politics", 1, party)


def from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    posts = [player.as_type(TurmoilSheetPlayer).politics for player in sheet.players]
    if not sheet.as_type(TurmoilSheet).turmoil:
        for index in (index for index, count in enumerate(posts) if count):
            raise Malformed(f"players.{index}.politics", "only_with_turmoil")
        return state
    if sum(posts) > POSTS:
        raise Malformed(f"players.{posts.index(max(posts))}.politics", "too_many_posts", most=POSTS)
    return replace(state.as_type(TurmoilState), turmoil=Turmoil())


def sheet_points(seat: str, player: MarsSheetPlayer) -> Iterator[Points]:
    yield Points(seat, "politics", player.as_type(TurmoilSheetPlayer).politics)
