"""The phases of a generation, with the expansions' extra steps between them."""

from trackers.core.model.state import Reason
from trackers.mars.engine.cards.game_events import Produced
from trackers.mars.engine.cards.perks import GreeneryDiscount, KeepsEnergy
from trackers.mars.engine.placement import NEAR_OWN_TILE
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import AutomaticStep, ExtraPhase, Handler, Timing
from trackers.mars.engine.terraforming import space_checker
from trackers.mars.engine.turn.turns import TURN, give_turn, give_turn_to_next, require_phase
from trackers.mars.model.extensible import per_generation_fields
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.vocabulary import RESOURCES

PLANTS_PER_GREENERY = 8
PRODUCTION = Reason("production")


def advance_game(play: MarsPlay) -> None:
    """Run automatic steps until a player has something to decide."""
    players = play.state.players.values()
    match play.state.phase:
        case "setup" if all(player.corporation for player in players):
            _run_extra_steps(play, Timing.AFTER_SETUP)
        case "research" if all(player.researched for player in players):
            # Anything done since production belongs to the previous generation.
            _reset_per_generation_fields(play, TURN)
            _start_phase(play, "action")
        case "action" if all(player.passed for player in players):
            _run_extra_steps(play, Timing.BEFORE_PRODUCTION)
        case "action":
            active = play.state.active_player
            if active is None or play.state.players[active].passed:
                give_turn_to_next(play)
        case "final_greenery":
            _next_final_greenery(play)
        case phase if step := play.rulebook.phases.get(phase):
            if waits_for := step.waits_for(play):
                give_turn(play, waits_for)
            else:
                _run_extra_steps(play, step.timing, after=step)
        case _:
            give_turn(play, None)


def ends_phase(phase: str, handler: Handler) -> Handler:
    """Wrap a handler so that its move ends this extra phase."""

    def act(play: MarsPlay, move: MarsMove) -> None:
        require_phase(play, phase, recordable=False)
        play.require_turn()
        handler(play, move)
        play.finish_steps()
        step = play.rulebook.phases[phase]
        _run_extra_steps(play, step.timing, after=step)

    return act


def greenery_cost(play: MarsPlay) -> int:
    return PLANTS_PER_GREENERY - sum(perk.plants for perk in play.perks(GreeneryDiscount))


def _run_extra_steps(play: MarsPlay, timing: Timing, after: ExtraPhase | None = None) -> None:
    """Run the extra steps until one waits for a player. If none does, start the next phase."""
    play.between_generations = timing is not Timing.AFTER_SETUP
    extra_steps = play.rulebook.extra_steps
    for step in extra_steps[extra_steps.index(after) + 1 :] if after else extra_steps:
        if step.timing is not timing or not step.in_play(play.state):
            continue
        if isinstance(step, AutomaticStep):
            step.run(play)
            play.finish_steps()
        elif step.waits_for(play):
            _start_phase(play, step.phase)
            return
    match timing:
        case Timing.AFTER_SETUP:
            # A card played during setup may make its player pass the first generation.
            _start_phase(play, "action", keeps_passes=True)
        case Timing.BEFORE_PRODUCTION:
            produce(play)
            if is_last_generation(play):
                _start_phase(play, "final_greenery")
            else:
                _run_extra_steps(play, Timing.SOLAR_PHASE)
        case Timing.SOLAR_PHASE:
            next_generation(play)
            _start_phase(play, "research")


def _start_phase(play: MarsPlay, phase: str, *, keeps_passes: bool = False) -> None:
    play.set("phase", phase, TURN)
    for seat in play.state.players:
        play.set(f"players.{seat}.researched", False, TURN)
        if not keeps_passes:
            play.set(f"players.{seat}.passed", False, TURN)
    give_turn(play, None)
    advance_game(play)


def next_generation(play: MarsPlay) -> None:
    order = play.state.seats_from(play.state.first_player)
    _record_steps_taken(play)
    play.shift("generation", 1, TURN)
    play.set("first_player", order[1 % len(order)], TURN)


def _record_steps_taken(play: MarsPlay) -> None:
    """An older release's game has no starting levels, and replaying it must not add any."""
    for id, track in play.rulebook.tracks.items():
        if (start := play.state.starting_levels.get(id)) is not None:
            level = play.state.level(id)
            play.set(f"last_generation_steps.{id}", (level - start) // track.scale.step, TURN)
            play.set(f"starting_levels.{id}", level, TURN)


def produce(play: MarsPlay) -> None:
    for seat, player in play.state.players.items():
        if not play.perks(KeepsEnergy, seat):
            play.gain(seat, "energy", -player.stock.energy, Reason("energy_to_heat"))
            play.gain(seat, "heat", player.stock.energy, Reason("energy_to_heat"))
        for resource in RESOURCES:
            income = player.production[resource]
            if resource == "megacredits":
                income += player.terraform_rating
            play.shift(f"players.{seat}.stock.{resource}", income, PRODUCTION)
    for seat in play.state.players:
        play.announce(Produced(), seat)
    play.finish_steps()
    _reset_per_generation_fields(play, PRODUCTION)


def _reset_per_generation_fields(play: MarsPlay, reason: Reason) -> None:
    for key, default in per_generation_fields(play.state):
        play.set(key, default, reason)
    for seat, player in play.state.players.items():
        for key, default in per_generation_fields(player):
            play.set(f"players.{seat}.{key}", default, reason)


def is_last_generation(play: MarsPlay) -> bool:
    if play.state.solo:
        return play.state.generation >= play.rulebook.solo_generations(play.state)
    return play.rulebook.is_terraformed(play.state)


def _next_final_greenery(play: MarsPlay) -> None:
    """Give the turn to the next player who can place a final greenery, or end the game."""
    for seat in play.state.seats_from(play.state.active_player or play.state.first_player):
        with play.acting(seat):
            can_pay = not play.me.passed and play.me.stock.plants >= greenery_cost(play)
            if can_pay and space_checker(play, NEAR_OWN_TILE).has_room():
                give_turn(play, seat)
                return
    _start_phase(play, "finished")
