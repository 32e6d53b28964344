"""The promo cards: projects, preludes and corporations, with the few pieces that they bring."""

from dataclasses import replace

from trackers.core.game import require_seat
from trackers.core.model.shapes import Malformed
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.id_checks import require_corporation, require_project, require_space
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.promos import (
    active,
    automated,
    corporations,
    events,
    preludes,
    production,
)
from trackers.mars.expansions.promos.attacks import MEMORY
from trackers.mars.expansions.promos.breaches import PromoRule
from trackers.mars.expansions.promos.markers import nomads_bar
from trackers.mars.expansions.promos.shapes import (
    ConvertEnergy,
    CopiedPreludeChoice,
    CorporationChoice,
    PickedCardChoice,
    ProjectChoice,
    PromosOptions,
    PromosPlayer,
    PromosSheet,
    PromosState,
)
from trackers.mars.model.board import Space
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import CITY

CARDS = [*active.CARDS, *automated.CARDS, *events.CARDS, *preludes.CARDS, *corporations.CARDS]


def _set_up(state: MarsState, options: MarsOptions) -> MarsState:
    return replace(state.as_type(PromosState), promos=options.as_type(PromosOptions).promos)


def _from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    """A sheet that lists a promo card has the box, whether or not it says so."""
    own = sheet.as_type(PromosSheet)
    listed = {card: at for at, each in enumerate(sheet.players) for card in each.cards or ()}
    for card, needs, given in (
        ("vermin", "needs_tiles", own.tiles),
        ("st_joseph_of_cupertino_mission", "needs_cathedrals", own.cathedrals),
    ):
        if card in listed and given is None:
            raise Malformed(f"players.{listed[card]}.cards.{card}", needs, card=card)
    in_play = own.promos or any(card.id in listed for card in CARDS)
    return replace(state.as_type(PromosState), promos=in_play, cathedrals=own.cathedrals or {})


def _check_choice(view: View, choice: MarsChoice, field: str) -> None:
    if isinstance(choice, CorporationChoice):
        require_corporation(view.rulebook.deck, choice.corporation, f"{field}.corporation")


def _check_ids(state: MarsState) -> None:
    for seat, player in state.players.items():
        for attacker in player.as_type(PromosPlayer).attacked_by:
            require_seat(state, attacker, f"players.{seat}.attacked_by")


def _reconcile(play: MarsPlay, before: MarsState) -> None:
    state = play.state.as_type(PromosState)
    if state.nomads:
        require_space(play.rulebook, state.nomads, "nomads")
    for space, stands in state.cathedrals.items():
        require_space(play.rulebook, space, f"cathedrals.{space}")
        is_city = space in state.tiles and state.tiles[space].kind in CITY
        if stands and not is_city and space not in before.as_type(PromosState).cathedrals:
            raise Malformed(f"cathedrals.{space}", "cathedral_needs_city", space=space)
        if not (stands and is_city):
            play.set(f"cathedrals.{space}", None, ADJUSTMENT)
    for seat, player in state.players.items():
        for card, resources in player.as_type(PromosPlayer).robots.items():
            require_project(play.deck, card, f"players.{seat}.robots.{card}")
            if card in player.cards or not resources:
                play.set(f"players.{seat}.robots.{card}", None, ADJUSTMENT)


EXPANSION = Expansion(
    "promos",
    shapes=[PromosOptions, PromosState, PromosPlayer, PromosSheet],
    choices=[PickedCardChoice, ProjectChoice, CorporationChoice, CopiedPreludeChoice],
    breach_codes=list(PromoRule),
    set_up=_set_up,
    from_sheet=_from_sheet,
    in_play=lambda state: state.as_type(PromosState).promos,
    cards=CARDS,
    has_second_corporations=True,
    moves={ConvertEnergy: ends_phase("production", production.convert_energy)},
    extra_steps=[production.PRODUCTION],
    table_perks=lambda play: (MEMORY,),
    spaces=[Space(id="stanford_torus", reserved="stanford_torus", on_mars=False)],
    space_restrictions=nomads_bar,
    points=active.infestation_points,
    check_choice=_check_choice,
    check_ids=_check_ids,
    reconcile=_reconcile,
)
