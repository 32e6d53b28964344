"""Claiming milestones and funding awards, and the players' standings in them."""

from collections.abc import Iterator

from trackers.core.model.score import Standing, leaders
from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.cards.perks import Purchase
from trackers.mars.engine.payment.bills import Bill, make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import Milestone
from trackers.mars.engine.rulebook.milestone_selection import uncounted_awards
from trackers.mars.engine.rulebook.rulebook import Rulebook
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import id_from_name
from trackers.mars.model.milestones_awards import (
    AWARD_COSTS,
    MAX_MILESTONES,
    MILESTONE_COST,
    funding_faults,
)
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, UnlistedAward


def claim_milestone(play: MarsPlay, move: moves.ClaimMilestone) -> None:
    _claim(play, move, move.milestone)


def claim_unlisted_milestone(play: MarsPlay, move: moves.ClaimUnlistedMilestone) -> None:
    id = id_from_name(move.name, UNLISTED_PREFIX)
    if id not in play.state.unlisted_milestones:
        play.set(f"unlisted_milestones.{id}", move.name.strip(), Reason("milestone"))
    _claim(play, move, id)


def _claim(play: MarsPlay, move: moves.PaidMove, id: str) -> None:
    state = play.state
    if claimant := state.milestones.get(id):
        play.refuse(Rule.MILESTONE_CLAIMED, milestone=id, player=claimant)
    if state.solo:
        play.report(breach(Rule.NOT_IN_SOLO))
    if len(state.milestones) >= MAX_MILESTONES:
        play.report(breach(Rule.MILESTONES_FULL, most=MAX_MILESTONES))
    milestone = play.rulebook.milestones_and_awards(state).milestones[id]
    if (has := _progress(play, move, milestone)) < milestone.at_least:
        facts = {"milestone": id, "needs": milestone.at_least, "has": has}
        play.report(breach(Rule.MILESTONE_NOT_REACHED, None, **facts))
    _price(play, milestone).pay_for_move(move)
    play.set(f"milestones.{id}", play.player, Reason("milestone"))
    if play.ended_turn_of:
        _warn_of_lost_milestone(play, state, play.ended_turn_of)


def _price(play: MarsPlay, milestone: Milestone) -> Bill:
    return make_bill(play, MILESTONE_COST + milestone.extra_cost, Purchase("milestone"))


def _progress(play: MarsPlay, move: moves.PaidMove, milestone: Milestone) -> int:
    if milestone.after_paying:
        play = play.simulate(lambda trial: _price(trial, milestone).pay(move.payment))
    return milestone.measure.of(View(play.state, play.rulebook, play.player, acting=True))


def _warn_of_lost_milestone(play: MarsPlay, before: MarsState, rival: str) -> None:
    """Warn if this claim ended `rival`'s turn early and took a milestone that they could claim.

    Any other second action can wait for their next turn.
    """

    def can_claim(state: MarsState, milestone: str) -> bool:
        claim = moves.ClaimMilestone(player=rival, milestone=milestone)
        trial = MarsPlay(state, claim, play.rulebook)
        return not trial.verdict(lambda: claim_milestone(trial, claim)).breaches

    for milestone in play.rulebook.milestones_and_awards(before).milestones:
        if milestone in before.unlisted_milestones:
            continue
        if can_claim(before, milestone) and not can_claim(play.state, milestone):
            play.caution("milestone_lost", player=rival, milestone=milestone)


def fund_award(play: MarsPlay, move: moves.FundAward) -> None:
    _fund(play, move, move.award)


def fund_unlisted_award(play: MarsPlay, move: moves.FundUnlistedAward) -> None:
    id = id_from_name(move.name, UNLISTED_PREFIX)
    if id not in play.state.unlisted_awards:
        play.set(f"unlisted_awards.{id}", UnlistedAward(name=move.name.strip()), Reason("award"))
    _fund(play, move, id)


def _fund(play: MarsPlay, move: moves.PaidMove, id: str) -> None:
    play.report(*funding_faults(play.state, id))
    funded, costs = play.state.awards, AWARD_COSTS
    make_bill(play, costs[min(len(funded), len(costs) - 1)], Purchase("award")).pay_for_move(move)
    play.set(f"awards.{id}", play.player, Reason("award"))


def standings(state: MarsState, rulebook: Rulebook) -> Iterator[Standing]:
    if state.solo:
        return
    in_play = rulebook.milestones_and_awards(state)
    for id, milestone in in_play.milestones.items():
        claims = [moves.ClaimMilestone(player=seat, milestone=id) for seat in state.players]
        figures = {
            claim.player: _progress(MarsPlay(state, claim, rulebook), claim, milestone)
            for claim in (claims if milestone.at_least else ())
        }
        reached = tuple(seat for seat, has in figures.items() if has >= milestone.at_least)
        yield Standing("milestones", id, figures, reached, milestone.at_least or None)
    for id, measure in in_play.awards.items():
        counted = () if id in uncounted_awards(state) else state.players
        figures = {seat: measure.of(View(state, rulebook, seat)) for seat in counted}
        yield Standing("awards", id, figures, leaders({s: (n,) for s, n in figures.items()}))
