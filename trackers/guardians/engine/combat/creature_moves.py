"""Creatures are named as the table shows them, and are checked then."""

from collections.abc import Mapping
from itertools import count

from trackers.core.model.verdict import breach
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.area_attacks import (
    AREA_ATTACK,
    awaiting,
    falls_to_typed_area,
    typed_area_key,
)
from trackers.guardians.engine.combat.abilities.fighter_status import impose
from trackers.guardians.engine.combat.abilities.instant_effects import take_effect
from trackers.guardians.engine.combat.abilities.restrictions import (
    place_faults,
    require_allowed,
    require_open,
    shot_faults,
    target_faults,
)
from trackers.guardians.engine.combat.match_up.lifecycle import begin_bout, close_bout
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.engine.stacking import check_room
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import (
    AreaAttack,
    MatchUp,
    RangedAttack,
    SecondaryAttack,
    ShowUnplayed,
)
from trackers.guardians.model.state import MOST_FIGHTERS, Bout, Combat, Fighter, Role


def open_combat(play: GuardiansPlay) -> None:
    scene = Scene(play.state, play.combat)
    take_effect(play, *(source.key for source in scene.sources))


def match_up(play: GuardiansPlay, move: MatchUp) -> None:
    combat = play.combat
    if set(move.creatures) != ({combat.attacker} if combat.against_guardian else set(SEATS)):
        play.refuse(Rule.ONE_EACH)
    if combat.against_guardian and combat.bout:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ONCE))
    if _is_last_match_up(combat, move.creatures):
        play.caution("same_match_up")
    _close(play)
    pair = [show(play, seat, card, "primary") for seat, card in sorted(move.creatures.items())]
    if combat.against_guardian:
        pair.append(_guardian(play))
    for one, other in (pair, reversed(pair)):
        play.set(f"combat.fighters.{one}.attackers", (other,), SHOWN)
    play.set("combat.just_shown", tuple(pair), SHOWN)
    begin_bout(play, Bout(fighters=tuple(pair)))
    take_effect(play, *pair)


def secondary_attack(play: GuardiansPlay, move: SecondaryAttack) -> None:
    enemy_fighter(play, move.target)
    _close(play)
    play.report(*target_faults(Scene(play.state, play.combat), move.target))
    attacker = show(play, play.player, move.card, "secondary")
    target = play.combat.fighters[move.target]
    attackers = (*dict.fromkeys(target.attackers), attacker)
    play.set(f"combat.fighters.{move.target}.attackers", attackers, SHOWN)
    play.set("combat.just_shown", (attacker,), SHOWN)
    fighters = tuple(dict.fromkeys((move.target, *attackers)))
    begin_bout(play, Bout(fighters=fighters, target=move.target, shooters=target.shooters))
    require_open(play, Scene(play.state, play.combat))
    take_effect(play, attacker)


def ranged_attack(play: GuardiansPlay, move: RangedAttack) -> None:
    bout = play.bout
    if bout.target:
        play.report(breach(Rule.RANGED_IN_SECONDARY))
    require_allowed(play, "ranged")
    require_open(play, Scene(play.state, play.combat))
    if play.card(move.card).ranged is None:
        play.report(breach(Rule.NO_RANGED_ATTACK, card=move.card))
    shooter = show(play, play.player, move.card, "ranged")
    play.set("combat.bout.shooters", (*dict.fromkeys(bout.shooters), shooter), SHOWN)
    play.set("combat.just_shown", (*dict.fromkeys(play.combat.just_shown), shooter), SHOWN)
    play.report(*shot_faults(Scene(play.state, play.combat), shooter))
    take_effect(play, shooter)


def show_unplayed(play: GuardiansPlay, move: ShowUnplayed) -> None:
    show(play, play.player, move.card, "unplayed")


def area_attack(play: GuardiansPlay, move: AreaAttack) -> None:
    strength = max(move.strength, play.combat.areas.get(play.player, 0))
    play.set(f"combat.areas.{play.player}", strength, AREA_ATTACK)
    scene = Scene(play.state, play.combat)
    for id, fighter in sorted(scene.fighters.items()):
        is_exposed = fighter.player == play.enemy and scene.is_unbeaten(id)
        if is_exposed and falls_to_typed_area(play, scene, move.strength, id):
            impose(play, id, "beaten", typed_area_key(play.player), AREA_ATTACK)
    play.show("area_attack", player=play.enemy, strength=move.strength)


def show(play: GuardiansPlay, player: SeatId, card: str, role: Role) -> str:
    """Puts a creature on the table, and gives its id in this combat."""
    if play.combat.against_guardian and player != play.combat.attacker:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ALONE))
    check_room(play, player, play.combat.space, card)
    id = _add(play, Fighter(player=player, card=card, role=role))
    if role != "unplayed":
        play.remind(card)
    if befallen := awaiting(play, id):
        fate, cause, strength = befallen
        # Command cards are shown together, so neither was held back from the other.
        if role in ("unplayed", "command"):
            impose(play, id, fate, cause, AREA_ATTACK if strength is not None else SHOWN)
            return id
        if strength is None:
            play.report(breach(Rule.SIDELINED, card=card))
        else:
            play.report(breach(Rule.HIT_BY_AREA, card=card, strength=strength))
    # Match-ups go on until one hand is empty, so only one side can have creatures left over.
    for other in play.combat.fighters.values():
        if other.player != player and other.role == "secondary":
            play.report(breach(Rule.HAND_WAS_EMPTY, player=player))
        elif other.player != player and other.role == "unplayed" and other.fate == "standing":
            play.report(breach(Rule.MATCH_UPS_GO_ON))
    play.report(*place_faults(Scene(play.state, play.combat), id))
    return id


def enemy_fighter(play: GuardiansPlay, id: str) -> Fighter:
    fighter = play.combat.fighters[id]
    if fighter.player == play.player:
        play.refuse(Rule.NOT_AN_ENEMY, card=fighter.card)
    return fighter


def _close(play: GuardiansPlay) -> None:
    close_bout(play)
    play.set("combat.bout", None, SHOWN)


def _is_last_match_up(combat: Combat, creatures: Mapping[SeatId, str]) -> bool:
    """Copies can meet twice running, but more often both players have entered the one pair."""
    fighters = (combat.fighters[id] for id in combat.bout.fighters) if combat.bout else ()
    return creatures == {each.player: each.card for each in fighters if each.role == "primary"}


def _guardian(play: GuardiansPlay) -> str:
    for id, fighter in sorted(play.combat.fighters.items()):
        if fighter.role == "guardian":
            return id
    defender = enemy_of(play.combat.attacker)
    return _add(play, Fighter(player=defender, card=play.guardian_of(defender), role="guardian"))


def _add(play: GuardiansPlay, fighter: Fighter) -> str:
    fighters = play.combat.fighters
    if len(fighters) >= MOST_FIGHTERS:
        play.refuse(Rule.TOO_MANY_FIGHTERS, most=MOST_FIGHTERS)
    # Ids give the order of showing, so a gap is not filled.
    last = max((n for n in range(10 * MOST_FIGHTERS) if f"f{n}" in fighters), default=0)
    id = next(f"f{n}" for n in count(last + 1) if f"f{n}" not in fighters)
    play.set(f"combat.fighters.{id}", fighter, SHOWN)
    return id
