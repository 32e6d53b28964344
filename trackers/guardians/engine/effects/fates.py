"""Effects that change the fates of creatures."""

from dataclasses import replace

from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.area_attacks import trigger_area_attack
from trackers.guardians.engine.combat.abilities.fighter_status import inflict_fate
from trackers.guardians.model.state import Fate
from trackers.guardians.parts import fates
from trackers.guardians.parts.amounts import Times


@apply_effect.register
def inflict(effect: fates.Inflict, run: Activation) -> None:
    if run.fighter:
        _inflict(run, run.fighter, effect.becomes)


@apply_effect.register
def inflict_on(effect: fates.InflictOn, run: Activation) -> None:
    for id in run.play.view().all_matching(effect.whom, run.source):
        _inflict(run, id, effect.becomes)


@apply_effect.register
def strikes(effect: fates.Strikes, run: Activation) -> None:
    for area in effect.areas:
        amount = run.amount(area.amount) if isinstance(area.amount, Times) else area.amount
        trigger_area_attack(run.play, run.play.view(), run.source, replace(area, amount=amount))


def _inflict(run: Activation, id: str, fate: Fate) -> None:
    """Cancelling the card later undoes only what it did as it was shown."""
    if fate == "destroyed" and run.play.view().is_immune(id, "destruction"):
        run.play.show("immune", card=run.play.combat.fighters[id].card)
        return
    is_reversible = run.is_reversible or run.source.key in run.play.combat.just_shown
    inflict_fate(run.play, id, fate, run.source.key if is_reversible else id, run.reason)
