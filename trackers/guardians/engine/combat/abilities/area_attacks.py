"""Area attacks, both from a card's ability and entered by hand."""

from trackers.core.model.state import Reason
from trackers.core.rules.values import is_given
from trackers.guardians.cards.lookup import KNOWN_CARDS
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat.abilities.fighter_status import inflict_fate
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.state import Blast, Fate
from trackers.guardians.parts.abilities import Area, Immune, Sideline
from trackers.guardians.parts.amounts import Dice
from trackers.guardians.parts.effects import all_parts
from trackers.guardians.parts.selectors import enemy
from trackers.guardians.parts.shots import DiscardsHand

AREA_ATTACK = Reason("area_attack")
MAX_STRENGTH = 99


def manual_area_key(player: SeatId) -> str:
    return f"area_{player}"


def is_beaten_by_manual_area_attack(
    play: GuardiansPlay, view: CombatView, strength: int, id: str
) -> bool:
    """The attack's element is unknown, so ask about a creature that might be immune."""
    card = view.fighters[id].card
    if view.vitality(id) > strength:
        return False
    is_known = not view.has_manual_abilities and (card in KNOWN_CARDS or view.card(id).abilities)
    may_be_immune = view.abilities_on(id, Immune) if is_known else view.card(id).has_text
    if is_given(play, f"immune.{card}") or (may_be_immune and not view.is_immune(id, "area")):
        return not play.ask_yes_no("immune", card=card)
    return not view.is_immune(id, "area")


def _fate_from(area: Area) -> Fate:
    return "set_aside" if area.sidelines else "beaten"


def _is_hit(view: CombatView, source: AbilitySource, area: Area, strength: int, id: str) -> bool:
    return (
        view.matches(area.to or enemy(), source, id)
        and view.vitality(id) <= strength
        and not (view.is_immune(id, "area") or view.is_immune(id, area.element))
        and not (source.fighter and view.is_harmless(source.fighter, id))
    )


def trigger_area_attack(
    play: GuardiansPlay, view: CombatView, source: AbilitySource, area: Area
) -> None:
    if source.key in play.combat.blasts or not view.is_met(area.when, source):
        return
    if source.fighter and (blocker := view.ignoring_source(source.fighter, "area")):
        play.show("ignores_area", card=blocker.card)
        return
    strength = min(view.amount(area.amount, source), MAX_STRENGTH)
    if isinstance(area.amount, Dice) and source.fighter:
        strength = play.roll(source.fighter, area.amount.totals)
    if strength == area.fails_on:
        play.show("area_fails", card=source.card)
        return
    side, enemy_seat = (area.to or enemy()).side, enemy_of(source.player)
    hits = SEATS if side == "both" else (source.player if side == "own" else enemy_seat,)
    blast = Blast(player=source.player, card=source.card, strength=strength, hits=hits)
    play.set(f"combat.blasts.{source.key}", blast, AREA_ATTACK)
    for seat in hits:
        play.show("blast", card=source.card, player=seat, strength=strength)
    for id in view.fighters:
        is_exposed = view.is_unbeaten(id) and not (area.sidelines and view.is_sidelined(id))
        if is_exposed and _is_hit(view, source, area, strength, id):
            inflict_fate(play, id, _fate_from(area), source.key, AREA_ATTACK)


def pending_fate(play: GuardiansPlay, id: str) -> tuple[Fate, str, int | None] | None:
    """The fate, cause and area strength that hit a creature while it was still in hand."""
    view = play.view()
    attacker = enemy_of(view.fighters[id].player)
    if view.fighters[id].role == "unplayed" and (discards := view.abilities_on(id, DiscardsHand)):
        return "destroyed", discards[0][0].key, None
    hits = []
    for key, blast in sorted(play.combat.blasts.items()):
        abilities = play.text(blast.card).abilities
        fighter = key if key in view.fighters else None
        source = AbilitySource(key, blast.card, blast.player, abilities, fighter)
        for area in all_parts(abilities):
            if isinstance(area, Area) and _is_hit(view, source, area, blast.strength, id):
                hits.append((_fate_from(area), key, blast.strength))
    if hits and min(hits)[0] == "beaten":
        return min(hits)
    strength = play.combat.areas.get(attacker)
    if strength is not None and is_beaten_by_manual_area_attack(play, view, strength, id):
        return "beaten", manual_area_key(attacker), strength
    if hits:
        return "set_aside", hits[0][1], None
    sidelines = (source for source, _ in view.abilities_on(id, Sideline))
    return next((("set_aside", source.key, None) for source in sidelines), None)
