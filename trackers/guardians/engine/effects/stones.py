"""Effects that move stones, and their conditions."""

from trackers.core.model.verdict import breach
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.model.breaches import Rule
from trackers.guardians.parts import stones


@apply_effect.register
def take_stone(effect: stones.TakeStone, run: Activation) -> None:
    if run.play.stones_of(run.seat("enemy")):
        run.change_stones(run.seat("enemy"), -1)
        run.change_stones(run.player, 1)


@apply_effect.register
def refund_half(effect: stones.RefundHalf, run: Activation) -> None:
    run.change_stones(run.player, (run.play.state.players[run.player].stones_paid + 1) // 2)


@apply_effect.register
def needs_survivors(effect: stones.NeedsSurvivors, run: Activation) -> None:
    last_combat, unmet = run.play.state.last_combat, [breach(Rule.CONDITION_UNMET, card=run.card)]
    if last_combat is None:
        return
    if last_combat.survivors is None:
        question = run.question("enough_survivors", least=effect.least, trait=effect.trait)
        run.play.ask(question, (True, False), breaches_of=lambda enough: [] if enough else unmet)
    else:
        count = sum(effect.trait in run.play.card(id).classes for id in last_combat.survivors)
        run.play.report(*unmet * (count < effect.least))


@apply_effect.register
def set_stones(effect: stones.SetStones, run: Activation) -> None:
    run.change_stones(run.player, effect.stones - run.play.stones_of(run.player))
