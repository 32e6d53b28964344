"""Abilities that act at once when a card is shown."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.ability_sources import Source
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.area_attacks import go_off
from trackers.guardians.engine.combat.abilities.fighter_status import impose
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.state import Fate
from trackers.guardians.parts import abilities as does


def take_effect(play: GuardiansPlay, *keys: str) -> None:
    """What these cards do as they are shown. Cards shown together act together."""
    scene = Scene(play.state, play.combat)
    sources = [source for source in scene.sources if source.key in keys]
    for source in sources:
        for area in source.each(does.Area):
            go_off(play, scene, source, area)
    scene = Scene(play.state, play.combat)
    for source in sources:
        for id, fate in _fates_from(scene, source):
            impose(play, id, fate, source.key, Reason("ability", source.card))


def _fates_from(scene: Scene, source: Source) -> list[tuple[str, Fate]]:
    fates: list[tuple[str, Fate]] = []
    for id, fighter in scene.fighters.items():
        for each in source.each(does.Becomes):
            is_open = each.on == "shown" and (scene.is_on_table(id) or scene.is_sidelined(id))
            is_new = each.fate != fighter.fate
            if is_open and is_new and scene.applies(source, each, id):
                fates += [(id, each.fate)] * (not _withstands(scene, source, id, each.fate))
        for sideline in source.each(does.Sideline):
            if fighter.fate == "standing" and scene.applies(source, sideline, id):
                fates.append((id, "set_aside"))
    return fates


def _withstands(scene: Scene, source: Source, id: str, fate: Fate) -> bool:
    if fate == "bribed" or id == source.fighter:
        return False
    is_harmless = source.fighter is not None and scene.is_harmless(source.fighter, id)
    return is_harmless or (fate == "destroyed" and scene.is_immune(id, "destruction"))
