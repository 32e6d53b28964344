"""Setting and undoing a creature's `fate` (beaten, destroyed...) outside the match-up's totals."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.fighter_queries import reprieves
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Fate
from trackers.guardians.parts import abilities as does


def worsened(scene: Scene, id: str, lead: int = 0) -> list[tuple[str, does.Fatal]]:
    """The cards by which a creature is destroyed where it would be beaten."""
    if scene.is_immune(id, "destruction"):
        return []
    return [(source.card, fatal) for source, fatal in scene.on(id, does.Fatal, lead)]


def seal_fate(
    play: GuardiansPlay, id: str, fate: Fate, why: Reason, cause: str | None = None
) -> None:
    """No recount takes it back. Only cancelling its `cause`, a source's key, does."""
    if (bout := play.combat.bout) and id in reprieves(play.combat):
        felled = {other: was for other, was in bout.felled.items() if other != id}
        stated = "push" if fate == "standing" else bout.stated
        beaten = None if bout.beaten == id else bout.beaten
        play.set("combat.bout", replace(bout, beaten=beaten, felled=felled, stated=stated), why)
    play.set(f"combat.fighters.{id}.fate", fate, why)
    play.set(f"combat.fighters.{id}.cause", cause, why)


def impose(play: GuardiansPlay, id: str, fate: Fate, cause: str, why: Reason) -> None:
    scene = Scene(play.state, play.combat)
    if fate == "beaten" and scene.fighters[id].role != "unplayed" and worsened(scene, id):
        fate = "destroyed"
    seal_fate(play, id, fate, why, cause)
    play.show(f"becomes_{fate}", card=scene.fighters[id].card)
    if fate == "beaten":
        pay_out(play, scene, "enemy_beaten", player=enemy_of(scene.fighters[id].player))


def lift(play: GuardiansPlay, cause: str, why: Reason) -> None:
    """Takes back what a cancelled card did. What it hit in hand is in hand again."""
    play.set(f"combat.blasts.{cause}", None, why)
    for id, fighter in sorted(play.combat.fighters.items()):
        if fighter.cause != cause or id == cause:
            continue
        if fighter.role == "unplayed" and not _is_referred_to(play, id):
            play.set(f"combat.fighters.{id}", None, why)
        else:
            play.set(f"combat.fighters.{id}", replace(fighter, fate="standing", cause=None), why)


def _is_referred_to(play: GuardiansPlay, id: str) -> bool:
    bout = play.combat.bout
    return bool(
        play.combat.fighters[id].attackers or (bout and id in (*bout.fighters, *bout.felled))
    )
