"""The phases of a generation, with the boxes' interludes between them."""

from trackers.core.model.state import Reason
from trackers.mars.engine.cards.happenings import Produced
from trackers.mars.engine.cards.hooks import GreeneryDiscount, KeepsEnergy
from trackers.mars.engine.placement import NEAR_OWN_TILE
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import Automatic, Awaiting, Gap, Handler
from trackers.mars.engine.terraforming import survey
from trackers.mars.engine.turn.turns import TURN, give_turn, hand_over, require_phase
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.records import fleeting
from trackers.mars.model.vocabulary import RESOURCES

PLANTS_PER_GREENERY = 8
PRODUCTION = Reason("production")


def carry_on(play: MarsPlay) -> None:
    """Do whatever follows by itself, until a player has something to decide."""
    players = play.state.players.values()
    match play.state.phase:
        case "setup" if all(player.corporation for player in players):
            _cross(play, Gap.AFTER_SETUP)
        case "research" if all(player.researched for player in players):
            # What was done since production belongs to the generation that is over.
            _forget(play, TURN)
            _begin(play, "action")
        case "action" if all(player.passed for player in players):
            _cross(play, Gap.BEFORE_PRODUCTION)
        case "action":
            active = play.state.active_player
            if active is None or play.state.players[active].passed:
                hand_over(play)
        case "final_greenery":
            _find_planter(play)
        case phase if interlude := play.rulebook.phases.get(phase):
            if awaited := interlude.awaited(play):
                give_turn(play, awaited)
            else:
                _cross(play, interlude.gap, after=interlude)
        case _:
            give_turn(play, None)


def ending(phase: str, handler: Handler) -> Handler:
    """Make a move the one that this phase waits for."""

    def act(play: MarsPlay, move: MarsMove) -> None:
        require_phase(play, phase, recordable=False)
        play.require_turn()
        handler(play, move)
        play.finish_steps()
        interlude = play.rulebook.phases[phase]
        _cross(play, interlude.gap, after=interlude)

    return act


def greenery_cost(play: MarsPlay) -> int:
    return PLANTS_PER_GREENERY - sum(perk.plants for perk in play.perks(GreeneryDiscount))


def _cross(play: MarsPlay, gap: Gap, after: Awaiting | None = None) -> None:
    """Go through a gap's interludes until one awaits a player, or else on to what follows it."""
    play.between_generations = gap is not Gap.AFTER_SETUP
    interludes = play.rulebook.interludes
    for each in interludes[interludes.index(after) + 1 :] if after else interludes:
        if each.gap is not gap or not each.in_play(play.state):
            continue
        if isinstance(each, Automatic):
            each.run(play)
            play.finish_steps()
        elif each.awaited(play):
            _begin(play, each.phase)
            return
    match gap:
        case Gap.AFTER_SETUP:
            # A card that is played in the opening may put its player out of the first generation.
            _begin(play, "action", keeps_passes=True)
        case Gap.BEFORE_PRODUCTION:
            produce(play)
            if is_last_generation(play):
                _begin(play, "final_greenery")
            else:
                _cross(play, Gap.SOLAR_PHASE)
        case Gap.SOLAR_PHASE:
            next_generation(play)
            _begin(play, "research")


def _begin(play: MarsPlay, phase: str, *, keeps_passes: bool = False) -> None:
    play.set("phase", phase, TURN)
    for seat in play.state.players:
        play.set(f"players.{seat}.researched", False, TURN)
        if not keeps_passes:
            play.set(f"players.{seat}.passed", False, TURN)
    give_turn(play, None)
    carry_on(play)


def next_generation(play: MarsPlay) -> None:
    order = play.state.seats_from(play.state.first_player)
    play.shift("generation", 1, TURN)
    play.set("first_player", order[1 % len(order)], TURN)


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
    _forget(play, PRODUCTION)


def _forget(play: MarsPlay, why: Reason) -> None:
    """Clear all that lasts only for a generation."""
    for key, default in fleeting(play.state):
        play.set(key, default, why)
    for seat, player in play.state.players.items():
        for key, default in fleeting(player):
            play.set(f"players.{seat}.{key}", default, why)


def is_last_generation(play: MarsPlay) -> bool:
    if play.state.solo:
        return play.state.generation >= play.rulebook.solo_generations(play.state)
    return play.rulebook.is_terraformed(play.state)


def _find_planter(play: MarsPlay) -> None:
    """Whoever cannot place a final greenery is skipped."""
    for seat in play.state.seats_from(play.state.active_player or play.state.first_player):
        with play.acting(seat):
            can_pay = not play.me.passed and play.me.stock.plants >= greenery_cost(play)
            if can_pay and survey(play, NEAR_OWN_TILE).has_room():
                give_turn(play, seat)
                return
    _begin(play, "finished")
