"""The actions of a turn, other than playing a card."""

from trackers.core.state import Reason
from trackers.core.verdict import Fix, breach
from trackers.mars.engine import honours, turns
from trackers.mars.engine.box import Handler
from trackers.mars.engine.card import Cause, Effect, ProjectPaid
from trackers.mars.engine.payment import bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.moves import (
    CardAction,
    ClaimMilestone,
    ConvertHeat,
    ConvertPlants,
    FinalGreenery,
    FirstAction,
    FundAward,
    MarsMove,
    SellPatents,
    StandardProject,
)
from trackers.mars.model.state import MarsState
from trackers.mars.model.surface import BOARDS
from trackers.mars.parts.effects.terraforming import Place, Raise
from trackers.mars.parts.perks import ProjectDiscount

HEAT_PER_STEP = 8


def as_action(handler: Handler) -> Handler:
    """Make a move one of a turn's two actions. Out of turn, it leaves the turn where it was."""

    def act(play: MarsPlay, move: MarsMove) -> None:
        in_turn = turns.take_turn(play)
        if play.me.first_action_owed and not isinstance(move, FirstAction):
            _insist_on_first_action(play)
        handler(play, move)
        play.finish_steps()
        if in_turn:
            turns.count_action(play)

    return act


def _first_action(play: MarsPlay) -> tuple[list[Effect], Cause]:
    corporation = play.me.corporation
    effects = play.deck.printed[corporation].first_action if corporation else ()
    return list(effects), Cause(play.player, Reason("first_action", corporation))


def _insist_on_first_action(play: MarsPlay) -> None:
    effects, cause = _first_action(play)
    if not effects or play.trial(effects, cause).breaches:
        # One that is impossible is skipped.
        play.set_own("first_action_owed", False, cause.why)
    else:
        fix = Fix(play.own("first_action_owed"), False)
        play.report(breach(Rule.FIRST_ACTION_OWED, fix, card=cause.card))


def first_action(play: MarsPlay, move: FirstAction) -> None:
    if not play.me.first_action_owed:
        play.refuse(Rule.NO_FIRST_ACTION, player=play.player)
    effects, cause = _first_action(play)
    play.set_own("first_action_owed", False, cause.why)
    play.carry_out(effects, cause)


def card_action(play: MarsPlay, move: CardAction) -> None:
    card = play.deck.owned(play.me, move.card)
    if card is None:
        play.refuse(Rule.CARD_NOT_PLAYED, card=move.card, player=play.player)
    if card.action is None:
        play.refuse(Rule.CARD_HAS_NO_ACTION, card=card.id)
    cause = Cause(play.player, Reason("action", card.id))
    used = play.me.used_actions
    if card.id in used:
        fix = Fix(play.own("used_actions"), [c for c in used if c != card.id])
        play.report(breach(Rule.ACTION_USED, fix, card=card.id))
    else:
        play.set_own("used_actions", (*used, card.id), cause.why)
    metals = [card.action.metal] if card.action.metal else []
    bill(play, card.action.cost, metals=metals).settle_for(move, card.id)
    play.carry_out(card.action.effects, cause)


def standard_project(play: MarsPlay, move: StandardProject) -> None:
    project = play.rulebook.projects[move.project]
    if not project.in_play(play.state):
        play.report(breach(Rule.PROJECT_NOT_IN_THIS_GAME, project=move.project))
    discount = sum(p.amount for p in play.perks(ProjectDiscount) if p.project == move.project)
    bill(play, project.cost, discount).settle_for(move)
    play.announce(ProjectPaid(project.cost))
    play.carry_out(project.effects, Cause(play.player, Reason("standard_project")))


def sell_patents(play: MarsPlay, move: SellPatents) -> None:
    play.draw(play.player, -move.count, Reason("sell_patents"))
    play.gain(play.player, "megacredits", move.count, Reason("sell_patents"))


def convert_plants(play: MarsPlay, move: ConvertPlants | FinalGreenery) -> None:
    cause = Cause(play.player, Reason("conversion"))
    play.gain(play.player, "plants", -turns.greenery_cost(play, play.player), cause.why)
    Place("greenery").apply(play, cause)


def convert_heat(play: MarsPlay, move: ConvertHeat) -> None:
    cause = Cause(play.player, Reason("conversion"))
    play.gain(play.player, "heat", -HEAT_PER_STEP, cause.why)
    Raise("temperature", 1).apply(play, cause)


def final_greenery(play: MarsPlay, move: FinalGreenery) -> None:
    turns.take_turn(play, "final_greenery")
    convert_plants(play, move)


def claim_milestone(play: MarsPlay, move: ClaimMilestone) -> None:
    state = play.state
    if claimant := state.milestones.get(move.milestone):
        play.refuse(Rule.MILESTONE_CLAIMED, milestone=move.milestone, player=claimant)
    if state.solo:
        play.report(breach(Rule.NOT_IN_SOLO))
    if len(state.milestones) >= honours.MOST_MILESTONES:
        play.report(breach(Rule.MILESTONES_FULL, most=honours.MOST_MILESTONES))
    milestone = BOARDS[state.board].milestones[move.milestone]
    if (has := milestone.measure.of(play.view())) < milestone.at_least:
        facts = {"milestone": move.milestone, "needs": milestone.at_least, "has": has}
        play.report(breach(Rule.MILESTONE_NOT_REACHED, None, **facts))
    bill(play, honours.MILESTONE_COST).settle_for(move)
    play.set(f"milestones.{move.milestone}", play.player, Reason("milestone"))
    if play.cut_short:
        _mind_lost_milestone(play, state, play.cut_short)


def _mind_lost_milestone(play: MarsPlay, before: MarsState, rival: str) -> None:
    """Whatever else a second action could do waits for the next turn. A milestone may be gone."""

    def is_open(state: MarsState, milestone: str) -> bool:
        claim = ClaimMilestone(player=rival, milestone=milestone)
        trial = MarsPlay(state, claim, play.rulebook)
        return not trial.verdict(lambda: claim_milestone(trial, claim)).breaches

    for milestone in BOARDS[before.board].milestones:
        if is_open(before, milestone) and not is_open(play.state, milestone):
            play.caution("milestone_lost", player=rival, milestone=milestone)


def fund_award(play: MarsPlay, move: FundAward) -> None:
    play.report(*honours.funding_faults(play.state, move.award))
    funded, costs = play.state.awards, honours.AWARD_COSTS
    bill(play, costs[min(len(funded), len(costs) - 1)]).settle_for(move)
    play.set(f"awards.{move.award}", play.player, Reason("award"))
