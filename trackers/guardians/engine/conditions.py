"""Moments, and the conditions that need no combat."""

from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts.abilities import Moment
from trackers.guardians.parts.selectors import Circumstance


def is_moment(state: GuardiansState, moment: Moment) -> bool:
    if (combat := state.combat) is None:
        stacks = (stack for player in state.players.values() for stack in player.stacks.values())
        has_up_cards = state.phase in ("movement", "settlement")
        return {
            "draw": state.phase == "organise",
            "up_cards": has_up_cards and not any(stack.turned for stack in stacks),
            "after_combat": state.last_combat is not None,
        }.get(moment, moment in ("any_time", state.phase))
    match_up = combat.bout
    return {
        "combat_start": match_up is None,
        "command": match_up is None,
        "match_up": match_up is not None,
        "primary": match_up is not None and match_up.target is None,
        "ranged": bool(match_up and match_up.shooters),
        "channeling": bool(match_up and match_up.channeled),
        "bribe": any(combat.fighters[id].fate == "bribed" for id in combat.just_shown),
        "count": bool(combat.fighters),
    }.get(moment, moment in ("any_time", "in_play"))


def is_true_on_board(state: GuardiansState, now: Circumstance, source: AbilitySource) -> bool:
    last_combat = state.last_combat
    return {
        "enemy_shield_here": source.space in state.players[enemy_of(source.player)].stacks,
        "won_combat": last_combat is not None and last_combat.winner == source.player,
        "captured_shield": last_combat is not None and source.player in last_combat.captors,
    }.get(now, False)
