"""The second phase: the players take turns to act with one Shield each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, breach
from trackers.guardians.engine.lasting_effects import EXPIRED, move_stack_effects
from trackers.guardians.engine.movement_limits import (
    barrier_breaches,
    entry_breaches,
    in_force,
    max_steps,
)
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.spaces import is_rubble, stronghold_owner
from trackers.guardians.engine.stacking import check_stacking_limit, non_flyers
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.formats import are_abilities_manual
from trackers.guardians.model.board import (
    HOME_SPACES,
    LANDS,
    MAX_STEPS,
    SeatId,
    Space,
    distance,
    enemy_of,
    side_of,
)
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import AttackGuardian, Fly, March, Reinforce, Stay
from trackers.guardians.model.state import Combat, Stack, Stronghold
from trackers.guardians.parts.abilities import Forbid
from trackers.guardians.parts.movement import BarsFlights, MovesNext, SecondFlight
from trackers.guardians.parts.swaps import CallsDefenders

TURNED = Reason("turned")
MOVED = Reason("moved")
RAZED = Reason("razed")


def stay(play: GuardiansPlay, move: Stay) -> None:
    _turn_in_place(play, move.space)


def march(play: GuardiansPlay, move: March) -> None:
    stack = _use_shield_action(play, move.path[0])
    _check_path(play, move.path, max_steps(play.state, play.player, move.path[0], on_foot=True))
    play.report(*_obstacle_breaches(play, move.path))
    _move_stack(play, stack, move.path, origin=move.path[-2])


def fly(play: GuardiansPlay, move: Fly) -> None:
    start = move.path[0]
    stack = _use_shield_action(play, start)
    _use_flight(play)
    _check_path(play, move.path, max_steps(play.state, play.player, start, on_foot=False))
    for space in move.path:
        bans = play.space_card(space).forbids
        if "flying" in bans or (
            space != start and ("flying_in" in bans or _is_flying_in_forbidden(play, space))
        ):
            play.report(breach(Rule.NO_FLYING, space=space))
    cannot_fly = non_flyers(play.state.box, move.creatures)
    play.report(*(breach(Rule.CANNOT_FLY, card=card) for card in cannot_fly))
    for space in start, move.path[-1]:
        check_stacking_limit(play, play.player, space, *move.creatures)
    play.set_own("has_flown", True, MOVED)
    _move_stack(play, stack, (start, move.path[-1]), origin=start)


def reinforce(play: GuardiansPlay, move: Reinforce) -> None:
    source = move.path[0]
    _turn_in_place(play, move.path[-1])
    if source not in HOME_SPACES[play.player] or not play.me.occupies(source):
        play.report(breach(Rule.NO_REINFORCEMENTS, player=play.player, space=source))
    _check_path(play, move.path, MAX_STEPS)
    play.report(*_obstacle_breaches(play, move.path))
    if source in play.me.garrisons:
        stays = play.ask_yes_no("garrison_stays", move.garrison_stays, space=source)
        play.put_garrison(play.player, source, stays, MOVED)


def attack_guardian(play: GuardiansPlay, move: AttackGuardian) -> None:
    space = move.space
    stack = play.me.stacks.get(space)
    # This continues the stack's move, even if that move ended the movement phase.
    if stack and stack.reached_rubble:
        play.require_phase("settlement" if play.state.phase == "settlement" else "movement")
        play.set_own(f"stacks.{space}.reached_rubble", False, MOVED)
    else:
        stack = _turn_in_place(play, space)
    if space not in HOME_SPACES[play.enemy] or not is_rubble(play.state, space):
        play.report(breach(Rule.NOT_ON_RUBBLE))
    if stack.fought:
        fix = Fix(play.own(f"stacks.{space}.fought"), False)
        play.report(breach(Rule.ALREADY_FOUGHT, fix, space=space))
    combat = Combat(space=space, attacker=play.player, origin=space, against_guardian=True)
    play.set("combat", combat, MOVED)


def occupy_space(play: GuardiansPlay, player: SeatId, space: Space) -> None:
    """Apply the effects of holding a space alone: an enemy Stronghold there becomes rubble."""
    if space in LANDS and space in play.state.players[player].stacks:
        play.put_garrison(player, space, False, MOVED)
    if stronghold_owner(play.state, space) == enemy_of(player):
        raze(play, space, RAZED)


def raze(play: GuardiansPlay, space: Space, reason: Reason) -> None:
    play.show("rubble", space=space)
    play.set(f"strongholds.{space}", Stronghold(rubble=True), reason)
    channelers = play.state.players[side_of(space)].channelers
    remaining = tuple(channeler for channeler in channelers if channeler.space != space)
    play.set(f"players.{side_of(space)}.channelers", remaining, reason)


def _use_shield_action(play: GuardiansPlay, space: Space) -> Stack:
    """Return the stack as turned. Acting out of turn does not change the active player."""
    is_in_turn = play.require_phase("movement") and play.require_turn()
    stack = play.require_stack(space)
    if stack.turned:
        fix = Fix(play.own(f"stacks.{space}.turned"), False)
        play.report(breach(Rule.ALREADY_TURNED, fix, space=space))
    _check_moves_next(play, space)
    if is_in_turn:
        play.set("active_player", play.enemy, TURNED)
    return replace(stack, turned=True)


def _check_moves_next(play: GuardiansPlay, space: Space) -> None:
    unturned = [at for at, stack in play.me.stacks.items() if not stack.turned]
    sources = (source for source in in_force(play.state, MovesNext) if source.player == play.enemy)
    named = [source for source in sources if source.space in unturned]
    if named and all(source.space != space for source in named):
        play.report(breach(Rule.MUST_MOVE_NEXT, card=named[0].card, space=named[0].space))
    for source in named:
        play.set(f"effects.{source.key}", None, EXPIRED)


def _use_flight(play: GuardiansPlay) -> None:
    for source in in_force(play.state, BarsFlights):
        if source.player == play.enemy:
            play.report(breach(Rule.FORBIDDEN, card=source.card, use="flights"))
    if not play.me.has_flown:
        return
    permits = [each for each in in_force(play.state, SecondFlight) if each.player == play.player]
    if not permits or any(permit.effect and permit.effect.number for permit in permits):
        play.report(breach(Rule.SECOND_FLIGHT, Fix(play.own("has_flown"), False)))
    for permit in permits:
        play.set(f"effects.{permit.key}.number", 1, MOVED)


def _turn_in_place(play: GuardiansPlay, space: Space) -> Stack:
    stack = _use_shield_action(play, space)
    play.set_own(f"stacks.{space}.turned", True, TURNED)
    return stack


def _is_flying_in_forbidden(play: GuardiansPlay, space: Space) -> bool:
    """Whether a card forbids flying into all of its player's Strongholds."""
    owner = stronghold_owner(play.state, space)
    return not are_abilities_manual(play.state) and any(
        ban.use == "flying_in" and source.player == owner and (ban.both or owner == play.enemy)
        for source, ban in play.find_all(Forbid)
    )


