"""Turmoil: a committee of parties whose policies bind everyone, and an event every generation."""

from dataclasses import replace

from trackers.mars.engine.rulebook.expansion import Expansion, Milestone, MilestonesAndAwards
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.turmoil import books, cards, parties, prelude_2_cards, shapes, step
from trackers.mars.expansions.turmoil.breaches import TurmoilRule
from trackers.mars.expansions.turmoil.committee import INFLUENCE
from trackers.mars.expansions.turmoil.delegates import (
    PartyLeaders,
    SeatedDelegates,
    SendDelegates,
)
from trackers.mars.expansions.turmoil.explainer import TurmoilExplainer
from trackers.mars.expansions.turmoil.listing import FACTS
from trackers.mars.expansions.turmoil.measures import Total
from trackers.mars.model.state import MarsState


def _lower_terraformer(state: MarsState, tiles: MilestonesAndAwards) -> MilestonesAndAwards:
    if (terraformer := tiles.milestones.get("terraformer")) is None:
        return tiles
    lowered = replace(terraformer, at_least=FACTS.terraformer_rating)
    return replace(tiles, milestones={**tiles.milestones, "terraformer": lowered})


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
        awards={"politician": Total(PartyLeaders(), INFLUENCE)},
        needs={"lobbyist": "turmoil", "politician": "turmoil"},
    ),
    revise_milestones_and_awards=_lower_terraformer,
    score_parts=["politics"],
    points=books.points,
    sheet_points=books.sheet_points,
    check_ids=books.check_ids,
    reconcile=books.reconcile,
)
