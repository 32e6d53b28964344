"""Effects on turned Shields, on whose go it is, and on the phase."""

from dataclasses import replace

from trackers.guardians.engine import organising, turns
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.parts import movement


@apply_effect.register
def stop_flight(effect: movement.StopFlight, run: Activation) -> None:
    owner = run.seat("enemy")
    if not run.play.state.players[owner].stacks[run.target_space].turned:
        run.play.set(f"players.{owner}.stacks.{run.space}.turned", True, run.reason)
        run.play.set(f"players.{owner}.has_flown", True, run.reason)
        _give_go(run, enemy_of(owner))


@apply_effect.register
def unturn(effect: movement.Unturn, run: Activation) -> None:
    if stack := run.play.state.players[run.player].stacks.get(run.target_space):
        stack = replace(stack, turned=False, reached_rubble=False)
        run.play.put_stack(run.player, run.target_space, stack, run.reason)
        # Turning the last Shield starts the settlement before this card can be entered.
        if run.play.state.phase == "settlement":
            run.play.set("phase", "movement", run.reason)


@apply_effect.register
def pass_go(effect: movement.PassGo, run: Activation) -> None:
    _give_go(run, run.seat("enemy"))


@apply_effect.register
def go_again(effect: movement.GoAgain, run: Activation) -> None:
    _give_go(run, run.player)


@apply_effect.register
def skip_movement(effect: movement.SkipMovement, run: Activation) -> None:
    if run.play.state.phase == "movement" and not run.play.state.combat:
        run.play.set("phase", "settlement", run.reason)
        run.play.set("active_player", None, run.reason)


@apply_effect.register
def extra_turn(effect: movement.ExtraTurn, run: Activation) -> None:
    play = run.play
    if not (turns.finish_settlement(play) and turns.start_next_turn(play)):
        return
    for seat in SEATS:
        turns.ready_pieces(play, seat)
        play.set(f"players.{seat}.draw", None, run.reason)
        if play.state.players[seat].deck:
            play.shift(f"players.{seat}.deck", -1, run.reason)
    organising.start_movement(play, {})


def _give_go(run: Activation, player: SeatId) -> None:
    if run.play.state.phase == "movement":
        run.play.set("active_player", player, run.reason)
