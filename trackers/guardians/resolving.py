"""Which rules work out each move, and what follows every move."""

from collections.abc import Callable
from typing import Any

from trackers.core.model.verdict import CoreRule
from trackers.guardians import ids, setup
from trackers.guardians.engine import movement, organising, playing, settlement, turns
from trackers.guardians.engine.combat import bouts, channeling, commands, outcome, showing, support
from trackers.guardians.engine.combat.naming import with_names
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model import moves

HANDLERS: dict[type[moves.GuardiansMove], Callable[[GuardiansPlay, Any], None]] = {
    moves.SetUp: setup.set_up,
    moves.Mulligan: setup.mulligan,
    moves.SpendStones: setup.spend_stones,
    moves.PlayCard: playing.play_card,
    moves.UseAbility: playing.use_ability,
    moves.Concede: setup.concede,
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
    moves.CommandCards: commands.command_cards,
    moves.Dispel: commands.dispel,
    moves.MatchUp: showing.match_up,
    moves.SecondaryAttack: showing.secondary_attack,
    moves.ShowUnplayed: showing.show_unplayed,
    moves.AreaAttack: showing.area_attack,
    moves.Bribe: support.bribe,
    moves.RangedAttack: showing.ranged_attack,
    moves.Channel: channeling.channel,
    moves.CardEffect: support.card_effect,
    moves.StateResult: support.state_result,
    moves.EndCombat: outcome.end_combat,
    moves.LayTerrain: settlement.lay_terrain,
    moves.LoseCreature: settlement.lose_creature,
    moves.EndTurn: turns.end_turn,
}


def resolve(play: GuardiansPlay, move: moves.GuardiansMove) -> None:
    ids.check_move(play.state, move)
    if play.state.phase == "finished":
        play.refuse(CoreRule.WRONG_PHASE, phase=play.state.phase)
    if isinstance(move, moves.CombatMove):
        play.move = with_names(play.combat, move)
    was_at_peace = play.state.combat is None
    HANDLERS[type(move)](play, move)
    if play.state.combat:
        if was_at_peace:
            showing.open_combat(play)
        bouts.roll_for_bonuses(play)
    turns.carry_on(play)
