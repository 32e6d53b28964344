"""The score, of a game that was tracked or of one that was not."""

from dataclasses import dataclass
from typing import Annotated

from trackers.core.game import require_seat
from trackers.core.model.score import Points, Score, find_winners, sum_points
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Length, Malformed, PlayerId
from trackers.godzilla.model.state import Dominance, Energy, GodzillaState, Player
from trackers.godzilla.model.vocabulary import DECK, KAIJU

PARTS = ("trophies", "king")
KING_BONUS = 2


@dataclass(frozen=True, kw_only=True)
class GodzillaSheetPlayer(SheetPlayer):
    """`trophies` is the dominance of each. `energy` is needed only of those who tie for first."""

    trophies: Dominance
    energy: Energy | None = None


@dataclass(frozen=True, kw_only=True)
class GodzillaSheet(Sheet):
    """Players are in turn order, which the last tie-break needs."""

    players: Annotated[tuple[GodzillaSheetPlayer, ...], Length(2, 4)]
    king: PlayerId


def score_state(state: GodzillaState) -> Score:
    """Trophies count only once they are turned up. Until then, only their number is known."""
    breakdown = [
        Points(seat, "trophies", dominance)
        for seat, player in state.players.items()
        for dominance in player.dominance or ()
    ]
    breakdown.append(Points(state.king, "king", KING_BONUS))
    scores = sum_points(state.players, PARTS, breakdown)
    held = {seat: _held(player) for seat, player in state.players.items()}
    if state.phase != "finished":
        return Score(False, scores, (), tuple(breakdown), held=held)
    winners, grounds = find_winners(
        scores,
        energy={seat: player.energy for seat, player in state.players.items()},
        king={seat: seat == state.king for seat in state.players},
        seat={seat: -place for place, seat in enumerate(state.seats_from(state.king))},
    )
    return Score(True, scores, winners, tuple(breakdown), grounds, held)


def _held(player: Player) -> int:
    if player.trophies_held is not None:
        return player.trophies_held
    return len(player.dominance or player.trophies)


def score_sheet(sheet: GodzillaSheet) -> Score:
    players = {}
    cards, opponents_cards = DECK * len(sheet.players), DECK * (len(sheet.players) - 1)
    for at, each in enumerate(sheet.players):
        if len(each.trophies) > opponents_cards:
            raise Malformed(f"players.{at}.trophies", "too_many_trophies", most=opponents_cards)
        # Who played which kaiju makes no difference to the score.
        players[f"p{at + 1}"] = Player(
            name=each.name, kaiju=KAIJU[at], energy=each.energy or 0, dominance=each.trophies
        )
    if sum(len(each.trophies) for each in sheet.players) > cards:
        raise Malformed("players", "too_many_trophies", most=cards)
    state = GodzillaState(players=players, king=sheet.king, phase="finished")
    require_seat(state, sheet.king, "king")
    score = score_state(state)
    _require_energy_of_the_tied(sheet, score)
    return score


def _require_energy_of_the_tied(sheet: GodzillaSheet, score: Score) -> None:
    """Taking a blank for 0 could name the wrong winner."""
    points = [parts["total"] for parts in score.scores.values()]
    tied = [at for at, total in enumerate(points) if total == max(points)]
    for at in tied if len(tied) > 1 else ():
        if (player := sheet.players[at]).energy is None:
            raise Malformed(f"players.{at}.energy", "energy_breaks_the_tie", name=player.name)