def _check_path(play: GuardiansPlay, path: Sequence[Space], most_steps: int) -> None:
    if len(path) - 1 > most_steps:
        play.report(breach(Rule.TOO_FAR, most=most_steps))
    for start, end in pairwise(path):
        if distance(start, end) != 1:
            play.report(breach(Rule.NOT_ADJACENT, start=start, space=end))
    play.report(*barrier_breaches(play.state, path))


def _obstacle_breaches(play: GuardiansPlay, path: Sequence[Space]) -> Iterator[Breach]:
    enemy = play.state.players[play.enemy]
    for space in path[1:-1]:
        terrain = play.state.terrain.get(space)
        if space in enemy.stacks:
            yield breach(Rule.MUST_STOP, space=space)
        elif (
            space in enemy.garrisons
            or space in HOME_SPACES[play.enemy]
            or (terrain and terrain.owner == play.enemy)
        ):
            yield breach(Rule.MUST_STOP_AT_ENEMY_GROUND, space=space)
        elif space in LANDS and terrain is None:
            yield breach(Rule.MUST_STOP_ON_BARE_LAND, space=space)


def _ask_for_extra_defenders(play: GuardiansPlay, space: Space) -> None:
    """An Upgrade may defend a Stronghold that has no creature outside."""
    if stronghold_owner(play.state, space) != play.enemy:
        return
    for source, calls in play.find_all(CallsDefenders):
        is_covered = source.player == play.enemy and (
            calls.called == "stored" or source.space == space
        )
        is_empty = not play.state.players[play.enemy].occupies(space)
        if is_covered and is_empty:
            defends = play.ask_yes_no("defends", card=source.card, player=play.enemy, space=space)
            play.put_garrison(play.enemy, space, defends, Reason("ability", source.card))


def _move_stack(play: GuardiansPlay, stack: Stack, path: Sequence[Space], origin: Space) -> None:
    """`path` has the spaces that the stack stands on, so not those that it flies over."""
    end = path[-1]
    if end in play.me.stacks:
        play.refuse(Rule.SHIELD_THERE, player=play.player, space=end)
    play.report(*entry_breaches(play.state, play.player, path[0], path[1:]))
    move_stack_effects(play, play.player, path)
    play.put_stack(play.player, path[0], None, MOVED)
    _ask_for_extra_defenders(play, end)
    is_opposed = play.state.players[play.enemy].occupies(end)
    reached_rubble = end in HOME_SPACES[play.enemy] and not is_opposed and not stack.fought
    play.put_stack(play.player, end, replace(stack, reached_rubble=reached_rubble), MOVED)
    if is_opposed:
        play.set("combat", Combat(space=end, attacker=play.player, origin=origin), MOVED)
        return
    defences = (each for each in play.sources() if (each.player, each.space) == (play.enemy, end))
    trigger_on_table(play, "enemy_enters", *defences)
    if end in play.me.stacks:
        occupy_space(play, play.player, end)
