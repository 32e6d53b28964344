"""The limit on one player's creatures on one space."""

from trackers.core.verdict import breach
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space
from trackers.guardians.model.rules import Rule

LIMIT = 30
LIMIT_UNDER_SHIELD_TERRAIN = 25


def limit_under(shield: str | None) -> int:
    return LIMIT_UNDER_SHIELD_TERRAIN if shield == "shield_terrain" else LIMIT


def check_room(play: GuardiansPlay, player: SeatId, space: Space, *cards: str) -> None:
    """These creatures are about to be shown there. Only those that cross the limit are blamed."""
    own, combat = play.state.players[player], play.state.combat
    shown = [each.card for each in own.channelers if each.space == space]
    if combat and combat.space == space:
        fighters = (each for each in combat.fighters.values() if each.role != "guardian")
        shown += (each.card for each in fighters if each.player == player)
    before = sum(play.card(card).bulk for card in shown)
    total = before + sum(play.card(card).bulk for card in cards)
    limit = limit_under(own.stacks[space].shield if space in own.stacks else None)
    if before <= limit < total:
        play.report(breach(Rule.OVER_THE_LIMIT, total=total, limit=limit))
