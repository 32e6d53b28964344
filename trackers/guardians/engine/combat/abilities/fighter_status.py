"""Setting and undoing a creature's `fate` (beaten, destroyed...) outside the match-up's totals."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.guardians.engine.combat.abilities.cancelled_channeling import restore_channelings
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.combat_view.fighter_queries import fates_before_match_up
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Fate
from trackers.guardians.parts.abilities import Fatal


def fatal_abilities(view: CombatView, id: str, lead: int = 0) -> list[tuple[str, Fatal]]:
    """The cards and abilities that destroy this creature when it is beaten."""
    if view.is_immune(id, "destruction"):
        return []
    return [(source.card, fatal) for source, fatal in view.abilities_on(id, Fatal, lead)]


def set_final_fate(
    play: GuardiansPlay, id: str, fate: Fate, reason: Reason, cause: str | None = None
) -> None:
    """Set a fate that survives recalculation. `cause` is the key of the source, for undoing."""
    if (match_up := play.combat.bout) and id in fates_before_match_up(play.combat):
        felled = {other: old_fate for other, old_fate in match_up.felled.items() if other != id}
        stated = "push" if fate == "standing" else match_up.stated
        beaten = None if match_up.beaten == id else match_up.beaten
        match_up = replace(match_up, beaten=beaten, felled=felled, stated=stated)
        play.set("combat.bout", match_up, reason)
    play.set(f"combat.fighters.{id}.fate", fate, reason)
    play.set(f"combat.fighters.{id}.cause", cause, reason)


def inflict_fate(play: GuardiansPlay, id: str, fate: Fate, cause: str, reason: Reason) -> None:
    view = play.view()
    if fate == "beaten" and view.fighters[id].role != "unplayed" and fatal_abilities(view, id):
        fate = "destroyed"
    set_final_fate(play, id, fate, reason, cause)
    play.show(f"becomes_{fate}", card=view.fighters[id].card)
    if fate == "beaten":
        trigger(play, view, "enemy_beaten", player=enemy_of(view.fighters[id].player))


def make_unchallenged(play: GuardiansPlay, id: str, cause: str, reason: Reason) -> None:
    play.set(f"combat.fighters.{id}.unchallenged_by", cause, reason)
    play.show("unchallenged", card=play.combat.fighters[id].card)


def undo_effects(play: GuardiansPlay, cause: str, reason: Reason) -> None:
    """Undo the effects of a cancelled card. Creatures that it hit in hand return to the hand."""
    play.set(f"combat.blasts.{cause}", None, reason)
    for key, effect in sorted(play.state.effects.items()):
        if effect.source == cause:
            play.set(f"effects.{key}", None, reason)
    for seat, change in sorted(play.combat.stone_changes.get(cause, {}).items()):
        play.change_stones(seat, change, reason, undo=True)
    play.set(f"combat.stone_changes.{cause}", None, reason)
    restore_channelings(play, cause, reason)
    _restore_fighters(play, cause, reason)


def _restore_fighters(play: GuardiansPlay, cause: str, reason: Reason) -> None:
    for id in sorted(play.combat.fighters):
        # Undoing one creature's effects may have sent another back to the hand.
        if (fighter := play.combat.fighters.get(id)) is None:
            continue
        if fighter.shot_only == cause and fighter.shot is None:
            play.set(f"combat.fighters.{id}.shot_only", None, reason)
        elif fighter.shot_only == cause:
            set_final_fate(play, id, "set_aside", reason)
            undo_effects(play, id, reason)
        if cause not in (fighter.cause, fighter.unchallenged_by) or id == cause:
            continue
        if fighter.role in ("unplayed", "primary") and not _is_referenced(play, id):
            if fighter.role == "primary":
                undo_effects(play, id, reason)
            play.set(f"combat.fighters.{id}", None, reason)
            if (bribe := play.combat.last_bribe) and bribe.fighter == id:
                play.set("combat.last_bribe", None, reason)
        elif fighter.unchallenged_by == cause:
            play.set(f"combat.fighters.{id}.unchallenged_by", None, reason)
        else:
            play.set(f"combat.fighters.{id}", replace(fighter, fate="standing", cause=None), reason)


def _is_referenced(play: GuardiansPlay, id: str) -> bool:
    match_up = play.combat.bout
    is_in_match_up = match_up is not None and id in (*match_up.fighters, *match_up.felled)
    return is_in_match_up or bool(play.combat.fighters[id].attackers)
