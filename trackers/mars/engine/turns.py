"""Whose turn it is, and the phases of a generation."""

from trackers.core.state import Reason
from trackers.core.verdict import CoreRule, Fix, breach, impossible
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.sites import NEAR_OWN_TILE, Survey
from trackers.mars.model.breaches import Rule
from trackers.mars.model.moves import EndTurn, Finish, Pass
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import RESOURCES, Phase
from trackers.mars.parts.perks import GreeneryDiscount

PLANTS_PER_GREENERY = 8
TURN = Reason("turn")
PRODUCTION = Reason("production")


def require_phase(play: MarsPlay, phase: Phase, *, recordable: bool = True) -> bool:
    if play.state.phase == phase:
        return True
    facts = {"phase": play.state.phase}
    rule = CoreRule.WRONG_PHASE
    play.report(breach(rule, None, **facts) if recordable else impossible(rule, **facts))
    return False


def take_turn(play: MarsPlay, phase: Phase = "action") -> bool:
    """Whether the move is in turn. One by the next player ends a one-action turn by itself."""
    if not require_phase(play, phase):
        return False
    if play.me.passed:
        fix = Fix(play.own("passed"), False)
        play.report(breach(Rule.ALREADY_PASSED, fix, player=play.player))
        return False
    active = play.state.active_player
    if play.player != active and play.state.actions_taken and play.player == _next(play.state):
        play.cut_short = active
        _hand_over(play)
    return play.require_turn()


def count_action(play: MarsPlay) -> None:
    if play.state.actions_taken:
        _hand_over(play)
    else:
        play.set("actions_taken", 1, TURN)


def end_turn(play: MarsPlay, move: EndTurn) -> None:
    require_phase(play, "action", recordable=False)
    if take_turn(play):
        if not play.state.actions_taken:
            _report_turn_length(play, Rule.NO_ACTION_YET)
        _hand_over(play)


def pass_generation(play: MarsPlay, move: Pass) -> None:
    require_phase(play, "action", recordable=False)
    # A lone player's next turn follows at once, so their pass can end this one too.
    if take_turn(play) and play.state.actions_taken and _next(play.state) != play.player:
        _report_turn_length(play, Rule.PASS_AFTER_ACTION)
    play.set_own("passed", True, TURN)


def _report_turn_length(play: MarsPlay, rule: Rule) -> None:
    """Where moves are entered in any order, we cannot tell which of them shared a turn."""
    if CoreRule.OUT_OF_TURN not in play.state.house_rules:
        play.report(breach(rule))


def finish(play: MarsPlay, move: Finish) -> None:
    require_phase(play, "final_greenery", recordable=False)
    take_turn(play, "final_greenery")
    play.set_own("passed", True, TURN)


def is_redundant(state: MarsState, move: object) -> bool:
    """Ending a turn, or declining greeneries, when the game has already moved on."""
    if isinstance(move, Finish):
        return state.phase == "finished" or state.active_player not in (None, move.player)
    if not isinstance(move, EndTurn):
        return False
    is_alone = _next(state) == move.player
    return state.phase != "action" or state.active_player != move.player or is_alone


def greenery_cost(play: MarsPlay, player: str) -> int:
    return PLANTS_PER_GREENERY - sum(perk.plants for perk in play.perks(GreeneryDiscount, player))


def carry_on(play: MarsPlay) -> None:
    """Do whatever follows by itself, until a player has something to decide."""
    players = play.state.players.values()
    match play.state.phase:
        case "setup" if all(player.corporation for player in players):
            _move_on(play, "action")
        case "research" if all(player.researched for player in players):
            # An action recorded late, during research, belongs to the generation that is over.
            _expire(play, TURN)
            _move_on(play, "action")
        case "action" if all(player.passed for player in players):
            _produce(play)
            _expire(play, PRODUCTION)
            _end_generation(play)
        case "action":
            active = play.state.active_player
            if active is None or play.state.players[active].passed:
                _hand_over(play)
        case "final_greenery":
            _find_planter(play)
        case phase if step := play.rulebook.steps.get(phase):
            if awaited := step.awaited(play.state):
                _give_turn(play, awaited)
            else:
                _move_on(play, step.leads_to)
        case _:
            _give_turn(play, None)


def _next(state: MarsState) -> str | None:
    order = state.seats_from(state.active_player or state.first_player)
    if state.active_player:
        order.append(order.pop(0))
    return next((seat for seat in order if not state.players[seat].passed), None)


def _hand_over(play: MarsPlay) -> None:
    _give_turn(play, _next(play.state))


def _give_turn(play: MarsPlay, player: str | None) -> None:
    play.set("active_player", player, TURN)
    play.set("actions_taken", 0, TURN)


def _move_on(play: MarsPlay, usually: Phase) -> None:
    _begin(play, play.rulebook.phase_after(play.state, usually))


def _begin(play: MarsPlay, phase: Phase) -> None:
    play.set("phase", phase, TURN)
    for seat in play.state.players:
        play.set(f"players.{seat}.researched", False, TURN)
        play.set(f"players.{seat}.passed", False, TURN)
    _give_turn(play, None)
    carry_on(play)


def _produce(play: MarsPlay) -> None:
    for seat, player in play.state.players.items():
        play.gain(seat, "energy", -player.stock.energy, Reason("energy_to_heat"))
        play.gain(seat, "heat", player.stock.energy, Reason("energy_to_heat"))
        for resource in RESOURCES:
            income = player.production[resource]
            if resource == "megacredits":
                income += player.terraform_rating
            play.shift(f"players.{seat}.stock.{resource}", income, PRODUCTION)


def _expire(play: MarsPlay, why: Reason) -> None:
    """Clear all that lasts only for a generation."""
    for seat in play.state.players:
        play.set(f"players.{seat}.used_actions", (), why)
        play.set(f"players.{seat}.next_card_bonus", None, why)
        play.set(f"players.{seat}.rating_raised", False, why)


def _end_generation(play: MarsPlay) -> None:
    state = play.state
    is_out_of_time = state.generation >= play.rulebook.solo_generations(state)
    if is_out_of_time if state.solo else state.terraformed:
        _begin(play, "final_greenery")
        return
    play.shift("generation", 1, TURN)
    play.set("first_player", state.seats_from(state.first_player)[1 % len(state.players)], TURN)
    _move_on(play, "research")


def _find_planter(play: MarsPlay) -> None:
    """Whoever cannot place a final greenery is skipped."""
    for seat in play.state.seats_from(play.state.active_player or play.state.first_player):
        player = play.state.players[seat]
        can_pay = not player.passed and player.stock.plants >= greenery_cost(play, seat)
        if can_pay and Survey(play.state, seat, NEAR_OWN_TILE).has_room():
            _give_turn(play, seat)
            return
    _begin(play, "finished")
