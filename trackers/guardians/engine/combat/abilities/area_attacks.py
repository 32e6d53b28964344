"""Fates that do not come from the sums: area attacks, and what a card does as it is shown."""

from trackers.core.model.state import Reason
from trackers.core.rules.values import is_given
from trackers.guardians.cards.lookup import KNOWN, text_of
from trackers.guardians.engine.ability_sources import Source
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.fighter_status import impose
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SEATS, SeatId, enemy_of
from trackers.guardians.model.state import Blast, Fate
from trackers.guardians.parts import abilities as does
from trackers.guardians.parts.amounts import Dice
from trackers.guardians.parts.selectors import enemy

AREA_ATTACK = Reason("area_attack")
MOST_STRENGTH = 99


def typed_area_key(player: SeatId) -> str:
    return f"area_{player}"


def falls_to_typed_area(play: GuardiansPlay, scene: Scene, strength: int, id: str) -> bool:
    """Its element is not known, so the table is asked about a creature that might be immune."""
    card = scene.fighters[id].card
    if scene.vitality(id) > strength:
        return False
    is_known = not scene.by_hand and (card in KNOWN or scene.card(id).abilities)
    might_be = scene.on(id, does.Immune) if is_known else scene.card(id).has_text
    if is_given(play, f"immune.{card}") or (might_be and not scene.is_immune(id, "area")):
        return not play.confirms("immune", card=card)
    return not scene.is_immune(id, "area")


def _fate_by(area: does.Area) -> Fate:
    return "set_aside" if area.sidelines else "beaten"


def _is_hit(scene: Scene, source: Source, area: does.Area, strength: int, id: str) -> bool:
    return (
        scene.matches(area.to or enemy(), source, id)
        and scene.vitality(id) <= strength
        and not (scene.is_immune(id, "area") or scene.is_immune(id, area.element))
        and not (source.fighter and scene.is_harmless(source.fighter, id))
    )


def go_off(play: GuardiansPlay, scene: Scene, source: Source, area: does.Area) -> None:
    if source.key in play.combat.blasts or not scene.holds(area.when, source):
        return
    if source.fighter and (smotherer := scene.ignores(source.fighter, "area")):
        play.show("ignores_area", card=smotherer.card)
        return
    strength = min(scene.amount(area.amount, source), MOST_STRENGTH)
    if isinstance(area.amount, Dice) and source.fighter:
        strength = play.roll(source.fighter, area.amount.totals)
    if strength == area.fails_on:
        play.show("area_fails", card=source.card)
        return
    side, foe = (area.to or enemy()).side, enemy_of(source.player)
    hits = SEATS if side == "both" else (source.player if side == "own" else foe,)
    blast = Blast(player=source.player, card=source.card, strength=strength, hits=hits)
    play.set(f"combat.blasts.{source.key}", blast, AREA_ATTACK)
    for seat in hits:
        play.show("blast", card=source.card, player=seat, strength=strength)
    for id in scene.fighters:
        is_exposed = scene.is_unbeaten(id) and not (area.sidelines and scene.is_sidelined(id))
        if is_exposed and _is_hit(scene, source, area, strength, id):
            impose(play, id, _fate_by(area), source.key, AREA_ATTACK)


def awaiting(play: GuardiansPlay, id: str) -> tuple[Fate, str, int | None] | None:
    """What had already befallen a creature in hand: its fate, the cause, and an area's strength."""
    scene = Scene(play.state, play.combat)
    striker = enemy_of(scene.fighters[id].player)
    hits = []
    for key, blast in sorted(play.combat.blasts.items()):
        abilities = text_of(play.state.box, blast.card).abilities
        fighter = key if key in scene.fighters else None
        source = Source(key, blast.card, blast.player, abilities, fighter)
        for area in source.each(does.Area):
            if _is_hit(scene, source, area, blast.strength, id):
                hits.append((_fate_by(area), key, blast.strength))
    if hits and min(hits)[0] == "beaten":
        return min(hits)
    typed = play.combat.areas.get(striker)
    if typed is not None and falls_to_typed_area(play, scene, typed, id):
        return "beaten", typed_area_key(striker), typed
    if hits:
        return "set_aside", hits[0][1], None
    sidelines = (source for source, each in scene.on(id, does.Sideline))
    return next((("set_aside", source.key, None) for source in sidelines), None)
