"""The moves to offer a player. Conceding is always legal, so it is not offered."""

from collections.abc import Iterator, Sequence
from typing import get_args

from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.movement_limits import max_steps
from trackers.guardians.engine.optional_abilities import cards_to_offer
from trackers.guardians.engine.spaces import unsettled_spaces
from trackers.guardians.id_checks import PLAYABLE_KINDS
from trackers.guardians.model import moves
from trackers.guardians.model.board import (
    HOME_SPACES,
    MAX_STEPS,
    SEATS,
    SeatId,
    enemy_of,
    paths_from,
)
from trackers.guardians.model.card import Kind, Vice
from trackers.guardians.model.state import Combat, GuardiansState, Shield

Moves = Iterator[moves.GuardiansMove]


def moves_to_try(state: GuardiansState, player: SeatId, cards: Sequence[str]) -> Moves:
    def cards_of_kind(*kinds: Kind) -> list[str]:
        return [card for card in cards if card_of(state.box, card).kind in kinds]

    me = state.players[player]
    yield moves.SpendStones(player=player)
    if not (me.guardian and me.stronghold):
        yield moves.SetUp(player=player)
    if state.turn == 1:
        yield moves.Mulligan(player=player)
    yield from (moves.PlayCard(player=player, card=card) for card in cards_of_kind(*PLAYABLE_KINDS))
    yield from (
        moves.UseAbility(player=player, card=card) for card in cards_to_offer(state, player)
    )
    if state.combat:
        yield from _outcome_moves(state.combat, player)
        yield from _card_by_card_moves(state.combat, player, cards_of_kind("creature"))
        commands = (card for card in cards if card_of(state.box, card).command)
        yield from (moves.CommandCards(player=player, cards={player: card}) for card in commands)
    elif state.phase == "organise":
        yield from _organising_moves(state, player, cards_of_kind("upgrade", "downgrade"))
    elif state.phase == "movement":
        yield from _shield_moves(state, player)
    elif state.phase == "settlement":
        for space in unsettled_spaces(state, player):
            yield moves.LayTerrain(player=player, space=space)
            yield moves.LoseCreature(player=player, space=space)
        arrivals = (space for space, stack in sorted(me.stacks.items()) if stack.reached_rubble)
        yield from (moves.AttackGuardian(player=player, space=space) for space in arrivals)
        yield moves.EndTurn(player=player)


def _organising_moves(state: GuardiansState, player: SeatId, attachments: Sequence[str]) -> Moves:
    me = state.players[player]
    for space in HOME_SPACES[player]:
        if space in me.stacks:
            yield moves.TakeBackShield(player=player, space=space)
        else:
            for shield in get_args(Shield):
                yield moves.PlaceShield(player=player, space=space, shield=shield)
        yield moves.Garrison(player=player, space=space, present=space not in me.garrisons)
    for card in attachments:
        owner = enemy_of(player) if card_of(state.box, card).kind == "downgrade" else player
        for space in HOME_SPACES[owner]:
            yield moves.Attach(player=player, space=space, card=card)
    yield moves.UpCards(player=player)


def _shield_moves(state: GuardiansState, player: SeatId) -> Moves:
    me = state.players[player]
    for space in sorted(me.stacks):
        yield moves.Stay(player=player, space=space)
        if space in HOME_SPACES[enemy_of(player)]:
            yield moves.AttackGuardian(player=player, space=space)
        steps = max(max_steps(state, player, space, on_foot=True), MAX_STEPS)
        for path in () if me.stacks[space].turned else paths_from(space, steps):
            if path[-1] not in me.stacks:
                yield moves.March(player=player, path=path)
                yield moves.Fly(player=player, path=path)
            if path[-1] in HOME_SPACES[player] and me.occupies(path[-1]):
                yield moves.Reinforce(player=player, path=path[::-1])


def _outcome_moves(combat: Combat, player: SeatId) -> Moves:
    attacker, defender = combat.attacker, enemy_of(combat.attacker)
    for holder in (attacker, defender):
        yield moves.CombatOutcome(player=player, holder=holder)
        if not (combat.against_guardian and holder == attacker):
            yield moves.CombatOutcome(player=player, holder=holder, wiped_out=(enemy_of(holder),))
    if not combat.against_guardian:
        yield moves.CombatOutcome(player=player, wiped_out=SEATS)


def _card_by_card_moves(combat: Combat, player: SeatId, creatures: Sequence[str]) -> Moves:
    """Try each given creature in every role, and the first two against each other."""
    sides = (combat.attacker,) if combat.against_guardian else SEATS
    if len(creatures) >= len(sides):
        yield moves.MatchUp(player=player, creatures=dict(zip(sides, creatures, strict=False)))
    for card in creatures:
        yield moves.RangedAttack(player=player, card=card)
        yield moves.ShowUnplayed(player=player, card=card)
    for id, fighter in sorted(combat.fighters.items()):
        if fighter.player == player:
            yield moves.Channel(player=player, fighter=id)
        else:
            yield from (moves.Bribe(player=player, fighter=id, vice=v) for v in get_args(Vice))
            yield from (moves.SecondaryAttack(player=player, card=c, target=id) for c in creatures)
    yield moves.EndCombat(player=player)
