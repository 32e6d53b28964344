"""The score, of a tracked game or of a sheet filled in at the end."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from trackers.core.model.score import Points, Score, find_winners, sum_points
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Between, Length, Malformed, PlayerId, require_one_of
from trackers.core.model.verdict import Phrase
from trackers.insecta.model.state import InsectaState, Player, Track
from trackers.insecta.model.vocabulary import CONTINENTS, MAX_FRAGMENT_POINTS, TILES_TO_END

POINTS_PER_FAVOURITE = 2
ALL_CONTINENTS_BONUS = 5
PARTS = "track", "favourites", "continents", "fragments"


class InsectaSheetPlayer(SheetPlayer):
    """`favourites` counts favourite insects. `continents` counts the collection's continents."""

    track: Track
    favourites: Annotated[int, Between(0, TILES_TO_END)] = 0
    continents: Annotated[int, Between(0, len(CONTINENTS))] = 0
    fragment_points: Annotated[int, Between(0, MAX_FRAGMENT_POINTS)] = 0

    def parts(self) -> tuple[int, ...]:
        bonus = ALL_CONTINENTS_BONUS if self.continents == len(CONTINENTS) else 0
        return self.track, self.favourites * POINTS_PER_FAVOURITE, bonus, self.fragment_points


class InsectaSheet(Sheet):
    """`tie_winner` is the player who wins a tie by the group's rulebook."""

    players: Annotated[tuple[InsectaSheetPlayer, ...], Length(2, 4)]
    tie_winner: PlayerId | None = None


def score_state(state: InsectaState) -> Score:
    figures = {seat: _sheet_player(state, player) for seat, player in state.players.items()}
    score = _total_score(figures, final=state.phase == "finished", tie_winner=state.tie_winner)
    # Tell the players that the running total omits these fragments.
    seats = [] if score.final else players_missing_fragment_points(state)
    notes = (Phrase("fragments_unvalued", {"player": seat}) for seat in seats)
    return replace(score, grounds=(*score.grounds, *notes))


def score_sheet(sheet: InsectaSheet) -> Score:
    for index, player in enumerate(sheet.players):
        if player.favourites and not player.continents:
            raise Malformed(f"players.{index}.continents", "favourites_need_a_continent")
    figures = {f"p{n}": player for n, player in enumerate(sheet.players, 1)}
    if sheet.tie_winner:
        require_one_of(figures, sheet.tie_winner, "tie_winner")
    return _total_score(figures, final=True, tie_winner=sheet.tie_winner)


def build_sheet(state: InsectaState) -> InsectaSheet:
    players = (state.players[seat] for seat in sorted(state.players))
    figures = tuple(_within_limits(_sheet_player(state, player)) for player in players)
    return InsectaSheet(players=figures, tie_winner=state.tie_winner)


def _within_limits(figures: InsectaSheetPlayer) -> InsectaSheetPlayer:
    """Moves recorded anyway may have placed more favourites than a sheet accepts."""
    return replace(figures, favourites=min(figures.favourites, TILES_TO_END))


def players_missing_fragment_points(state: InsectaState) -> list[str]:
    """The players whose count of fragments has no points in the box yet."""
    return [
        seat
        for seat, player in state.players.items()
        if player.fragments and str(player.fragments) not in state.box.fragments
    ]


def _sheet_player(state: InsectaState, player: Player) -> InsectaSheetPlayer:
    insects = player.tiles("insect")
    return InsectaSheetPlayer(
        name=player.name,
        track=player.track,
        favourites=sum(insect.favourite for insect in insects),
        continents=len({insect.continent for insect in insects}),
        fragment_points=state.box.fragments.get(str(player.fragments), 0),
    )


def _total_score(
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
