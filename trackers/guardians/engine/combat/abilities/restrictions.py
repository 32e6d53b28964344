"""What the ground and the cards in force do not allow."""

from collections.abc import Iterator

from trackers.core.model.verdict import Breach, breach
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.fighter_queries import LOST
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.stacking import are_rivals
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Ban
from trackers.guardians.parts import abilities as does


def require_allowed(play: GuardiansPlay, ban: Ban) -> None:
    play.ground(play.combat.space)
    if ban in Scene(play.state, play.combat).ground.forbids:
        play.report(breach(Rule.BARRED_HERE, ban=ban, space=play.combat.space))


def require_usable(play: GuardiansPlay, *uses: str) -> None:
    for source, forbid in Scene(play.state, play.combat).each(does.Forbid):
        if forbid.use in uses and (forbid.both or source.player != play.player):
            play.report(breach(Rule.FORBIDDEN, card=source.card, use=forbid.use))


def require_open(play: GuardiansPlay, scene: Scene) -> None:
    for id in scene.shooters:
        if any(push.final for _, push in scene.on(id, does.Push)):
            play.report(breach(Rule.MATCH_UP_CLOSED, card=scene.fighters[id].card))


def shot_faults(scene: Scene, id: str) -> Iterator[Breach]:
    for source, _ in scene.on(id, does.NoRanged):
        yield breach(Rule.FORBIDDEN, card=source.card, use="ranged")
    for source, only in scene.each(does.RangedOnly):
        if source.fighter == id and not scene.applies(source, only, id):
            yield breach(Rule.CANNOT_FIRE, card=source.card)


def target_faults(scene: Scene, id: str) -> Iterator[Breach]:
    if not scene.is_unbeaten(id):
        yield breach(Rule.OUT_OF_THE_FIGHT, card=scene.fighters[id].card)
    opponent = scene.opponent(id)
    has_won = opponent is not None and scene.fighters[opponent].fate in LOST
    if any(has_won or not each.once_it_wins for _, each in scene.on(id, does.NoSecondary)):
        yield breach(Rule.NO_SECONDARY, card=scene.fighters[id].card)


def place_faults(scene: Scene, id: str) -> Iterator[Breach]:
    """Of a creature just shown: one too many of its kind, or held back from its slot."""
    fighter = scene.fighters[id]
    own = (
        f.card for other, f in scene.fighters.items() if other != id and f.player == fighter.player
    )
    if not scene.by_hand and any(are_rivals(scene.state.box, fighter.card, card) for card in own):
        yield breach(Rule.ONE_OF_A_KIND, card=fighter.card)
    for _, must in scene.on(id, does.MustPlay):
        if must.slot == "first":
            is_kept = fighter.role in ("primary", "unplayed") and not scene.earlier_primaries(id)
        else:
            is_kept = fighter.role == "command" or "command" in scene.ground.forbids
        if not is_kept:
            yield breach(Rule.MUST_PLAY, card=fighter.card, slot=must.slot)
