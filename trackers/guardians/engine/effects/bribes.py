"""Bribing with an ability, and keeping a creature that was just bribed."""

from dataclasses import replace

from trackers.core.model.verdict import breach
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.fighter_status import (
    inflict_fate,
    make_unchallenged,
    set_final_fate,
)
from trackers.guardians.engine.combat.bribes import send_to_pen
from trackers.guardians.engine.combat.command_cards import toggle_command
from trackers.guardians.engine.combat.creature_moves import (
    add_creature,
    apply_when_paired,
)
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import LastBribe
from trackers.guardians.parts import bribes


@apply_effect.register
def bribe_creature(effect: bribes.BribeCreature, run: Activation) -> None:
    send_to_pen(run.play, str(run.fighter))


@apply_effect.register
def void_bribe(effect: bribes.VoidBribe, run: Activation) -> None:
    play, bribe = run.play, _require_bribe(run)
    if bribe.vice != effect.vice:
        play.report(breach(Rule.CONDITION_UNMET, card=run.card))
    _restore(run, bribe)
    trigger(play, play.view(), "own_bribed", player=run.player, undo=True)
    _restart_abilities(run, bribe.fighter)


@apply_effect.register
def keep_bribed(effect: bribes.KeepBribed, run: Activation) -> None:
    play, bribe = run.play, _require_bribe(run)
    if effect.instead == "substitute":
        _restore(run, bribe)
        substitute = add_creature(play, run.player, run.card, "unplayed")
        inflict_fate(play, substitute, "bribed", run.source.key, run.reason)
        _restart_abilities(run, bribe.fighter)
        return
    _restore(run, replace(bribe, fate="standing", cause=None) if bribe.fate == "in_hand" else bribe)
    view = play.view()
    has_opponent = view.fighters[bribe.fighter].role == "primary"
    for id in filter(None, (bribe.fighter, view.opponent(bribe.fighter) if has_opponent else None)):
        make_unchallenged(play, id, run.source.key, run.reason)


def _require_bribe(run: Activation) -> LastBribe:
    view = run.play.view()
    bribe = view.combat.last_bribe
    if not (bribe and view.just_bribed and view.fighters[bribe.fighter].player == run.player):
        run.play.refuse(Rule.NO_TARGET, card=run.card)
    return bribe


def _restore(run: Activation, bribe: LastBribe) -> None:
    set_final_fate(run.play, bribe.fighter, bribe.fate, run.reason, bribe.cause)
    run.play.set("combat.last_bribe", None, run.reason)
    run.play.show("not_bribed", card=run.play.combat.fighters[bribe.fighter].card)


def _restart_abilities(run: Activation, id: str) -> None:
    """The bribe took back what the creature did as it was shown."""
    if run.play.view().creature_in_command(run.player) == id:
        toggle_command(run.play, run.player, False, run.reason)
    else:
        apply_when_paired(run.play, id)
