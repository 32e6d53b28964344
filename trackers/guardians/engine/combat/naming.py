"""Where a move of a combat was made, and at whom, for reading once the combat is over."""

from dataclasses import replace

from trackers.guardians.model import moves
from trackers.guardians.model.state import Combat


def with_names(combat: Combat, move: moves.CombatMove) -> moves.CombatMove:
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
