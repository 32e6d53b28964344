"""Breaches of the restrictions that the Terrain and the active abilities impose."""

from collections.abc import Iterator

from trackers.core.model.verdict import Breach, breach
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.combat_view.fighter_queries import LOST
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.stacking import cannot_stack_together
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Ban
from trackers.guardians.parts import abilities
from trackers.guardians.parts.results import ClosesMatchUp
from trackers.guardians.parts.shots import DiscardsHand


def check_space_allows(play: GuardiansPlay, ban: Ban) -> None:
    play.space_card(play.combat.space)
    if ban in play.view().space_card.forbids:
        play.report(breach(Rule.BARRED_HERE, ban=ban, space=play.combat.space))


def check_not_forbidden(play: GuardiansPlay, *uses: str) -> None:
    for source, forbid in play.view().find_all(abilities.Forbid):
        if forbid.use in uses and (forbid.both or source.player != play.player):
            play.report(breach(Rule.FORBIDDEN, card=source.card, use=forbid.use))


def check_match_up_open(play: GuardiansPlay, view: CombatView) -> None:
    for id in view.shooters:
        if any(push.final for _, push in view.abilities_on(id, abilities.Push)):
            play.report(breach(Rule.MATCH_UP_CLOSED, card=view.fighters[id].card))
    for source, _ in view.find_all(ClosesMatchUp):
        play.report(breach(Rule.MATCH_UP_CLOSED, card=source.card))


def ranged_attack_breaches(view: CombatView, id: str) -> Iterator[Breach]:
    for source, _ in view.abilities_on(id, abilities.NoRanged):
        yield breach(Rule.FORBIDDEN, card=source.card, use="ranged")
    for source, ranged_only in view.find_all(abilities.RangedOnly):
        if source.fighter == id and not view.applies(source, ranged_only, id):
            yield breach(Rule.CANNOT_FIRE, card=source.card)


def secondary_target_breaches(view: CombatView, id: str) -> Iterator[Breach]:
    if not view.is_unbeaten(id):
        yield breach(Rule.OUT_OF_THE_FIGHT, card=view.fighters[id].card)
    opponent = view.opponent(id)
    has_won = opponent is not None and view.fighters[opponent].fate in LOST
    bans = view.abilities_on(id, abilities.NoSecondary)
    if any(has_won or not ban.once_it_wins for _, ban in bans):
        yield breach(Rule.NO_SECONDARY, card=view.fighters[id].card)


def shown_creature_breaches(view: CombatView, id: str) -> Iterator[Breach]:
    """Check a creature just shown against its one-of-a-kind and must-play abilities."""
    fighter = view.fighters[id]
    others = (
        other for other_id, other in view.fighters.items() if other_id != id and not other.shot_only
    )
    own_cards = (it.card for it in others if it.player == fighter.player and it.fate != "in_hand")
    if not view.has_manual_abilities and any(
        cannot_stack_together(view.state.box, fighter.card, card) for card in own_cards
    ):
        yield breach(Rule.ONE_OF_A_KIND, card=fighter.card)
    for source, _ in view.abilities_on(id, DiscardsHand) if fighter.role != "unplayed" else ():
        yield breach(Rule.FORBIDDEN, card=source.card, use="own_hand")
    for _, must_play in view.abilities_on(id, abilities.MustPlay):
        if must_play.slot == "first":
            is_obeyed = fighter.role in ("primary", "unplayed") and not view.earlier_primaries(id)
        else:
            is_obeyed = fighter.role == "command" or "command" in view.space_card.forbids
        if not is_obeyed:
            yield breach(Rule.MUST_PLAY, card=fighter.card, slot=must_play.slot)
