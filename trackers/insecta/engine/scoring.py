"""The score, of a tracked game or of a sheet filled in at the end."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from trackers.core.model.score import Points, Score, find_winners, sum_points
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Between, Length, Malformed, PlayerId, require_one_of
from trackers.core.model.verdict import Phrase
from trackers.insecta.model.state import InsectaState, Player, Track
from trackers.insecta.model.vocabulary import CONTINENTS, MOST_FRAGMENT_POINTS, TILES_TO_END

POINTS_PER_FAVOURITE = 2
ALL_CONTINENTS_BONUS = 5
PARTS = "track", "favourites", "continents", "fragments"


@dataclass(frozen=True, kw_only=True)
class InsectaSheetPlayer(SheetPlayer):
    """`favourites` counts insects, and `continents` those that the collection has an insect of."""

    track: Track
    favourites: Annotated[int, Between(0, TILES_TO_END)] = 0
    continents: Annotated[int, Between(0, len(CONTINENTS))] = 0
    fragment_points: Annotated[int, Between(0, MOST_FRAGMENT_POINTS)] = 0

    def parts(self) -> tuple[int, ...]:
        bonus = ALL_CONTINENTS_BONUS if self.continents == len(CONTINENTS) else 0
        return self.track, self.favourites * POINTS_PER_FAVOURITE, bonus, self.fragment_points


@dataclass(frozen=True, kw_only=True)
class InsectaSheet(Sheet):
    """`tie_winner` is whom the table's own rulebook prefers in a tie."""

    players: Annotated[tuple[InsectaSheetPlayer, ...], Length(2, 4)]
    tie_winner: PlayerId | None = None


def score_state(state: InsectaState) -> Score:
    figures = {seat: _figures(state, player) for seat, player in state.players.items()}
    score = _add_up(figures, final=state.phase == "finished", tie_winner=state.tie_winner)
    # The running total cannot include these fragments, and must say so.
    lacking = [] if score.final else unvalued(state)
    notes = (Phrase("fragments_unvalued", {"player": seat}) for seat in lacking)
    return replace(score, grounds=(*score.grounds, *notes))


def score_sheet(sheet: InsectaSheet) -> Score:
    for at, player in enumerate(sheet.players):
        if player.favourites and not player.continents:
            raise Malformed(f"players.{at}.continents", "favourites_need_a_continent")
    figures = {f"p{n}": player for n, player in enumerate(sheet.players, 1)}
    if sheet.tie_winner:
        require_one_of(figures, sheet.tie_winner, "tie_winner")
    return _add_up(figures, final=True, tie_winner=sheet.tie_winner)


def sheet_of(state: InsectaState) -> InsectaSheet:
    players = (state.players[seat] for seat in sorted(state.players))
    figures = tuple(_within_limits(_figures(state, each)) for each in players)
    return InsectaSheet(players=figures, tie_winner=state.tie_winner)


def _within_limits(figures: InsectaSheetPlayer) -> InsectaSheetPlayer:
    """Overruled moves may have laid more favourites than a sheet takes."""
    return replace(figures, favourites=min(figures.favourites, TILES_TO_END))


def unvalued(state: InsectaState) -> list[str]:
    """The players with a count of fragments whose points the box lacks."""
    return [
        seat
        for seat, player in state.players.items()
        if player.fragments and str(player.fragments) not in state.box.fragments
    ]


def _figures(state: InsectaState, player: Player) -> InsectaSheetPlayer:
    insects = player.tiles("insect")
    return InsectaSheetPlayer(
        name=player.name,
        track=player.track,
        favourites=sum(insect.favourite for insect in insects),
        continents=len({insect.continent for insect in insects}),
        fragment_points=state.box.fragments.get(str(player.fragments), 0),
    )


def _add_up(
    figures: Mapping[str, InsectaSheetPlayer], *, final: bool, tie_winner: str | None = None
) -> Score:
    lines = tuple(
        Points(seat, part, points)
        for seat, player in figures.items()
        for part, points in zip(PARTS, player.parts(), strict=True)
        if points
    )
    scores = sum_points(figures, PARTS, lines)
    if not final:
        return Score(False, scores, (), lines)
    winners, grounds = find_winners(scores, named={seat: seat == tie_winner for seat in scores})
    return Score(True, scores, winners, lines, grounds)
