"""A made-up game. Players take turns to take one or two pebbles. Whoever has the most wins."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import Annotated, Literal

from trackers.core.game import Catalogue, Game, Options
from trackers.core.model.moves import Move
from trackers.core.model.score import Score, find_winners
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import Between, Count, Length, PlayerId
from trackers.core.model.state import Reason, Seat, State
from trackers.core.rules.play import Play

TAKEN = Reason("taken")


class Rule(StrEnum):
    TOO_FEW_PEBBLES = auto()


class PebblesPlayer(Seat):
    pebbles: Count = 0


class PebblesState(State):
    players: Mapping[PlayerId, PebblesPlayer]
    phase: Literal["play", "finished"] = "play"
    turn: Count = 1
    heap: Count = 3


class TakePebbles(Move):
    type: Literal["take_pebbles"] = "take_pebbles"
    player: PlayerId
    count: Annotated[int, Between(1, 2)]


class PebblesSheetPlayer(SheetPlayer):
    pebbles: Count = 0


class PebblesSheet(Sheet):
    players: Annotated[tuple[PebblesSheetPlayer, ...], Length(2, 2)]


class PebblesOptions(Options):
    pass


class PebblesCatalogue(Catalogue):
    pass


def score_pebbles(pebbles: Mapping[str, int], is_final: bool) -> Score:
    scores = {seat: {"total": count} for seat, count in pebbles.items()}
    return Score(is_final, scores, find_winners(scores)[0] if is_final else ())


class Pebbles(Game[PebblesState]):
    id = "pebbles"
    seats = range(2, 3)
    rules = Rule
    state_type = PebblesState
    options_type = PebblesOptions
    catalogue_type = PebblesCatalogue
    sheet_type = PebblesSheet
    move_types = (TakePebbles,)

    def set_up(self, names: dict[str, str], options: PebblesOptions) -> PebblesState:
        players = {seat: PebblesPlayer(name=name) for seat, name in names.items()}
        return PebblesState(players=players, active_player="p1")

    def resolve(self, play: Play[PebblesState], move: TakePebbles) -> None:
        if move.count > play.state.heap:
            play.refuse(Rule.TOO_FEW_PEBBLES)
        play.shift("heap", -move.count, TAKEN)
        play.shift(f"players.{move.player}.pebbles", move.count, TAKEN)
        if play.state.heap:
            play.shift("turn", 1, TAKEN)
            play.set("active_player", play.state.seats_from(move.player)[1], TAKEN)
        else:
            play.set("phase", "finished", TAKEN)

    def moves_to_try(
        self, state: PebblesState, player: str, cards: Sequence[str]
    ) -> Iterable[Move]:
        return [TakePebbles(player=player, count=count) for count in (1, 2)]

    def score(self, state: PebblesState) -> Score:
        pebbles = {seat: player.pebbles for seat, player in state.players.items()}
        return score_pebbles(pebbles, self.is_over(state))

    def score_sheet(self, sheet: PebblesSheet) -> Score:
        pebbles = {f"p{n}": player.pebbles for n, player in enumerate(sheet.players, 1)}
        return score_pebbles(pebbles, is_final=True)

    def round(self, state: PebblesState) -> int:
        return state.turn


GAME = Pebbles()
