"""Effects that cancel a channeling or what another card did."""

from trackers.core.model.verdict import breach
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.cancelled_channeling import cancel_channeling
from trackers.guardians.engine.combat.abilities.fighter_status import undo_effects
from trackers.guardians.engine.play import YES_OR_NO
from trackers.guardians.model.breaches import Rule
from trackers.guardians.parts import cancelling


@apply_effect.register
def cancel_latest_channeling(effect: cancelling.CancelChanneling, run: Activation) -> None:
    channelings = [
        channeling
        for channeling in run.play.view().channelings_of(run.seat("enemy"))
        if effect.channeler in ("any", "creature" if channeling.space else "guardian")
    ]
    if not channelings:
        run.play.refuse(Rule.NO_TARGET, card=run.card)
    latest = channelings[-1]
    cancel_channeling(run.play, latest, run.source.key, run.reason, destroys=effect.destroys)
    run.fighter, run.number = latest.fighter, latest.amount
    run.play.show("channeling_cancelled", card=run.card, channeler=latest.card)
    if effect.destroys:
        run.play.show("becomes_destroyed", card=latest.card)


@apply_effect.register
def undo_picked(effect: cancelling.UndoPicked, run: Activation) -> None:
    if run.play.state.combat and (key := run.named or run.fighter):
        undo_effects(run.play, key, run.reason)


@apply_effect.register
def confirm(effect: cancelling.Confirm, run: Activation) -> None:
    unmet = [breach(Rule.CONDITION_UNMET, card=run.card)]
    question = run.question(effect.fact)
    run.play.ask(question, YES_OR_NO, breaches_of=lambda is_true: [] if is_true else unmet)
