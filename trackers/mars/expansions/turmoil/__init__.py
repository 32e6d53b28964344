"""Turmoil: parties whose policies apply to all players, and a global event each generation."""

from dataclasses import replace

from trackers.mars.engine.rulebook.expansion import Expansion, Milestone, MilestonesAndAwards
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.turmoil import (
    after_edits,
    cards,
    parties,
    prelude_2_cards,
    scoring,
    setup,
    shapes,
    solar_phase,
)
from trackers.mars.expansions.turmoil.catalogue import FACTS
from trackers.mars.expansions.turmoil.committee import INFLUENCE
from trackers.mars.expansions.turmoil.delegate_parts import (
    PartyLeaders,
    SeatedDelegates,
    SendDelegates,
)
from trackers.mars.expansions.turmoil.explainer import TurmoilExplainer
from trackers.mars.expansions.turmoil.measures import Total
from trackers.mars.expansions.turmoil.shapes import TurmoilRule
from trackers.mars.model.breaches import Rule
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
    rests_on={
        "": (TurmoilRule.EVENT_LEFT_OUT,),
        "turmoil.ruling_party": (TurmoilRule.NEEDS_PARTY, Rule.FIRST_ACTION_OWED),
        "turmoil.parties.{party}.delegates": (TurmoilRule.NEEDS_PARTY,),
        "turmoil.parties.{party}.*": (TurmoilRule.NO_SUCH_DELEGATE,),
        "turmoil.parties.*": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.NO_NEUTRAL_DELEGATE),
        "turmoil.chairman": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.CHAIRMAN_NOT_NEUTRAL),
        "turmoil.lobby.{me}": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.LOBBY_EMPTY,
                               "send_delegate:underpaid", "send_delegate:overpaid"),
        "turmoil.events.*": (TurmoilRule.EVENT_SEEN, TurmoilRule.EVENT_ON_THE_BOARD),
        "tiles": (TurmoilRule.NO_OCEAN_THERE,),
    },
    catalogue_facts=FACTS,
    explainer=TurmoilExplainer,
    hand_reasons=["global_event", "policy"],
    set_up=setup.set_up,
    from_sheet=scoring.from_sheet,
    sheet_flags={"turmoil": True},
    in_play=lambda state: shapes.turmoil_in(state) is not None,
    cards=[*cards.PROJECTS, *cards.CORPORATIONS, *prelude_2_cards.CARDS],
    moves={
        shapes.SendDelegate: as_action(parties.send_delegate),
        shapes.PartyAction: as_action(parties.party_action),
        shapes.ResolveEvent: ends_phase(solar_phase.GLOBAL_EVENT.phase, solar_phase.resolve_event),
        shapes.RevealEvent: ends_phase(solar_phase.NEW_GOVERNMENT.phase, solar_phase.reveal_event),
    },
    offers=parties.offers,
    extra_steps=[solar_phase.GLOBAL_EVENT, solar_phase.NEW_GOVERNMENT],
    table_perks=parties.policy_perks,
    charges_fees=parties.are_reds_ruling,
    forecasts=solar_phase.forecasts,
    space_bonuses={"delegate": [SendDelegates(1)]},
    optional_milestones_and_awards=MilestonesAndAwards(
        milestones={"lobbyist": Milestone(SeatedDelegates(), shapes.PLAYER_DELEGATES)},
        awards={"politician": Total(PartyLeaders(), INFLUENCE)},
        needs={"lobbyist": "turmoil", "politician": "turmoil"},
    ),
    revise_milestones_and_awards=_lower_terraformer,
    score_parts=["politics"],
    points=scoring.points,
    sheet_points=scoring.sheet_points,
    clear_opening=after_edits.clear_opening,
    check_ids=after_edits.check_ids,
    check_totals=after_edits.check_totals,
    reconcile=after_edits.reconcile,
)  # fmt: skip
