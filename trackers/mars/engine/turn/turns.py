"""Whose turn it is."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import CoreRule, Fix, breach, impossible
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.moves import EndTurn, Finish, Pass
from trackers.mars.model.state import MarsState

TURN = Reason("turn")


def require_phase(play: MarsPlay, phase: str, *, recordable: bool = True) -> bool:
    if play.state.phase == phase:
        return True
    facts = {"phase": play.state.phase}
    rule = CoreRule.WRONG_PHASE
    play.report(breach(rule, None, **facts) if recordable else impossible(rule, **facts))
    return False


def take_turn(play: MarsPlay, phase: str = "action") -> bool:
    """Whether the move is in turn. A move by the next player ends a turn that had one action."""
    if not require_phase(play, phase):
        return False
    # A pass recorded during setup applies only to the action phase.
    if play.me.passed and phase in ("action", "final_greenery"):
        fix = Fix(play.own("passed"), False)
        play.report(breach(Rule.ALREADY_PASSED, fix, player=play.player))
        return False
    active = play.state.active_player
    has_acted = play.state.actions_taken
    can_end_turn = active and has_acted and not play.state.players[active].extra_actions
    if play.player != active and can_end_turn and play.player == _next_player(play.state):
        play.ended_turn_of = active
        give_turn_to_next(play)
    return play.require_turn()


def take_extra_action(play: MarsPlay) -> bool:
    """Use one extra action. Returns whether it is part of a turn in the action phase."""
    play.shift(play.own("extra_actions"), -1, TURN)
    return play.require_turn() and play.state.phase == "action"


def forgo_extra_actions(play: MarsPlay) -> bool:
    """Drop any owed extra actions, which is a breach. Returns whether there were any."""
    if owed := play.me.extra_actions:
        fix = Fix(play.own("extra_actions"), 0)
        play.report(breach(Rule.EXTRA_ACTIONS_OWED, fix, player=play.player, count=owed))
        play.set_own("extra_actions", 0, TURN)
    return bool(owed)


def count_action(play: MarsPlay) -> None:
    if play.state.actions_taken:
        give_turn_to_next(play)
    else:
        play.set("actions_taken", 1, TURN)


def end_turn(play: MarsPlay, move: EndTurn) -> None:
    if forgo_extra_actions(play) and play.state.phase != "action":
        return
    require_phase(play, "action", recordable=False)
    if take_turn(play):
        if not play.state.actions_taken:
            _report_turn_length(play, Rule.NO_ACTION_YET)
        give_turn_to_next(play)


def pass_generation(play: MarsPlay, move: Pass) -> None:
    require_phase(play, "action", recordable=False)
    forgo_extra_actions(play)
    # The last unpassed player's next turn follows at once, so they may pass after an action.
    if take_turn(play) and play.state.actions_taken and _next_player(play.state) != play.player:
        _report_turn_length(play, Rule.PASS_AFTER_ACTION)
    play.set_own("passed", True, TURN)


def _report_turn_length(play: MarsPlay, rule: Rule) -> None:
    """If turn order is waived, we cannot tell which moves shared a turn, so report nothing."""
    if CoreRule.OUT_OF_TURN not in play.state.house_rules:
        play.report(breach(rule))


def finish(play: MarsPlay, move: Finish) -> None:
    require_phase(play, "final_greenery", recordable=False)
    take_turn(play, "final_greenery")
    play.set_own("passed", True, TURN)


def is_redundant(state: MarsState, move: object) -> bool:
    """Whether the move ends a turn or declines greeneries after the game has already moved on."""
    if isinstance(move, Finish):
        return state.phase == "finished" or state.active_player not in (None, move.player)
    if not isinstance(move, EndTurn):
        return False
    is_alone = _next_player(state) == move.player
    return state.phase != "action" or state.active_player != move.player or is_alone


def _next_player(state: MarsState) -> str | None:
    order = state.seats_from(state.active_player or state.first_player)
    if state.active_player:
        order.append(order.pop(0))
    return next((seat for seat in order if not state.players[seat].passed), None)


def give_turn_to_next(play: MarsPlay) -> None:
    give_turn(play, _next_player(play.state))


def give_turn(play: MarsPlay, player: str | None) -> None:
    play.set("active_player", player, TURN)
    play.set("actions_taken", 0, TURN)
