"""The promo projects, preludes and corporations, and their extra pieces."""

from dataclasses import replace

from trackers.core.model.shapes import Contradiction, Malformed
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.core.rules.seats import require_seat
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.id_checks import require_corporation, require_project, require_space
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import Expansion, copy_option
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.promos import (
    active,
    automated,
    corporations,
    events,
    preludes,
    shapes,
    supercapacitors,
)
from trackers.mars.expansions.promos.attack_responses import ATTACK_RECORDER
from trackers.mars.expansions.promos.map_markers import nomads_faults
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import CITY

CARDS = [*active.CARDS, *automated.CARDS, *events.CARDS, *preludes.CARDS, *corporations.CARDS]


def _from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    """A promo card on the sheet turns the promos on, even without the `promos` flag."""
    fields = sheet.as_type(shapes.PromosSheet)
    owners = {card: i for i, player in enumerate(sheet.players) for card in player.cards or ()}
    for card, code, given in (
        ("vermin", "needs_tiles", fields.tiles),
        ("st_joseph_of_cupertino_mission", "needs_cathedrals", fields.cathedrals),
    ):
        if card in owners and given is None:
            raise Malformed(f"players.{owners[card]}.cards.{card}", code, card=card)
    in_play = fields.promos or any(card.id in owners for card in CARDS)
    cathedrals = fields.cathedrals or {}
    return replace(state.as_type(shapes.PromosState), promos=in_play, cathedrals=cathedrals)


def _check_choice(view: View, choice: MarsChoice, field: str) -> None:
    if isinstance(choice, shapes.CorporationChoice):
        require_corporation(view.rulebook.deck, choice.corporation, f"{field}.corporation")


def _check_ids(view: View) -> None:
    state = view.state.as_type(shapes.PromosState)
    if state.nomads:
        require_space(view.rulebook, state.nomads, "nomads")
    for space in state.cathedrals:
        require_space(view.rulebook, space, f"cathedrals.{space}")
    for seat, player in state.players.items():
        for card in player.as_type(shapes.PromosPlayer).robots:
            require_project(view.rulebook.deck, card, f"players.{seat}.robots.{card}")
        for attacker in player.as_type(shapes.PromosPlayer).attacked_by:
            require_seat(state, attacker, f"players.{seat}.attacked_by")


def _reconcile(play: MarsPlay, before: MarsState) -> None:
    state = play.state.as_type(shapes.PromosState)
    for space, is_built in state.cathedrals.items():
        is_city = space in state.tiles and state.tiles[space].kind in CITY
        if is_built and not is_city and space not in before.as_type(shapes.PromosState).cathedrals:
            raise Contradiction(f"cathedrals.{space}", "cathedral_needs_city", space=space)
        if not (is_built and is_city):
            play.set(f"cathedrals.{space}", None, ADJUSTMENT)
    for seat, player in state.players.items():
        for card, resources in player.as_type(shapes.PromosPlayer).robots.items():
            if card in player.cards or not resources:
                play.set(f"players.{seat}.robots.{card}", None, ADJUSTMENT)


EXPANSION = Expansion(
    "promos",
    shapes=[shapes.PromosOptions, shapes.PromosState, shapes.PromosPlayer, shapes.PromosSheet],
    choices=[
        shapes.PickedCardChoice,
        shapes.ProjectChoice,
        shapes.CorporationChoice,
        shapes.CopiedPreludeChoice,
    ],
    breach_codes=list(shapes.PromoRule),
    rests_on={
        "nomads": (shapes.PromoRule.NOMADS_IN_THE_WAY, Rule.WRONG_SITE, Rule.GREENERY_APART),
        "nomads cathedrals": ("card_action:no_legal_space",),
        "tiles": (shapes.PromoRule.NO_CITY_BY_OCEAN,),
        "players.{me}.attacked_by": (shapes.PromoRule.NOT_AN_ATTACKER,),
        "players.{me}.cards": (shapes.PromoRule.CANNOT_TAKE_BACK, shapes.PromoRule.SAME_BOX_TWICE),
        "players.{me}.robots": (shapes.PromoRule.CANNOT_WAIT, shapes.PromoRule.NOT_WAITING,
                                shapes.PromoRule.NOTHING_WAITS),
    },
    set_up=copy_option("promos"),
    from_sheet=_from_sheet,
    in_play=lambda state: state.as_type(shapes.PromosState).promos,
    cards=CARDS,
    has_second_corporations=True,
    moves={shapes.ConvertEnergy: ends_phase("production", supercapacitors.convert_energy)},
    extra_steps=[supercapacitors.PRODUCTION],
    table_perks=lambda play: (ATTACK_RECORDER,),
    spaces=[Space(id="stanford_torus", reserved="stanford_torus", on_mars=False)],
    space_restrictions=nomads_faults,
    points=active.infestation_points,
    check_choice=_check_choice,
    check_ids=_check_ids,
    reconcile=_reconcile,
)  # fmt: skip
