"""Turmoil: a committee of parties whose policies bind everyone, and an event every generation."""

from dataclasses import replace

from trackers.mars.engine.rulebook.expansion import Expansion, Milestone, MilestonesAndAwards
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.turmoil import books, cards, parties, prelude_2_cards, shapes, step
from trackers.mars.expansions.turmoil.breaches import TurmoilRule
from trackers.mars.expansions.turmoil.delegates import (
    LeadersAndInfluence,
    SeatedDelegates,
    SendDelegates,
)
from trackers.mars.expansions.turmoil.explainer import TurmoilExplainer
from trackers.mars.expansions.turmoil.listing import FACTS
from trackers.mars.model.state import MarsState


def _ease_terraformer(
    state: MarsState, milestones_and_awards: MilestonesAndAwards
) -> MilestonesAndAwards:
    if (terraformer := milestones_and_awards.milestones.get("terraformer")) is None:
        return milestones_and_awards
    eased = replace(terraformer, at_least=FACTS.terraformer_rating)
    return replace(
        milestones_and_awards, milestones={**milestones_and_awards.milestones, "terraformer": eased}
    )


EXPANSION = Expansion(
    "turmoil",
    shapes=[
        shapes.TurmoilOptions,
        shapes.TurmoilState,
        shapes.TurmoilSheet,
        shapes.TurmoilSheetPlayer,
    ],
    choices=[shapes.DelegatesChoice, shapes.BanChoice, shapes.RecruitChoice, shapes.OceanChoice],
    breach_codes=list(TurmoilRule),
    catalogue_facts=FACTS,
    explainer=TurmoilExplainer,
    hand_reasons=["global_event", "policy"],
    set_up=books.set_up,
    from_sheet=books.from_sheet,
    sheet_flags={"turmoil": True},
    in_play=lambda state: shapes.turmoil_in(state) is not None,
    cards=[*cards.PROJECTS, *cards.CORPORATIONS, *prelude_2_cards.CARDS],
    moves={
        shapes.SendDelegate: as_action(parties.send_delegate),
        shapes.PartyAction: as_action(parties.party_action),
        shapes.ResolveEvent: ends_phase(step.GLOBAL_EVENT.phase, step.resolve_event),
        shapes.RevealEvent: ends_phase(step.NEW_GOVERNMENT.phase, step.reveal_event),
    },
    offers=parties.offers,
    extra_steps=[step.GLOBAL_EVENT, step.NEW_GOVERNMENT],
    table_perks=parties.policy_in_force,
    charges_fees=parties.reds_rule,
    forecasts=step.forecasts,
    space_bonuses={"delegate": [SendDelegates(1)]},
    optional_milestones_and_awards=MilestonesAndAwards(
        milestones={"lobbyist": Milestone(SeatedDelegates(), shapes.PLAYER_DELEGATES)},
        awards={"politician": LeadersAndInfluence()},
        needs={"lobbyist": "turmoil", "politician": "turmoil"},
    ),
    revise_milestones_and_awards=_ease_terraformer,
    score_parts=["politics"],
    points=books.points,
    sheet_points=books.sheet_points,
    check_ids=books.check_ids,
    reconcile=books.reconcile,
)
