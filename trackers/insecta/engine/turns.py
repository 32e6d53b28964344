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
from trackers.insecta.model.vocabulary import ACTIONS, MAX_SPACES, TILE_KINDS, TILES_TO_END

Handler = Callable[[InsectaPlay, Any], None]
TURN = Reason("turn")
UNPLACED = Reason("unplaced")


def begin_turn(play: InsectaPlay) -> None:
    """When the next player takes a space, a turn with no action or tile left ends itself."""
    _require_play_phase(play)
    waiting, active = _still_to_play(play.state), play.state.active_player
    if active and [seat for seat in waiting if seat != active][:1] == [play.player]:
        player = play.state.players[active]
        if player.space and not player.held and player.actions == Actions():
            _caution_about_letters_and_powers(play, active)
            _close_turn(play, active)
            play.set("active_player", play.player, TURN)
    play.require_turn()


def in_turn(handler: Handler, **facts: object) -> Handler:
    """Wraps a handler to require the player's turn and a space taken.

    `facts` are added to an out-of-turn breach.
    """

    def checked_handler(play: InsectaPlay, move: Any) -> None:
        if play.state.phase == "play":
            play.require_turn(**facts)
            _require_space(play)
        else:
            play.report(breach(CoreRule.WRONG_PHASE, phase=play.state.phase))
        handler(play, move)

    return checked_handler


def end_turn(play: InsectaPlay, move: EndTurn) -> None:
    _require_play_phase(play)
    play.require_turn()
    _require_space(play)
    unplaced_tiles.place_or_give_back(play)
    _close_turn(play, play.player)


def advance(play: InsectaPlay) -> None:
    """Advances the phase, round and turn until a player has something to decide."""
    tile_placement.drop_outdated_counts(play)
    players = play.state.players.values()
    _update_last_round(play)
    if play.state.phase == "setup" and all(player.researcher for player in players):
        play.set("phase", "play", TURN)
    if play.state.phase == "play" and not _still_to_play(play.state):
        _end_round(play)
    if play.state.phase in ("scoring", "finished"):
        lacks_points = scoring.players_missing_fragment_points(play.state)
        play.set("phase", "scoring" if lacks_points else "finished", TURN)
    waiting = _still_to_play(play.state) if play.state.phase == "play" else []
    if play.state.active_player not in waiting:
        play.set("active_player", next(iter(waiting), None), TURN)
    update_derived_values(play)


def update_derived_values(play: InsectaPlay) -> None:
    """Updates the last-round flag, the season and the scores, at either depth."""
    _update_last_round(play)
    _update_season(play)
    for seat, parts in scoring.score_state(play.state).scores.items():
        play.set(f"players.{seat}.score", parts["total"], Reason("score"))


def begin_round(play: InsectaPlay) -> None:
    play.shift("round", 1, TURN)
    for seat, player in play.state.players.items():
        play.set(f"players.{seat}.last_space", player.space or MAX_SPACES, TURN)
        play.set(f"players.{seat}.space", None, TURN)
        play.set(f"players.{seat}.done", False, TURN)
    _update_season(play)


def turn_order(state: InsectaState) -> list[str]:
    return sorted(state.players, key=lambda seat: (state.players[seat].last_space, seat))


def season_spaces(state: InsectaState) -> range:
    """The season's spaces, or every possible space if the tile's size is unknown."""
    tile = state.season_tile
    return range(1, (tile.size if tile and tile.size else MAX_SPACES) + 1)


def needs_a_space(state: InsectaState, seat: str) -> bool:
    taken = {player.space for player in state.players.values()}
    return not state.players[seat].space and not taken.issuperset(season_spaces(state))


def _still_to_play(state: InsectaState) -> list[str]:
    return [seat for seat in turn_order(state) if not state.players[seat].done]


def _update_last_round(play: InsectaPlay) -> None:
    players = play.state.players.values()
    counts = (player.placed_count(kind) for player in players for kind in TILE_KINDS)
    play.set("last_round", max(counts) >= TILES_TO_END, TURN)


def _update_season(play: InsectaPlay) -> None:
    play.set("season", "spring_summer" if play.state.round % 2 else "autumn_winter", TURN)


def _require_play_phase(play: InsectaPlay) -> None:
    if play.state.phase != "play":
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)


def _require_space(play: InsectaPlay) -> None:
    if needs_a_space(play.state, play.player):
        play.report(breach(Rule.SPACE_FIRST, player=play.player))


def _caution_about_letters_and_powers(play: InsectaPlay, seat: str) -> None:
    """Only the players can see whether a letter's pattern is met."""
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
    # A move recorded out of turn may have left a player with tiles or actions.
    for seat in play.state.players:
        _close_turn(play, seat)
    play.set("active_player", None, TURN)
    if play.state.last_round:
        play.set("phase", "scoring", TURN)
    else:
        begin_round(play)
