"""Where the loser of a combat goes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, CoreRule, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.core.rules.values import ValueChoice
from trackers.guardians.engine.lasting_effects import move_stack_effects
from trackers.guardians.engine.movement import occupy_space
from trackers.guardians.engine.movement_limits import barrier_breaches, entry_breaches
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.shield_capture import capture_shield, wipe_out
from trackers.guardians.engine.spaces import controller_of
from trackers.guardians.engine.stacking import stacking_limit
from trackers.guardians.model.board import LANDS, NEIGHBOURS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Combat, Stack
from trackers.guardians.parts.combat_course import RetreatsFreely

RETREAT = Reason("retreat")


def retreat(play: GuardiansPlay, combat: Combat, loser: SeatId, destination: Space | None) -> None:
    def breaches_of(space: Space) -> list[Breach]:
        return play.unwaived(_retreat_breaches(play, combat, loser, space))

    candidates = list(dict.fromkeys((*NEIGHBOURS[combat.space], combat.origin)))
    legal_spaces = [space for space in candidates if not breaches_of(space)]
    if destination is None and not legal_spaces:
        play.show("cut_off", player=loser)
        wipe_out(play, loser, combat.space, Reason("cut_off"), assumed=True)
        return
    player_state = play.state.players[loser]
    has_shield = combat.space in player_state.stacks
    costing_a_shield = [at for at in candidates if has_shield and at in player_state.stacks]
    if destination is None and len(legal_spaces) == 1:
        destination = legal_spaces[0]
        if destination in costing_a_shield:
            play.caution("retreat_costs_shield", player=loser, space=destination)
    if destination is None:
        destination = _ask_destination(play, loser, candidates, costing_a_shield, breaches_of)
    else:
        play.report(*breaches_of(destination))

    play.put_garrison(loser, combat.space, False, RETREAT)
    if stack := player_state.stacks.get(combat.space):
        play.put_stack(loser, combat.space, None, RETREAT)
        move_stack_effects(play, loser, (combat.space, destination))
        if destination in player_state.stacks:
            stack = _merge_stacks(play, loser, destination, stack, assumed=loser == combat.attacker)
        play.put_stack(loser, destination, stack, RETREAT)
    elif not (destination in LANDS and destination in player_state.stacks):
        play.put_garrison(loser, destination, True, RETREAT)
    occupy_space(play, loser, destination)


def _ask_destination(
    play: GuardiansPlay,
    loser: SeatId,
    candidates: list[Space],
    costing_a_shield: list[Space],
    breaches_of: Callable[[Space], list[Breach]],
) -> Space:
    subject = f"retreat.{loser}"
    spaces = {ValueChoice(subject=subject, value=space): space for space in candidates}
    labels = {
        choice: Phrase("costs_shield" if space in costing_a_shield else "space", {"space": space})
        for choice, space in spaces.items()
    }
    not_an_answer = [impossible(CoreRule.NOT_AN_ANSWER, allowed=candidates)]
    choice = play.pick(
        Phrase("retreat", {"player": loser}),
        labels,
        of_kind(ValueChoice, subject=subject),
        lambda choice: breaches_of(spaces[choice]) if choice in spaces else not_an_answer,
    )
    return spaces[choice]


def _retreat_breaches(
    play: GuardiansPlay, combat: Combat, loser: SeatId, space: Space
) -> Iterator[Breach]:
    if play.state.players[enemy_of(loser)].occupies(space):
        yield impossible(Rule.ENEMY_THERE, space=space)
    elif not _is_opened_by_card(play, combat, loser, space):
        yield from _direction_breaches(play, combat, loser, space)
    yield from barrier_breaches(play.state, (combat.space, space))
    yield from entry_breaches(play.state, loser, combat.space, [space])


def _direction_breaches(
    play: GuardiansPlay, combat: Combat, loser: SeatId, space: Space
) -> Iterator[Breach]:
    if loser == combat.attacker:
        if space != combat.origin:
            yield breach(Rule.RETREAT_THE_WAY_BACK, space=combat.origin)
    elif space not in NEIGHBOURS[combat.space]:
        yield breach(Rule.NOT_ADJACENT, start=combat.space, space=space)
    elif controller_of(play.state, space) != loser:
        yield breach(Rule.RETREAT_NOT_CONTROLLED, player=loser, space=space)


def _is_opened_by_card(play: GuardiansPlay, combat: Combat, loser: SeatId, space: Space) -> bool:
    is_empty_land = space in LANDS and not play.state.players[loser].occupies(space)
    has_card = any(source.player == loser for source, _ in play.find_all(RetreatsFreely))
    return has_card and is_empty_land and space in NEIGHBOURS[combat.space]


def _merge_stacks(
    play: GuardiansPlay, loser: SeatId, space: Space, stack: Stack, *, assumed: bool
) -> Stack:
    """Merge two stacks, which costs a Shield. `assumed`: only our reading forces this retreat."""
    resident = play.state.players[loser].stacks[space]
    shield = resident.shield
    if stack.shield != shield:
        question = Phrase("shield_kept", {"player": loser})
        shield = play.ask(question, (shield, stack.shield), label_fact="shield")
    capture_shield(play, loser, Reason("merged"), assumed=assumed)
    play.show("merged", player=loser, space=space, limit=stacking_limit(shield))
    bearer = (resident if shield == resident.shield else stack).bearer
    return replace(stack, shield=shield, bearer=bearer, turned=stack.turned or resident.turned)
