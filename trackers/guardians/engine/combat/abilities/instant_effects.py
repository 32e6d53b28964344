"""Abilities that act at once when a card is shown."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat.abilities.area_attacks import trigger_area_attack
from trackers.guardians.engine.combat.abilities.fighter_status import inflict_fate
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.state import Fate
from trackers.guardians.parts.abilities import Area, Becomes, Sideline


def apply_instant_effects(play: GuardiansPlay, *keys: str) -> None:
    """Apply the sources with these keys. Cards that are shown together act simultaneously."""
    view = play.view()
    sources = [source for source in view.sources if source.key in keys]
    for source in sources:
        for area in source.find_all(Area):
            trigger_area_attack(play, view, source, area)
    view = play.view()
    for source in sources:
        for id, fate in _fates_from(view, source):
            inflict_fate(play, id, fate, source.key, Reason("ability", source.card))


def _fates_from(view: CombatView, source: AbilitySource) -> list[tuple[str, Fate]]:
    fates: list[tuple[str, Fate]] = []
    for id, fighter in view.fighters.items():
        for becomes in source.find_all(Becomes):
            is_affected = becomes.on == "shown" and (view.is_on_table(id) or view.is_sidelined(id))
            is_new = becomes.fate != fighter.fate
            if is_affected and is_new and view.applies(source, becomes, id):
                fates += [(id, becomes.fate)] * (not _resists(view, source, id, becomes.fate))
        for sideline in source.find_all(Sideline):
            if fighter.fate == "standing" and view.applies(source, sideline, id):
                fates.append((id, "set_aside"))
    return fates


def _resists(view: CombatView, source: AbilitySource, id: str, fate: Fate) -> bool:
    if fate == "bribed" or id == source.fighter:
        return False
    is_harmless = source.fighter is not None and view.is_harmless(source.fighter, id)
    return is_harmless or (fate == "destroyed" and view.is_immune(id, "destruction"))
