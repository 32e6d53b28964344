"""The second phase: each Shield in turn takes one option."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, breach
from trackers.guardians.engine.ability_sources import is_by_hand, lasting
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import is_rubble, keeper_of
from trackers.guardians.engine.stacking import check_room, grounded
from trackers.guardians.model.board import HOME, LANDS, SeatId, Space, distance, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import AttackGuardian, Fly, March, Reinforce, Stay
from trackers.guardians.model.state import Combat, Stack, Stronghold
from trackers.guardians.parts.abilities import Forbid

MOST_STEPS = 2
TURNED = Reason("turned")
MOVED = Reason("moved")
RAZED = Reason("razed")


def stay(play: GuardiansPlay, move: Stay) -> None:
    _turn_in_place(play, move.space)


def march(play: GuardiansPlay, move: March) -> None:
    stack = _take_option(play, move.path[0])
    play.report(*_step_faults(move.path), *_obstacles(play, move.path))
    _travel(play, stack, move.path, origin=move.path[-2])


def fly(play: GuardiansPlay, move: Fly) -> None:
    start = move.path[0]
    stack = _take_option(play, start)
    if play.me.has_flown:
        play.report(breach(Rule.SECOND_FLIGHT, Fix(play.own("has_flown"), False)))
    play.report(*_step_faults(move.path))
    for space in move.path:
        bans = play.ground(space).forbids
        if "flying" in bans or (
            space != start and ("flying_in" in bans or _is_spiked(play, space))
        ):
            play.report(breach(Rule.NO_FLYING, space=space))
    walkers = grounded(play.state.box, move.creatures)
    play.report(*(breach(Rule.CANNOT_FLY, card=card) for card in walkers))
    for space in start, move.path[-1]:
        check_room(play, play.player, space, *move.creatures)
    play.set_own("has_flown", True, MOVED)
    _travel(play, stack, move.path, origin=start)


def reinforce(play: GuardiansPlay, move: Reinforce) -> None:
    source = move.path[0]
    _turn_in_place(play, move.path[-1])
    if source not in HOME[play.player] or not play.me.stands_on(source):
        play.report(breach(Rule.NO_REINFORCEMENTS, player=play.player, space=source))
    play.report(*_step_faults(move.path), *_obstacles(play, move.path))
    if source in play.me.garrisons:
        stays = play.confirms("garrison_stays", move.garrison_stays, space=source)
        play.put_garrison(play.player, source, stays, MOVED)


def attack_guardian(play: GuardiansPlay, move: AttackGuardian) -> None:
    space = move.space
    stack = play.me.stacks.get(space)
    # It goes on from the move that brought it here, even if that was the last of the phase.
    if stack and stack.reached_rubble:
        play.require_phase("settlement" if play.state.phase == "settlement" else "movement")
        play.set_own(f"stacks.{space}.reached_rubble", False, MOVED)
    else:
        stack = _turn_in_place(play, space)
    if space not in HOME[play.enemy] or not is_rubble(play.state, space):
        play.report(breach(Rule.NOT_ON_RUBBLE))
    if stack.fought:
        fix = Fix(play.own(f"stacks.{space}.fought"), False)
        play.report(breach(Rule.ALREADY_FOUGHT, fix, space=space))
    combat = Combat(space=space, attacker=play.player, origin=space, against_guardian=True)
    play.set("combat", combat, MOVED)


def take_ground(play: GuardiansPlay, player: SeatId, space: Space) -> None:
    """What follows when a player's creatures have a space to themselves."""
    if space in LANDS and space in play.state.players[player].stacks:
        play.put_garrison(player, space, False, MOVED)
    if keeper_of(play.state, space) == enemy_of(player):
        play.show("rubble", space=space)
        play.set(f"strongholds.{space}", Stronghold(rubble=True), RAZED)
        channelers = play.state.players[enemy_of(player)].channelers
        spared = tuple(each for each in channelers if each.space != space)
        play.set(f"players.{enemy_of(player)}.channelers", spared, RAZED)


def _take_option(play: GuardiansPlay, space: Space) -> Stack:
    """The Shield as it is once turned. An option taken out of turn leaves the go where it was."""
    is_in_turn = play.require_phase("movement") and play.require_turn()
    stack = play.stack_on(space)
    if stack.turned:
        fix = Fix(play.own(f"stacks.{space}.turned"), False)
        play.report(breach(Rule.ALREADY_TURNED, fix, space=space))
    if is_in_turn:
        play.set("active_player", play.enemy, TURNED)
    return replace(stack, turned=True)


def _turn_in_place(play: GuardiansPlay, space: Space) -> Stack:
    stack = _take_option(play, space)
    play.set_own(f"stacks.{space}.turned", True, TURNED)
    return stack


def _is_spiked(play: GuardiansPlay, space: Space) -> bool:
    """Whether a card of the enemy's bars flying in to all their Strongholds."""
    if keeper_of(play.state, space) != play.enemy or is_by_hand(play.state):
        return False
    sources = (source for source in lasting(play.state) if source.player == play.enemy)
    return any(ban.use == "flying_in" for source in sources for ban in source.each(Forbid))


def _step_faults(path: Sequence[Space]) -> Iterator[Breach]:
    if len(path) - 1 > MOST_STEPS:
        yield breach(Rule.TOO_FAR, most=MOST_STEPS)
    for start, end in pairwise(path):
        if distance(start, end) != 1:
            yield breach(Rule.NOT_ADJACENT, start=start, space=end)


def _obstacles(play: GuardiansPlay, path: Sequence[Space]) -> Iterator[Breach]:
    enemy = play.state.players[play.enemy]
    for space in path[1:-1]:
        terrain = play.state.terrain.get(space)
        if space in enemy.stacks:
            yield breach(Rule.MUST_STOP, space=space)
        elif (
            space in enemy.garrisons
            or space in HOME[play.enemy]
            or (terrain and terrain.owner == play.enemy)
        ):
            yield breach(Rule.MUST_STOP_AT_ENEMY_GROUND, space=space)
        elif space in LANDS and terrain is None:
            yield breach(Rule.MUST_STOP_ON_BARE_LAND, space=space)


def _travel(play: GuardiansPlay, stack: Stack, path: Sequence[Space], origin: Space) -> None:
    end = path[-1]
    if end in play.me.stacks:
        play.refuse(Rule.SHIELD_THERE, player=play.player, space=end)
    play.put_stack(play.player, path[0], None, MOVED)
    is_opposed = play.state.players[play.enemy].stands_on(end)
    reached_rubble = end in HOME[play.enemy] and not is_opposed and not stack.fought
    play.put_stack(play.player, end, replace(stack, reached_rubble=reached_rubble), MOVED)
    if is_opposed:
        play.set("combat", Combat(space=end, attacker=play.player, origin=origin), MOVED)
    else:
        take_ground(play, play.player, end)
