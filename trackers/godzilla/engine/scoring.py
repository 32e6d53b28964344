"""The score, of a tracked game or of a sheet filled in at the end."""

from typing import Annotated

from trackers.core.model.score import Points, Score, find_winners, sum_points
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Length, Malformed, PlayerId
from trackers.core.rules.seats import require_seat
from trackers.godzilla.model.state import Dominance, Energy, GodzillaState, Player
from trackers.godzilla.model.vocabulary import DECK_SIZE, KAIJU

PARTS = ("trophies", "king")
KING_BONUS = 2


class GodzillaSheetPlayer(SheetPlayer):
    """`trophies` has each trophy's dominance. `energy` is needed only in a tie for first."""

    trophies: Dominance
    energy: Energy | None = None


class GodzillaSheet(Sheet):
    """Players are in turn order, which the last tie-break needs."""

    players: Annotated[tuple[GodzillaSheetPlayer, ...], Length(2, 4)]
    king: PlayerId


def score_state(state: GodzillaState) -> Score:
    """Trophies score only once revealed. Until then, only their number is known."""
    breakdown = [
        Points(seat, "trophies", dominance)
        for seat, player in state.players.items()
        for dominance in player.dominance or ()
    ]
    breakdown.append(Points(state.king, "king", KING_BONUS))
    scores = sum_points(state.players, PARTS, breakdown)
    trophy_counts = {seat: _trophy_count(player) for seat, player in state.players.items()}
    if state.phase != "finished":
        return Score(False, scores, (), tuple(breakdown), held=trophy_counts)
    winners, grounds = find_winners(
        scores,
        energy={seat: player.energy for seat, player in state.players.items()},
        king={seat: seat == state.king for seat in state.players},
        seat={seat: -place for place, seat in enumerate(state.seats_from(state.king))},
    )
    return Score(True, scores, winners, tuple(breakdown), grounds, trophy_counts)


def _trophy_count(player: Player) -> int:
    if player.trophies_held is not None:
        return player.trophies_held
    return len(player.dominance or player.trophies)


def score_sheet(sheet: GodzillaSheet) -> Score:
    players = {}
    all_cards = DECK_SIZE * len(sheet.players)
    opponents_cards = all_cards - DECK_SIZE
    for index, player in enumerate(sheet.players):
        if len(player.trophies) > opponents_cards:
            raise Malformed(f"players.{index}.trophies", "too_many_trophies", most=opponents_cards)
        # Who played which kaiju makes no difference to the score.
        players[f"p{index + 1}"] = Player(
            name=player.name,
            kaiju=KAIJU[index],
            energy=player.energy or 0,
            dominance=player.trophies,
        )
    if sum(len(player.trophies) for player in sheet.players) > all_cards:
        raise Malformed("players", "too_many_trophies", most=all_cards)
    state = GodzillaState(players=players, king=sheet.king, phase="finished")
    require_seat(state, sheet.king, "king")
    score = score_state(state)
    _require_energy_if_tied(sheet, score)
    return score


def _require_energy_if_tied(sheet: GodzillaSheet, score: Score) -> None:
    """Treating missing energy as 0 could name the wrong winner."""
    points = [parts["total"] for parts in score.scores.values()]
    tied = [index for index, total in enumerate(points) if total == max(points)]
    for index in tied if len(tied) > 1 else ():
        if (player := sheet.players[index]).energy is None:
            raise Malformed(f"players.{index}.energy", "energy_breaks_the_tie", name=player.name)
