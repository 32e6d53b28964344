"""The moves that show creatures or attack: match-ups, and secondary, ranged and area attacks."""

from collections.abc import Mapping
from itertools import count

from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.engine.card_limits import timing_breaches
from trackers.guardians.engine.combat.abilities import restrictions
from trackers.guardians.engine.combat.abilities.area_attacks import (
    AREA_ATTACK,
    is_beaten_by_manual_area_attack,
    manual_area_key,
    pending_fate,
)
from trackers.guardians.engine.combat.abilities.fighter_status import inflict_fate
from trackers.guardians.engine.combat.abilities.instant_effects import apply_instant_effects
from trackers.guardians.engine.combat.match_up.lifecycle import close_match_up, open_match_up
from trackers.guardians.engine.lasting_effects import end_effects
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.engine.stacking import check_stacking_limit, stacking_check
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model import moves
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import MAX_FIGHTERS, Bout, Combat, Fighter, Role
from trackers.guardians.parts.abilities import Ignore
from trackers.guardians.parts.card_changes import NameOpponent
from trackers.guardians.parts.effects import Must, all_parts

FIGHTER_NUMBERS = {f"f{n}": n for n in range(10 * MAX_FIGHTERS)}


def apply_combat_start_effects(play: GuardiansPlay) -> None:
    view = play.view()
    apply_instant_effects(play, *(source.key for source in view.sources))


def start_match_up(play: GuardiansPlay, move: moves.MatchUp) -> None:
    combat = play.combat
    if set(move.creatures) != ({combat.attacker} if combat.against_guardian else set(SEATS)):
        play.refuse(Rule.ONE_EACH)
    if combat.against_guardian and combat.bout:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ONCE))
    if _repeats_last_match_up(combat, move.creatures):
        play.caution("same_match_up")
    for card in () if combat.bout else unused_compulsory_cards(play):
        play.caution("ability_unused", card=card)
    close_and_clear_match_up(play)
    creatures = sorted(move.creatures.items())
    pair = [show_creature(play, seat, card, "primary") for seat, card in creatures]
    if combat.against_guardian:
        pair.append(_ensure_guardian_fighter(play))
    for one, other in (pair, reversed(pair)):
        play.set(f"combat.fighters.{one}.attackers", (other,), SHOWN)
    play.set("combat.just_shown", tuple(pair), SHOWN)
    open_match_up(play, Bout(fighters=tuple(pair)))
    apply_when_paired(play, *pair, starts_match_up=True)


def secondary_attack(play: GuardiansPlay, move: moves.SecondaryAttack) -> None:
    require_enemy_fighter(play, move.target)
    close_and_clear_match_up(play)
    play.report(*restrictions.secondary_target_breaches(play.view(), move.target))
    attacker = show_creature(play, play.player, move.card, "secondary")
    target = play.combat.fighters[move.target]
    earlier = (
        id
        for id in dict.fromkeys(target.attackers)
        if not target.unchallenged_by or play.combat.fighters[id].role == "secondary"
    )
    attackers = (*earlier, attacker)
    play.set(f"combat.fighters.{move.target}.attackers", attackers, SHOWN)
    play.set("combat.just_shown", (attacker,), SHOWN)
    fighters = tuple(dict.fromkeys((move.target, *attackers)))
    open_match_up(play, Bout(fighters=fighters, target=move.target, shooters=target.shooters))
    restrictions.check_match_up_open(play, play.view())
    apply_when_shown(play, attacker)


def ranged_attack(play: GuardiansPlay, move: moves.RangedAttack) -> None:
    fire(play, Fighter(player=play.player, card=move.card, role="ranged"))


def fire(play: GuardiansPlay, fighter: Fighter) -> None:
    match_up = play.match_up
    if match_up.target:
        play.report(breach(Rule.RANGED_IN_SECONDARY))
    restrictions.check_space_allows(play, "ranged")
    restrictions.check_match_up_open(play, play.view())
    if fighter.shot_only:
        shooter = _add_fighter(play, fighter)
    else:
        if play.card(fighter.card).ranged is None:
            play.report(breach(Rule.NO_RANGED_ATTACK, card=fighter.card))
        shooter = show_creature(play, fighter.player, fighter.card, "ranged")
    play.set("combat.bout.shooters", (*dict.fromkeys(match_up.shooters), shooter), SHOWN)
    play.set("combat.just_shown", (*dict.fromkeys(play.combat.just_shown), shooter), SHOWN)
    play.report(*restrictions.ranged_attack_breaches(play.view(), shooter))
    apply_when_shown(play, shooter)
    trigger(play, play.view(), "fires", player=fighter.player, fighter=shooter)


def show_unplayed(play: GuardiansPlay, move: moves.ShowUnplayed) -> None:
    show_creature(play, play.player, move.card, "unplayed")


def area_attack(play: GuardiansPlay, move: moves.AreaAttack) -> None:
    strength = max(move.strength, play.combat.areas.get(play.player, 0))
    play.set(f"combat.areas.{play.player}", strength, AREA_ATTACK)
    view = play.view()
    for id, fighter in sorted(view.fighters.items()):
        is_exposed = fighter.player == play.enemy and view.is_unbeaten(id)
        if is_exposed and is_beaten_by_manual_area_attack(play, view, move.strength, id):
            inflict_fate(play, id, "beaten", manual_area_key(play.player), AREA_ATTACK)
    play.show("area_attack", player=play.enemy, strength=move.strength)


