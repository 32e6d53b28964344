"""Effects for the cards that overrule a match-up's totals."""

from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.creature_moves import close_and_clear_match_up
from trackers.guardians.engine.combat.match_up.lifecycle import ask_bonus_dice, ask_variants
from trackers.guardians.engine.combat.match_up.totals import contributions_of
from trackers.guardians.parts import results

# The largest number that a lasting effect can store.
MAX_GAP = 99


@apply_effect.register
def totals_gap(effect: results.TotalsGap, run: Activation) -> None:
    ask_variants(run.play)
    ask_bonus_dice(run.play)
    view = run.play.view()
    contributions = contributions_of(view, run.play.match_up)
    # After a swap, the match-up may already have shots and channeling. Those still decide.
    enemy, own = (
        sum(
            contributions[id].total - contributions[id].terms["channeling"]
            for id in view.combatants_of(seat)
        )
        for seat in (run.seat("enemy"), run.player)
    )
    run.number = max(-MAX_GAP, min(enemy - own, MAX_GAP))


@apply_effect.register
def add_one_if(effect: results.AddOneIf, run: Activation) -> None:
    run.number += run.play.view().matches(effect.among, run.source, run.fighter)


@apply_effect.register
def settle_match_up(effect: results.SettleMatchUp, run: Activation) -> None:
    close_and_clear_match_up(run.play)
