"""Creatures are named as the table shows them, and are checked then."""

from collections.abc import Mapping
from itertools import count

from trackers.core.state import Reason
from trackers.core.verdict import Phrase, breach
from trackers.guardians.engine.combat.sums import is_in_the_fight, is_sheltered, seal_fate
from trackers.guardians.engine.organising import UP_NUMBERS
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.stacking import check_room
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.card import Ban
from trackers.guardians.model.moves import (
    AreaAttack,
    CommandCards,
    Dispel,
    MatchUp,
    SecondaryAttack,
    ShowUnplayed,
)
from trackers.guardians.model.rules import Rule
from trackers.guardians.model.state import MOST_FIGHTERS, Bout, Combat, Command, Fighter, Role

SHOWN = Reason("shown")
AREA_ATTACK = Reason("area_attack")


def command_cards(play: GuardiansPlay, move: CommandCards) -> None:
    if play.combat.bout:
        play.report(breach(Rule.COMMAND_TOO_LATE))
    require_allowed(play, "command")
    shown = []
    for seat, card in sorted(move.cards.items()):
        if seat in play.combat.commands:
            play.report(breach(Rule.SECOND_COMMAND, player=seat))
        if not play.card(card).command:
            play.report(breach(Rule.NOT_A_COMMAND, card=card))
        play.set(f"combat.commands.{seat}", Command(card=card), SHOWN)
        if play.card(card).kind == "creature":
            shown.append(show(play, seat, card, "command"))
    commands = (id for id in play.combat.just_shown if play.combat.fighters[id].role == "command")
    play.set("combat.just_shown", (*commands, *shown), SHOWN)
    if len(play.combat.commands) == len(SEATS) and play.confirms("contradict", move.contradict):
        ups = {seat: _up_number(play, play.combat.commands[seat].card) for seat in SEATS}
        for seat in SEATS:
            if ups[seat] <= ups[enemy_of(seat)]:
                play.set(f"combat.commands.{seat}.dispelled", True, Reason("contradicted"))


def dispel(play: GuardiansPlay, move: Dispel) -> None:
    command = play.combat.commands.get(move.owner) or play.refuse(
        Rule.NO_COMMAND, player=move.owner
    )
    for fighter in play.combat.fighters.values():
        if (fighter.player, fighter.role, fighter.fate) == (move.owner, "command", "bribed"):
            play.report(breach(Rule.OUT_OF_THE_FIGHT, card=fighter.card))
    play.set(f"combat.commands.{move.owner}.dispelled", not command.dispelled, Reason("dispelled"))


def match_up(play: GuardiansPlay, move: MatchUp) -> None:
    combat = play.combat
    if set(move.creatures) != ({combat.attacker} if combat.against_guardian else set(SEATS)):
        play.refuse(Rule.ONE_EACH)
    if combat.against_guardian and combat.bout:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ONCE))
    if _is_last_match_up(combat, move.creatures):
        play.caution("same_match_up")
    pair = [show(play, seat, card, "primary") for seat, card in sorted(move.creatures.items())]
    if combat.against_guardian:
        pair.append(_guardian(play))
    for one, other in (pair, reversed(pair)):
        play.set(f"combat.fighters.{one}.attackers", (other,), SHOWN)
    play.set("combat.just_shown", tuple(pair), SHOWN)
    _begin(play, Bout(fighters=tuple(pair)))


def secondary_attack(play: GuardiansPlay, move: SecondaryAttack) -> None:
    target = enemy_fighter(play, move.target)
    if target.fate != "standing":
        play.report(breach(Rule.OUT_OF_THE_FIGHT, card=target.card))
    attacker = show(play, play.player, move.card, "secondary")
    attackers = (*dict.fromkeys(target.attackers), attacker)
    play.set(f"combat.fighters.{move.target}.attackers", attackers, SHOWN)
    play.set("combat.just_shown", (attacker,), SHOWN)
    # Channeling and ranged attacks belong to a bout, so they vanish with the one before.
    fighters = tuple(dict.fromkeys((move.target, *attackers)))
    _begin(play, Bout(fighters=fighters, target=move.target))


def show_unplayed(play: GuardiansPlay, move: ShowUnplayed) -> None:
    show(play, play.player, move.card, "unplayed")