def show_creature(play: GuardiansPlay, player: SeatId, card: str, role: Role) -> str:
    """Check a creature, add it to the combat, and return its fighter id."""
    if play.combat.against_guardian and player != play.combat.attacker:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ALONE))
    id = add_creature(play, player, card, role)
    if role != "unplayed":
        play.show_reminder(card)
    if pending := pending_fate(play, id):
        fate, cause, strength = pending
        # Command cards are simultaneous, so a command creature was not hiding from the attack.
        if role in ("unplayed", "command"):
            inflict_fate(play, id, fate, cause, AREA_ATTACK if strength is not None else SHOWN)
            return id
        if strength is None:
            play.report(breach(Rule.SIDELINED, card=card))
        else:
            play.report(breach(Rule.HIT_BY_AREA, card=card, strength=strength))
    # Match-ups go on until one hand is empty, so only one side can have creatures left over.
    for other in play.combat.fighters.values():
        if other.player != player and other.role == "secondary":
            play.report(breach(Rule.HAND_WAS_EMPTY, player=player))
        elif other.player != player and is_left_over(other):
            play.report(breach(Rule.MATCH_UPS_GO_ON))
    play.report(*restrictions.shown_creature_breaches(play.view(), id))
    return id


def ask_creature_in_hand(play: GuardiansPlay, player: SeatId, question: Phrase) -> str:
    """The hand is hidden, so any creature may be named, unless it would overfill the stack."""
    breaches_of = stacking_check(play, player, play.combat.space)
    return play.ask(question, ids_of(play.state.box, "creature"), breaches_of=breaches_of)


def add_creature(play: GuardiansPlay, player: SeatId, card: str, role: Role) -> str:
    check_stacking_limit(play, player, play.combat.space, card)
    return _add_fighter(play, Fighter(player=player, card=card, role=role))


def is_left_over(fighter: Fighter) -> bool:
    """Whether the creature was shown for the count, which means that the match-ups are over."""
    return fighter.role == "unplayed" and fighter.fate == "standing" and not fighter.unchallenged_by


def require_enemy_fighter(play: GuardiansPlay, id: str) -> Fighter:
    fighter = play.combat.fighters[id]
    if fighter.player == play.player:
        play.refuse(Rule.NOT_AN_ENEMY, card=fighter.card)
    return fighter


def apply_when_shown(play: GuardiansPlay, *ids: str) -> None:
    trigger(play, play.view(), "shown", *ids)
    apply_instant_effects(play, *ids)


def apply_when_paired(play: GuardiansPlay, *ids: str, starts_match_up: bool = False) -> None:
    """Apply the abilities of creatures that have just been given an opponent."""
    for id in sorted(ids, key=lambda id: _text_change_order(play, id)):
        trigger(play, play.view(), "paired", id)
    for id in ids if starts_match_up else ():
        trigger(play, play.view(), "match_up", player=play.combat.fighters[id].player, fighter=id)
    apply_when_shown(play, *ids)
    for id in ids:
        trigger(play, play.view(), "revealed", id)


def _text_change_order(play: GuardiansPlay, id: str) -> list[bool]:
    """Stealing the opponent's text comes first, and then blanking it, whichever the seat."""
    kinds = set(map(type, all_parts(play.text(play.combat.fighters[id].card).abilities)))
    return [kind not in kinds for kind in (NameOpponent, Ignore)]


def close_and_clear_match_up(play: GuardiansPlay) -> None:
    close_match_up(play)
    if play.combat.bout:
        end_effects(play, "match_up")
    play.set("combat.bout", None, SHOWN)
    play.set("combat.last_bribe", None, SHOWN)


def unused_compulsory_cards(play: GuardiansPlay) -> list[str]:
    used = {effect.card for effect in play.state.effects.values() if effect.part is None}
    return [
        source.card
        for source, must in play.find_all(Must)
        if source.card not in used and not any(timing_breaches(play.state, source, must))
    ]


def _repeats_last_match_up(combat: Combat, creatures: Mapping[SeatId, str]) -> bool:
    """The same two cards may meet twice in a row, but a duplicate entry is more likely."""
    fighters = (combat.fighters[id] for id in combat.bout.fighters) if combat.bout else ()
    return creatures == {each.player: each.card for each in fighters if each.role == "primary"}


def _ensure_guardian_fighter(play: GuardiansPlay) -> str:
    for id, fighter in sorted(play.combat.fighters.items()):
        if fighter.role == "guardian":
            return id
    defender = enemy_of(play.combat.attacker)
    guardian = Fighter(player=defender, card=play.ensure_guardian(defender), role="guardian")
    return _add_fighter(play, guardian)


def _add_fighter(play: GuardiansPlay, fighter: Fighter) -> str:
    fighters = play.combat.fighters
    if len(fighters) >= MAX_FIGHTERS:
        play.refuse(Rule.TOO_MANY_FIGHTERS, most=MAX_FIGHTERS)
    # Ids record the order of showing, so never fill a gap.
    last = max((FIGHTER_NUMBERS.get(id, 0) for id in fighters), default=0)
    id = next(f"f{n}" for n in count(last + 1) if f"f{n}" not in fighters)
    play.set(f"combat.fighters.{id}", fighter, SHOWN)
    return id
