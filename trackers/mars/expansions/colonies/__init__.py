"""Colonies: tiles to build on and trade with, and their cards."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.shapes import Malformed
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.core.rules.seats import require_seat
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import AutomaticStep, Expansion, Project, Timing
from trackers.mars.engine.turn.actions import as_action
from trackers.mars.expansions.colonies import cards, track_markers
from trackers.mars.expansions.colonies.build_colony import BuildColony
from trackers.mars.expansions.colonies.catalogue import FACTS
from trackers.mars.expansions.colonies.explainer import ColoniesExplainer
from trackers.mars.expansions.colonies.parts import OnAnyCard
from trackers.mars.expansions.colonies.shapes import (
    BuildChoice,
    ColoniesOptions,
    ColoniesPlayer,
    ColoniesSheet,
    ColoniesState,
    ColonyRule,
    HeatChoice,
    NewTileChoice,
    TrackChoice,
    Trade,
    TradeChoice,
    colonies_of,
)
from trackers.mars.expansions.colonies.tiles import TILES_FOR_PLAYERS
from trackers.mars.expansions.colonies.trading import trade
from trackers.mars.model.breaches import Rule
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState

SOLO_PRODUCTION = -2
ACTIVATION = [(track_markers.ACTIVATION, OnAnyCard(track_markers.Activate()))]


def _set_up(state: MarsState, options: MarsOptions) -> MarsState:
    selected = options.as_type(ColoniesOptions)
    if not selected.colonies:
        if selected.colony_tiles:
            raise Malformed("options.colony_tiles", "only_with_colonies")
        return state
    tiles = {id: track_markers.new_colony(id) for id in sorted(selected.colony_tiles)}
    if len(tiles) < len(selected.colony_tiles):
        raise Malformed("options.colony_tiles", "repeated")
    needs_tiles = tiles or options.tracking == "full"
    if needs_tiles and len(tiles) != (count := TILES_FOR_PLAYERS[len(state.players)]):
        raise Malformed("options.colony_tiles", "colony_tile_count", count=count)
    players = {}
    for seat, player in state.players.items():
        money = player.production.megacredits + (SOLO_PRODUCTION if state.solo else 0)
        production = replace(player.production, megacredits=money)
        players[seat] = replace(player.as_type(ColoniesPlayer), fleets=1, production=production)
    return replace(state.as_type(ColoniesState), colonies=tiles, players=players)


def _from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    colonies = sheet.as_type(ColoniesSheet).colonies
    if colonies is None and any("space_port_colony" in p.cards for p in state.players.values()):
        raise Malformed("colonies", "required")
    return replace(state.as_type(ColoniesState), colonies=colonies)


def _offers(view: View) -> Iterator[Trade]:
    return (Trade(player=view.player, colony=id) for id in colonies_of(view.state))


def _check_ids(view: View) -> None:
    state = view.state
    for id, colony in colonies_of(state).items():
        for owner in colony.owners:
            require_seat(state, owner, f"colonies.{id}.owners")
        if colony.fleet:
            require_seat(state, colony.fleet, f"colonies.{id}.fleet")


def _reconcile(play: MarsPlay, before: MarsState) -> None:
    track_markers.activate(play)
    track_markers.raise_markers(play, 0, ADJUSTMENT)


EXPANSION = Expansion(
    "colonies",
    shapes=[ColoniesOptions, ColoniesState, ColoniesPlayer, ColoniesSheet],
    choices=[BuildChoice, NewTileChoice, TradeChoice, TrackChoice, HeatChoice],
    breach_codes=list(ColonyRule),
    rests_on={
        "": (ColonyRule.COLONY_IN_PLAY, ColonyRule.COLONY_FULL,
             ColonyRule.SECOND_COLONY, ColonyRule.ALREADY_TRADED, ColonyRule.WRONG_TRADE_FEE),
        "colonies": (ColonyRule.COLONY_NOT_IN_PLAY,),
        "colonies.*": (ColonyRule.TOO_MANY_COLONIES, Rule.FIRST_ACTION_OWED,
                       ColonyRule.MARKER_CANNOT_MOVE, ColonyRule.NO_MARKERS_TO_MOVE),
    },
    catalogue_facts=FACTS,
    explainer=ColoniesExplainer,
    hand_reasons=["colony_built", "trade_income", "colony_bonus"],
    set_up=_set_up,
    from_sheet=_from_sheet,
    sheet_flags={"colonies": {}},
    in_play=lambda state: state.as_type(ColoniesState).colonies is not None,
    cards=[*cards.PROJECTS, *cards.CORPORATIONS],
    moves={Trade: as_action(trade)},
    offers=_offers,
    projects={"build_colony": Project(17, [BuildColony()])},
    extra_steps=[AutomaticStep(Timing.SOLAR_PHASE, track_markers.colony_production)],
    table_perks=lambda play: ACTIVATION,
    space_bonuses={"colony": [BuildColony()]},
    check_ids=_check_ids,
    reconcile=_reconcile,
)  # fmt: skip
