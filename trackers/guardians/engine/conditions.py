"""Moments, and the conditions that need no combat."""

from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Combat, GuardiansState, Player
from trackers.guardians.parts.abilities import Moment
from trackers.guardians.parts.selectors import Circumstance


def is_moment(state: GuardiansState, moment: Moment) -> bool:
    if (combat := state.combat) is None:
        players = state.players.values()
        has_up_cards = state.phase in ("movement", "settlement")
        is_after_up_cards = has_up_cards and not any(map(_has_moved, players))
        return {
            "draw": state.phase == "organise" and all(player.draw for player in players),
            "up_cards": is_after_up_cards,
            "turn_start": state.phase == "organise" or is_after_up_cards,
            "after_move": has_up_cards,
            "after_combat": state.last_combat is not None,
        }.get(moment, moment in ("any_time", state.phase))
    match_up = combat.bout
    return {
        "combat_start": not has_fighting_started(combat),
        "command": not has_fighting_started(combat),
        "match_up": match_up is not None,
        "primary": match_up is not None and match_up.target is None,
        "ranged": bool(match_up and match_up.shooters),
        "channeling": bool(match_up and match_up.channeled),
        "bribe": any(combat.fighters[id].fate == "bribed" for id in combat.just_shown),
        "count": bool(combat.fighters),
    }.get(moment, moment in ("any_time", "in_play", "before_outcome"))


def has_fighting_started(combat: Combat) -> bool:
    """A card may close a match-up early, so there is not always a current one."""
    has_primaries = any(fighter.role == "primary" for fighter in combat.fighters.values())
    return has_primaries or combat.bout is not None


def is_true_on_board(state: GuardiansState, now: Circumstance, source: AbilitySource) -> bool:
    last_combat = state.last_combat
    me, enemy = state.players[source.player], state.players[enemy_of(source.player)]
    is_own_go = state.active_player == source.player
    can_move = any(not stack.turned for stack in me.stacks.values())
    enemy_can_move = any(not stack.turned for stack in enemy.stacks.values())
    return {
        "enemy_shield_here": source.space in enemy.stacks,
        "won_combat": last_combat is not None and last_combat.winner == source.player,
        "captured_shield": last_combat is not None and source.player in last_combat.captors,
        "shield_here": source.space in me.stacks or source.space in enemy.stacks,
        "is_up_card": me.up_card == card_of(state.box, source.card).up,
        "deck_counted": bool(me.deck),
        "own_go": is_own_go,
        "just_moved": _has_moved(me) and can_move and not (is_own_go and enemy_can_move),
        "before_fighting": not (state.combat and has_fighting_started(state.combat)),
        "own_unmoved": not _has_moved(me),
        "enemy_unmoved": not _has_moved(enemy),
    }.get(now, False)


def _has_moved(player: Player) -> bool:
    return any(stack.turned for stack in player.stacks.values())
