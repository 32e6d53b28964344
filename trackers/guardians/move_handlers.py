"""The handler for each type of move, and the steps that run around every move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from trackers.core.model.verdict import CoreRule
from trackers.guardians import id_checks, setup
from trackers.guardians.engine import (
    any_time_moves,
    movement,
    optional_abilities,
    organising,
    settlement,
    spells_and_items,
    turns,
)
from trackers.guardians.engine.combat import (
    bribes,
    channeling,
    command_cards,
    creature_moves,
    manual_effects,
    outcome,
)
from trackers.guardians.engine.combat.match_up import lifecycle
from trackers.guardians.engine.effects import register_effects
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model import moves
from trackers.guardians.model.state import Combat

register_effects()

HANDLERS: dict[type[moves.GuardiansMove], Callable[[GuardiansPlay, Any], None]] = {
    moves.SetUp: setup.set_up,
    moves.Mulligan: any_time_moves.mulligan,
    moves.SpendStones: any_time_moves.spend_stones,
    moves.PlayCard: spells_and_items.play_card,
    moves.UseAbility: optional_abilities.use_ability,
    moves.Concede: any_time_moves.concede,
    moves.PlaceShield: organising.place_shield,
    moves.TakeBackShield: organising.take_back_shield,
    moves.Garrison: organising.garrison,
    moves.Attach: organising.attach,
    moves.UpCards: organising.up_cards,
    moves.Stay: movement.stay,
    moves.March: movement.march,
    moves.Fly: movement.fly,
    moves.Reinforce: movement.reinforce,
    moves.AttackGuardian: movement.attack_guardian,
    moves.CombatOutcome: outcome.combat_outcome,
    moves.CommandCards: command_cards.command_cards,
    moves.Dispel: command_cards.dispel,
    moves.MatchUp: creature_moves.start_match_up,
    moves.SecondaryAttack: creature_moves.secondary_attack,
    moves.ShowUnplayed: creature_moves.show_unplayed,
    moves.AreaAttack: creature_moves.area_attack,
    moves.Bribe: bribes.bribe,
    moves.RangedAttack: creature_moves.ranged_attack,
    moves.Channel: channeling.channel,
    moves.CardEffect: manual_effects.card_effect,
    moves.StateResult: manual_effects.state_result,
    moves.EndCombat: outcome.end_combat,
    moves.LayTerrain: settlement.lay_terrain,
    moves.LoseCreature: settlement.lose_creature,
    moves.EndTurn: turns.end_turn,
}


def resolve(play: GuardiansPlay, move: moves.GuardiansMove) -> None:
    id_checks.check_move(play.state, move)
    if play.state.phase == "finished":
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)
    if isinstance(move, moves.CombatMove):
        play.move = _with_space_and_target(play.combat, move)
    had_no_combat = play.state.combat is None
    HANDLERS[type(move)](play, move)
    turns.end_combat_without_both_sides(play, outcome.COMBAT)
    if play.state.combat:
        if had_no_combat:
            creature_moves.apply_combat_start_effects(play)
        lifecycle.ask_variants(play)
        lifecycle.ask_bonus_dice(play)
    turns.update_derived_state(play)


def _with_space_and_target(combat: Combat, move: moves.CombatMove) -> moves.CombatMove:
    """Record the space and the target card, since fighter ids mean nothing after the combat."""
    return replace(move, fought_on=combat.space, aimed_at=_card_aimed_at(combat, move))


def _card_aimed_at(combat: Combat, move: moves.CombatMove) -> str | None:
    match move:
        case moves.Bribe() | moves.Channel() | moves.CardEffect():
            return combat.fighters[move.fighter].card
        case moves.SecondaryAttack():
            return combat.fighters[move.target].card
        case moves.Dispel() if move.owner in combat.commands:
            return combat.commands[move.owner].card
    return None
