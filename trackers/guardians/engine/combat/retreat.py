"""Where the loser of a combat goes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, CoreRule, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.core.rules.values import ValueChoice
from trackers.guardians.engine.movement import take_ground
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.shield_capture import capture_shield, wipe_out
from trackers.guardians.engine.spaces import controller_of
from trackers.guardians.engine.stacking import limit_under
from trackers.guardians.model.board import LANDS, NEIGHBOURS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Combat, Stack

RETREAT = Reason("retreat")


def retreat(play: GuardiansPlay, combat: Combat, loser: SeatId, way: Space | None) -> None:
    def faults(space: Space) -> list[Breach]:
        return play.unwaived(_faults(play, combat, loser, space))

    near = list(dict.fromkeys((*NEIGHBOURS[combat.space], combat.origin)))
    open_ways = [space for space in near if not faults(space)]
    if way is None and not open_ways:
        play.show("cut_off", player=loser)
        wipe_out(play, loser, combat.space, Reason("cut_off"), assumed=True)
        return
    own = play.state.players[loser]
    costly = [space for space in near if space in own.stacks and combat.space in own.stacks]
    if way is None and len(open_ways) == 1:
        way = open_ways[0]
        if way in costly:
            play.caution("retreat_costs_shield", player=loser, space=way)
    if way is None:
        way = _ask_way(play, loser, near, costly, faults)
    else:
        play.report(*faults(way))

    play.put_garrison(loser, combat.space, False, RETREAT)
    if stack := own.stacks.get(combat.space):
        play.put_stack(loser, combat.space, None, RETREAT)
        if way in own.stacks:
            stack = _merged(play, loser, way, stack, assumed=loser == combat.attacker)
        play.put_stack(loser, way, stack, RETREAT)
    elif not (way in LANDS and way in own.stacks):
        play.put_garrison(loser, way, True, RETREAT)
    take_ground(play, loser, way)


def _ask_way(
    play: GuardiansPlay,
    loser: SeatId,
    near: list[Space],
    costly: list[Space],
    faults: Callable[[Space], list[Breach]],
) -> Space:
    subject = f"retreat.{loser}"
    ways = {ValueChoice(subject=subject, value=space): space for space in near}
    labels = {
        choice: Phrase("costs_shield" if space in costly else "space", {"space": space})
        for choice, space in ways.items()
    }
    unlisted = [impossible(CoreRule.NOT_AN_ANSWER, allowed=near)]
    choice = play.pick(
        Phrase("retreat", {"player": loser}),
        labels,
        of_kind(ValueChoice, subject=subject),
        lambda choice: faults(ways[choice]) if choice in ways else unlisted,
    )
    return ways[choice]


def _faults(play: GuardiansPlay, combat: Combat, loser: SeatId, space: Space) -> Iterator[Breach]:
    if play.state.players[enemy_of(loser)].stands_on(space):
        yield impossible(Rule.ENEMY_THERE, space=space)
    elif loser == combat.attacker:
        if space != combat.origin:
            yield breach(Rule.RETREAT_THE_WAY_BACK, space=combat.origin)
    elif space not in NEIGHBOURS[combat.space]:
        yield breach(Rule.NOT_ADJACENT, start=combat.space, space=space)
    elif controller_of(play.state, space) != loser:
        yield breach(Rule.RETREAT_NOT_CONTROLLED, player=loser, space=space)


def _merged(
    play: GuardiansPlay, loser: SeatId, space: Space, stack: Stack, *, assumed: bool
) -> Stack:
    """That an attacker has no other way to go is `assumed`: only our reading."""
    host = play.state.players[loser].stacks[space]
    shield = host.shield
    if stack.shield != shield:
        question = Phrase("shield_kept", {"player": loser})
        shield = play.ask(question, (shield, stack.shield), named="shield")
    capture_shield(play, loser, Reason("merged"), assumed=assumed)
    play.show("merged", player=loser, space=space, limit=limit_under(shield))
    bearer = (host if shield == host.shield else stack).bearer
    return replace(stack, shield=shield, bearer=bearer, turned=stack.turned or host.turned)
