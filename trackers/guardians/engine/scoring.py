"""Who has won. The game has no points, so a winner scores 1 in the category of the win."""

from collections.abc import Iterator, Mapping
from typing import Annotated, get_args

from trackers.core.model.score import Points, Score, sum_points
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Length, Malformed
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.spaces import lands_of
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.state import SHIELDS_TO_WIN, Captured, Ending, GuardiansState, Lands

SUDDEN_ENDINGS: tuple[Ending, ...] = ("guardian", "shields", "concession")


class GuardiansSheetPlayer(SheetPlayer):
    """`guardian_defeated` is true if this player's own Guardian was beaten."""

    lands: Lands
    shields_captured: Captured = 0
    guardian_defeated: bool = False
    conceded: bool = False


class GuardiansSheet(Sheet):
    """Both players' figures at the end of a turn."""

    players: Annotated[tuple[GuardiansSheetPlayer, ...], Length(2, 2)]


Standings = Mapping[SeatId, GuardiansSheetPlayer]


def standings_of(state: GuardiansState) -> Standings:
    return {
        seat: GuardiansSheetPlayer(
            name=state.players[seat].name,
            lands=lands_of(state, seat),
            shields_captured=state.players[seat].shields_captured,
            guardian_defeated=state.players[seat].guardian_defeated,
            conceded=state.players[seat].conceded,
        )
        for seat in SEATS
    }


def winners_by(ending: Ending, standings: Standings) -> tuple[SeatId, ...]:
    return tuple(seat for seat in SEATS if _wins(seat, standings)[ending])


def _wins(seat: SeatId, standings: Standings) -> dict[Ending, bool]:
    own, enemy = standings[seat], standings[enemy_of(seat)]
    return {
        "lands": own.lands == len(LANDS),
        "shields": own.shields_captured == SHIELDS_TO_WIN,
        "guardian": enemy.guardian_defeated,
        "concession": enemy.conceded,
    }


def sudden_ending(standings: Standings) -> Ending | None:
    """These endings win at once, so they beat six lands, which win at the end of the turn."""
    south, north = _wins("p1", standings), _wins("p2", standings)
    return next((ending for ending in SUDDEN_ENDINGS if south[ending] or north[ending]), None)


def score_state(state: GuardiansState) -> Score:
    return _score(state.ending, standings_of(state))


def score_sheet(sheet: GuardiansSheet) -> Score:
    standings = dict(zip(SEATS, sheet.players, strict=True))
    if sum(player.lands for player in sheet.players) > len(LANDS):
        raise Malformed("players", "too_many_lands", most=len(LANDS))
    # Two wins at once are possible only if both players capture a fifth Shield.
    wins = [ending for ending in SUDDEN_ENDINGS for _ in winners_by(ending, standings)]
    if len(wins) > 1 and set(wins) != {"shields"}:
        raise Malformed("players", "two_wins")
    return _score(sudden_ending(standings) or "lands", standings)


def _score(ending: Ending | None, standings: Standings) -> Score:
    winners = winners_by(ending, standings) if ending else ()
    breakdown = tuple(
        line
        for seat in SEATS
        for line in _points(seat, standings[seat], ending if seat in winners else None)
    )
    scores = sum_points(SEATS, [f"won_by_{category}" for category in get_args(Ending)], breakdown)
    grounds = tuple(_explain_result(ending, winners, standings)) if ending else ()
    return Score(bool(winners), scores, winners, breakdown, grounds)


def _explain_result(
    ending: Ending, winners: tuple[SeatId, ...], standings: Standings
) -> Iterator[Phrase]:
    if not winners:
        yield Phrase("nobody_yet")
    elif len(winners) > 1:
        yield Phrase("draw")
    else:
        winner, loser = winners[0], enemy_of(winners[0])
        yield Phrase(f"won_by_{ending}", {"player": winner, "loser": loser})
        if loser in winners_by("lands", standings):
            yield Phrase("lands_too_late", {"player": loser})


def _points(seat: SeatId, own: GuardiansSheetPlayer, won_by: Ending | None) -> Iterator[Points]:
    """Lands and Shields give no points, so the breakdown shows their counts as sources."""
    counts = {"lands": f"lands_{own.lands}", "shields": f"shields_captured_{own.shields_captured}"}
    for category, source in counts.items():
        yield Points(seat, f"won_by_{category}", int(category == won_by), source)
    if won_by and won_by not in counts:
        yield Points(seat, f"won_by_{won_by}", 1)
