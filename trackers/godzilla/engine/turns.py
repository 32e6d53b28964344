"""Whose turn it is, the run of passes, and the phases of a round."""

from collections.abc import Callable
from typing import Any

from trackers.core.model.state import Reason
from trackers.core.model.verdict import CoreRule, breach
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import EndTurn, Pass
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import AFTER_THE_END, Phase

TURN = Reason("turn")

Handler = Callable[[GodzillaPlay, Any], None]


def require_phase(play: GodzillaPlay, phase: Phase) -> None:
    if play.state.phase != phase:
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)
    _require_no_damage(play)


def require_under_way(play: GodzillaPlay) -> None:
    if play.state.phase in AFTER_THE_END:
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)


def as_action(act: Callable[[GodzillaPlay, Any], bool]) -> Handler:
    """Wraps a card or a special action, which returns whether it had Momentum, in its turn."""

    def handler(play: GodzillaPlay, move: object) -> None:
        require_under_way(play)
        _require_no_damage(play)
        is_in_turn = _take_turn(play)
        has_momentum = act(play, move)
        _clear(play, "passed")
        if is_in_turn and has_momentum:
            play.set("momentum", True, TURN)
        elif is_in_turn:
            hand_over(play)

    return handler


def pass_turn(play: GodzillaPlay, move: Pass) -> None:
    require_phase(play, "action")
    if _take_turn(play):
        if play.state.momentum:
            play.report(breach(Rule.PASS_AFTER_MOMENTUM))
        hand_over(play)
    play.set_own("passed", True, TURN)


def end_turn(play: GodzillaPlay, move: EndTurn) -> None:
    if is_redundant(play.state, move):
        play.refuse(Rule.NO_MOMENTUM, player=play.player)
    _require_no_damage(play)
    hand_over(play)


def is_redundant(state: GodzillaState, move: object) -> bool:
    return isinstance(move, EndTurn) and not (state.momentum and state.active_player == move.player)


def begin(play: GodzillaPlay, phase: Phase) -> None:
    play.set("phase", phase, TURN)
    play.set("active_player", None, TURN)
    carry_on(play)


def carry_on(play: GodzillaPlay) -> None:
    """Do whatever follows by itself, until a player has something to decide."""
    _tidy(play)
    state = play.state
    if not state.hits and (phase := _next_phase(state)):
        begin(play, phase)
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


def drop_old_marks(play: GodzillaPlay) -> None:
    """Each phase's marks last only while it does."""
    phase = play.state.phase
    if phase != "action":
        _clear(play, "passed")
        play.set("momentum", False, TURN)
    if phase != "refresh":
        _clear(play, "refreshed")
    if phase != "event":
        play.set("events_resolved", (), TURN)
        play.set("hits_counted", {}, TURN)


def _tidy(play: GodzillaPlay) -> None:
    drop_old_marks(play)
    phase = play.state.phase
    for seat, player in play.state.players.items():
        if phase not in AFTER_THE_END:
            play.set(f"players.{seat}.dominance", None, TURN)
        elif not player.trophies and player.dominance is None:
            play.set(f"players.{seat}.dominance", (), TURN)


def _require_no_damage(play: GodzillaPlay) -> None:
    # A table that enters moves in any order may also leave a defence for later.
    if play.state.hits and CoreRule.OUT_OF_TURN not in play.state.house_rules:
        play.report(breach(Rule.DAMAGE_UNANSWERED, player=play.state.hits[0].target))


def _take_turn(play: GodzillaPlay) -> bool:
    """Whether the move is in turn. One by the next player ends a run of Momentum by itself."""
    state = play.state
    if state.phase != "action":
        play.report(breach(CoreRule.WRONG_PHASE, phase=state.phase))
        return False
    if state.momentum and play.player == _next(state):
        if state.active_player and state.players[state.active_player].hand:
            play.caution("ends_momentum", player=state.active_player)
        hand_over(play)
    return play.require_turn()


def _next(state: GodzillaState) -> str:
    return state.opponents(state.active_player or state.last_player)[0]


def hand_over(play: GodzillaPlay) -> None:
    play.set("active_player", _next(play.state), TURN)
    play.set("momentum", False, TURN)


def _clear(play: GodzillaPlay, mark: str) -> None:
    for seat in play.state.players:
        play.set(f"players.{seat}.{mark}", False, TURN)