def area_attack(play: GuardiansPlay, move: AreaAttack) -> None:
    strength = max(move.strength, play.combat.areas.get(play.player, 0))
    play.set(f"combat.areas.{play.player}", strength, AREA_ATTACK)
    for id, fighter in sorted(play.combat.fighters.items()):
        is_exposed = fighter.player == play.enemy and is_in_the_fight(play, id)
        if is_exposed and _falls_to(play, move.strength, fighter.card):
            seal_fate(play, id, "beaten", AREA_ATTACK)
    play.show("area_attack", player=play.enemy, strength=move.strength)


def show(play: GuardiansPlay, player: SeatId, card: str, role: Role) -> str:
    """Puts a creature on the table, and gives its id in this combat."""
    if play.combat.against_guardian and player != play.combat.attacker:
        play.report(breach(Rule.GUARDIAN_FIGHTS_ALONE))
    check_room(play, player, play.combat.space, card)
    area = play.combat.areas.get(enemy_of(player))
    is_hit = area is not None and _falls_to(play, area, card)
    if is_hit and role == "unplayed":
        return _add(play, Fighter(player=player, card=card, role=role, fate="beaten"))
    if is_hit:
        play.report(breach(Rule.HIT_BY_AREA, card=card, strength=area))
    # Match-ups go on until one hand is empty, so only one side can have creatures left over.
    for other in play.combat.fighters.values():
        if other.player != player and other.role == "secondary":
            play.report(breach(Rule.HAND_WAS_EMPTY, player=player))
        elif other.player != player and other.role == "unplayed" and other.fate == "standing":
            play.report(breach(Rule.MATCH_UPS_GO_ON))
    return _add(play, Fighter(player=player, card=card, role=role))


def enemy_fighter(play: GuardiansPlay, id: str) -> Fighter:
    fighter = play.combat.fighters[id]
    if fighter.player == play.player:
        play.refuse(Rule.NOT_AN_ENEMY, card=fighter.card)
    return fighter


def require_allowed(play: GuardiansPlay, ban: Ban) -> None:
    if ban in play.ground(play.combat.space).forbids:
        play.report(breach(Rule.BARRED_HERE, ban=ban, space=play.combat.space))


def _is_last_match_up(combat: Combat, creatures: Mapping[SeatId, str]) -> bool:
    """Copies can meet twice running, but more often both players have entered the one pair."""
    fighters = (combat.fighters[id] for id in combat.bout.fighters) if combat.bout else ()
    return creatures == {each.player: each.card for each in fighters if each.role == "primary"}


def _up_number(play: GuardiansPlay, card: str) -> int:
    return play.ask(Phrase("up_number", {"card": card}), UP_NUMBERS, play.card(card).up)


def _falls_to(play: GuardiansPlay, strength: int, id: str) -> bool:
    """Only a card's text could make it immune."""
    card = play.card(id)
    return card.vitality <= strength and not (card.has_text and play.confirms("immune", card=id))


def _guardian(play: GuardiansPlay) -> str:
    for id, fighter in sorted(play.combat.fighters.items()):
        if fighter.role == "guardian":
            return id
    defender = enemy_of(play.combat.attacker)
    return _add(play, Fighter(player=defender, card=play.guardian_of(defender), role="guardian"))


def _add(play: GuardiansPlay, fighter: Fighter) -> str:
    if len(play.combat.fighters) >= MOST_FIGHTERS:
        play.refuse(Rule.TOO_MANY_FIGHTERS, most=MOST_FIGHTERS)
    id = next(f"f{n}" for n in count(1) if f"f{n}" not in play.combat.fighters)
    play.set(f"combat.fighters.{id}", fighter, SHOWN)
    return id


def _begin(play: GuardiansPlay, bout: Bout) -> None:
    rolls = play.ground(play.combat.space).rolls
    for id in bout.fighters:
        fighter = play.combat.fighters[id]
        if rolls and fighter.roll is None and is_sheltered(play, fighter):
            roll = play.ask(Phrase("roll", {"card": fighter.card}), range(1, 7))
            play.set(f"combat.fighters.{id}.roll", roll, SHOWN)
    play.set("combat.bout", bout, SHOWN)
