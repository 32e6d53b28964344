"""Whose turn it is, the change of season, and the end of the game."""

from collections.abc import Callable
from typing import Any

from trackers.core.model.state import Reason
from trackers.core.model.verdict import CoreRule, breach
from trackers.insecta.engine import scoring, tile_placement, unplaced_tiles
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Actions
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import EndTurn
from trackers.insecta.model.state import InsectaState
from trackers.insecta.model.vocabulary import ACTIONS, MOST_SPACES, TILE_KINDS, TILES_TO_END

Handler = Callable[[InsectaPlay, Any], None]
TURN = Reason("turn")
UNPLACED = Reason("unplaced")


def begin_turn(play: InsectaPlay) -> None:
    """The next player's space ends a turn that has no action or tile left in it."""
    _require_play(play)
    waiting, active = _still_to_play(play.state), play.state.active_player
    if active and [seat for seat in waiting if seat != active][:1] == [play.player]:
        player = play.state.players[active]
        if player.space and not player.held and player.actions == Actions():
            _caution_of_free_moves(play, active)
            _close_turn(play, active)
            play.set("active_player", play.player, TURN)
    play.require_turn()


def in_turn(handler: Handler, **facts: object) -> Handler:
    """For what a player does between taking a space and ending their turn.

    The facts go with a breach of the turn.
    """

    def checked(play: InsectaPlay, move: Any) -> None:
        if play.state.phase == "play":
            play.require_turn(**facts)
            _require_space(play)
        else:
            play.report(breach(CoreRule.WRONG_PHASE, phase=play.state.phase))
        handler(play, move)

    return checked


def end_turn(play: InsectaPlay, move: EndTurn) -> None:
    _require_play(play)
    play.require_turn()
    _require_space(play)
    unplaced_tiles.place_or_give_back(play)
    _close_turn(play, play.player)


def carry_on(play: InsectaPlay) -> None:
    """Do whatever follows by itself, until a player has something to decide."""
    tile_placement.drop_counts_caught_up(play)
    players = play.state.players.values()
    _see_if_last_round(play)
    if play.state.phase == "setup" and all(player.researcher for player in players):
        play.set("phase", "play", TURN)
    if play.state.phase == "play" and not _still_to_play(play.state):
        _end_round(play)
    if play.state.phase in ("scoring", "finished"):
        play.set("phase", "scoring" if scoring.unvalued(play.state) else "finished", TURN)
    waiting = _still_to_play(play.state) if play.state.phase == "play" else []
    if play.state.active_player not in waiting:
        play.set("active_player", next(iter(waiting), None), TURN)
    take_stock(play)


def take_stock(play: InsectaPlay) -> None:
    """The values that are worked out, at either depth."""
    _see_if_last_round(play)
    _move_season_marker(play)
    for seat, parts in scoring.score_state(play.state).scores.items():
        play.set(f"players.{seat}.score", parts["total"], Reason("score"))


def begin_round(play: InsectaPlay) -> None:
    play.shift("round", 1, TURN)
    for seat, player in play.state.players.items():
        play.set(f"players.{seat}.last_space", player.space or MOST_SPACES, TURN)
        play.set(f"players.{seat}.space", None, TURN)
        play.set(f"players.{seat}.done", False, TURN)
    _move_season_marker(play)


def order_of(state: InsectaState) -> list[str]:
    return sorted(state.players, key=lambda seat: (state.players[seat].last_space, seat))


def spaces_in(state: InsectaState) -> range:
    """The season's spaces; until they have been counted, all that it might have."""
    tile = state.season_tile
    return range(1, (tile.size if tile and tile.size else MOST_SPACES) + 1)


def needs_a_space(state: InsectaState, seat: str) -> bool:
    taken = {player.space for player in state.players.values()}
    return not state.players[seat].space and not taken.issuperset(spaces_in(state))


def _still_to_play(state: InsectaState) -> list[str]:
    return [seat for seat in order_of(state) if not state.players[seat].done]


def _see_if_last_round(play: InsectaPlay) -> None:
    counts = (player.placed(kind) for player in play.state.players.values() for kind in TILE_KINDS)
    play.set("last_round", max(counts) >= TILES_TO_END, TURN)


def _move_season_marker(play: InsectaPlay) -> None:
    play.set("season", "spring_summer" if play.state.round % 2 else "autumn_winter", TURN)


def _require_play(play: InsectaPlay) -> None:
    if play.state.phase != "play":
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)


def _require_space(play: InsectaPlay) -> None:
    if needs_a_space(play.state, play.player):
        play.report(breach(Rule.SPACE_FIRST, player=play.player))


def _caution_of_free_moves(play: InsectaPlay, seat: str) -> None:
    """Only the table can see whether a letter's pattern is met."""
    player = play.state.players[seat]
    if any(letter.points is None for letter in player.tiles("letter")):
        play.caution("letter_left", player=seat)
    if "ready" in player.powers.values():
        play.caution("power_left", player=seat)


def _close_turn(play: InsectaPlay, seat: str) -> None:
    for pile, count in sorted(play.state.players[seat].held.items()):
        play.set(f"players.{seat}.held.{pile}", None, UNPLACED)
        play.shift_pile(pile, count, UNPLACED)
    for action in ACTIONS:
        play.set(f"players.{seat}.actions.{action}", 0, Reason("unused"))
    play.set(f"players.{seat}.done", True, TURN)


def _end_round(play: InsectaPlay) -> None:
    # A move recorded after its player's turn may have left them holding something.
    for seat in play.state.players:
        _close_turn(play, seat)
    play.set("active_player", None, TURN)
    if play.state.last_round:
        play.set("phase", "scoring", TURN)
    else:
        begin_round(play)
