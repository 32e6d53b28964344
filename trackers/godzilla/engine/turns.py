"""Turn order, passing, Momentum, and the phases of a round."""

from collections.abc import Callable
from typing import Any

from trackers.core.model.state import Reason
from trackers.core.model.verdict import CoreRule, breach
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import EndTurn, Pass
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import END_PHASES, Phase

TURN = Reason("turn")

Handler = Callable[[GodzillaPlay, Any], None]


def require_phase(play: GodzillaPlay, phase: Phase) -> None:
    if play.state.phase != phase:
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)
    _require_no_pending_damage(play)


def require_game_not_over(play: GodzillaPlay) -> None:
    if play.state.phase in END_PHASES:
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)


def as_action(act: Callable[[GodzillaPlay, Any], bool]) -> Handler:
    """Adds the turn checks to a card or special action. `act` returns whether it had Momentum."""

    def handler(play: GodzillaPlay, move: object) -> None:
        require_game_not_over(play)
        _require_no_pending_damage(play)
        is_in_turn = _check_turn(play)
        has_momentum = act(play, move)
        _clear_flag(play, "passed")
        if is_in_turn and has_momentum:
            play.set("momentum", True, TURN)
        elif is_in_turn:
            give_turn_to_next(play)

    return handler


def pass_turn(play: GodzillaPlay, move: Pass) -> None:
    require_phase(play, "action")
    if _check_turn(play):
        if play.state.momentum:
            play.report(breach(Rule.PASS_AFTER_MOMENTUM))
        give_turn_to_next(play)
    play.set_own("passed", True, TURN)


def end_turn(play: GodzillaPlay, move: EndTurn) -> None:
    if is_redundant(play.state, move):
        play.refuse(Rule.NO_MOMENTUM, player=play.player)
    _require_no_pending_damage(play)
    give_turn_to_next(play)


def is_redundant(state: GodzillaState, move: object) -> bool:
    return isinstance(move, EndTurn) and not (state.momentum and state.active_player == move.player)


def begin_phase(play: GodzillaPlay, phase: Phase) -> None:
    play.set("phase", phase, TURN)
    play.set("active_player", None, TURN)
    advance(play)


def advance(play: GodzillaPlay) -> None:
    """Advances the phase and turn until a player has something to decide."""
    _reset_for_phase(play)
    state = play.state
    if not state.hits and (phase := _next_phase(state)):
        begin_phase(play, phase)
    elif state.phase == "action":
        play.set("active_player", state.active_player or state.king, TURN)
    else:
        moves_vehicles = state.phase in ("event", "end_check")
        play.set("active_player", state.last_player if moves_vehicles else None, TURN)


def _next_phase(state: GodzillaState) -> Phase | None:
    players = state.players.values()
    all_revealed = all(player.dominance is not None for player in players)
    match state.phase:
        case "action" if all(player.passed for player in players):
            return "refresh"
        case "refresh" if all(player.refreshed for player in players):
            return "event"
        case "event" if set(state.events) <= set(state.events_resolved):
            return "end_check"
        case "scoring" if all_revealed:
            return "finished"
        case "finished" if not all_revealed:
            return "scoring"
    return None


def reset_phase_flags(play: GodzillaPlay) -> None:
    """Resets the values that belong to other phases."""
    phase = play.state.phase
    if phase != "action":
        _clear_flag(play, "passed")
        play.set("momentum", False, TURN)
    if phase != "refresh":
        _clear_flag(play, "refreshed")
    if phase != "event":
        play.set("events_resolved", (), TURN)
        play.set("hits_counted", {}, TURN)


def _reset_for_phase(play: GodzillaPlay) -> None:
    reset_phase_flags(play)
    phase = play.state.phase
    for seat, player in play.state.players.items():
        if phase not in END_PHASES:
            play.set(f"players.{seat}.dominance", None, TURN)
        elif not player.trophies and player.dominance is None:
            play.set(f"players.{seat}.dominance", (), TURN)


def _require_no_pending_damage(play: GodzillaPlay) -> None:
    # If turn order is waived, a defence may also be entered later.
    if play.state.hits and CoreRule.OUT_OF_TURN not in play.state.house_rules:
        play.report(breach(Rule.DAMAGE_UNANSWERED, player=play.state.hits[0].target))


def _check_turn(play: GodzillaPlay) -> bool:
    """Returns whether the move is in turn. The next player's move ends a Momentum turn."""
    state = play.state
    if state.phase != "action":
        play.report(breach(CoreRule.WRONG_PHASE, phase=state.phase))
        return False
    if state.momentum and play.player == _next_player(state):
        if state.active_player and state.players[state.active_player].hand:
            play.caution("ends_momentum", player=state.active_player)
        give_turn_to_next(play)
    return play.require_turn()


def _next_player(state: GodzillaState) -> str:
    return state.opponents(state.active_player or state.last_player)[0]


def give_turn_to_next(play: GodzillaPlay) -> None:
    play.set("active_player", _next_player(play.state), TURN)
    play.set("momentum", False, TURN)


def _clear_flag(play: GodzillaPlay, flag: str) -> None:
    for seat in play.state.players:
        play.set(f"players.{seat}.{flag}", False, TURN)
