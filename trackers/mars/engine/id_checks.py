"""Checks that ids name real cards, spaces and players. A bad id is malformed, not a breach."""

from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Malformed, require_known, require_one_of
from trackers.core.rules.seats import require_seat
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.rulebook.api_types import PHASES
from trackers.mars.engine.rulebook.rulebook import Rulebook
from trackers.mars.model import moves
from trackers.mars.model.choices import MarsChoice, ReductionChoice, TakeChoice
from trackers.mars.model.face import UNLISTED_CARD_PREFIX
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, Player
from trackers.mars.model.vocabulary import NEUTRAL


def check_move(state: MarsState, move: moves.MarsMove, rulebook: Rulebook) -> None:
    """An expansion's own move is checked by its handler instead."""
    deck = rulebook.deck
    match move:
        case moves.ChooseCorporation():
            require_corporation(deck, move.corporation, "corporation")
        case moves.PlayCard():
            require_project(deck, move.card, "card")
        case moves.CardAction():
            require_card(state, deck, move.card, "card")
        case moves.ClaimMilestone():
            milestones = rulebook.milestones_and_awards(state).milestones
            require_one_of(milestones, move.milestone, "milestone")
        case moves.FundAward():
            require_one_of(rulebook.milestones_and_awards(state).awards, move.award, "award")
    for index, choice in enumerate(move.choices):
        _check_choice(state, choice, rulebook, f"choices.{index}")


def _check_choice(state: MarsState, choice: MarsChoice, rulebook: Rulebook, field: str) -> None:
    if choice.by:
        require_seat(state, choice.by, f"{field}.by")
    if space := getattr(choice, "space", None):
        require_space(rulebook, space, f"{field}.space")
    if card := getattr(choice, "card", None):
        require_card(state, rulebook.deck, card, f"{field}.card")
    if isinstance(choice, TakeChoice | ReductionChoice):
        require_owner(state, choice.player, f"{field}.player")
    for expansion in rulebook.expansions:
        expansion.check_choice(View(state, rulebook, state.first_player), choice, field)


def check_state(state: MarsState, rulebook: Rulebook) -> None:
    require_seat(state, state.first_player, "first_player")
    require_one_of((*PHASES, *rulebook.phases), state.phase, "phase")
    for seat, player in state.players.items():
        check_player(player, rulebook, f"players.{seat}")
    for space, tile in state.tiles.items():
        require_space(rulebook, space, f"tiles.{space}")
        if (tile.kind == "ocean") != (tile.owner is None):
            raise Malformed(f"tiles.{space}.owner", "tile_owner")
        if tile.owner:
            require_owner(state, tile.owner, f"tiles.{space}.owner")
    # Check the expansions first, since their fields can decide the milestones and awards.
    for expansion in rulebook.expansions:
        expansion.check_ids(View(state, rulebook, state.first_player))
    _check_unlisted(state)
    rulebook.check_selection(state, "chosen_")
    in_play = rulebook.milestones_and_awards(state)
    places = {"claims": rulebook.spaces, "milestones": in_play.milestones, "awards": in_play.awards}
    for group, allowed in places.items():
        for place, seat in getattr(state, group).items():
            require_one_of(allowed, place, f"{group}.{place}")
            require_seat(state, seat, f"{group}.{place}")
    for expansion in rulebook.expansions:
        expansion.check_totals(state)


def _check_unlisted(state: MarsState) -> None:
    for group in ("unlisted_milestones", "unlisted_awards"):
        for id in getattr(state, group):
            if not id.startswith(UNLISTED_PREFIX):
                raise Malformed(f"{group}.{id}", "not_an_unlisted_id")
    for id, award in state.unlisted_awards.items():
        for seat in award.figures:
            require_seat(state, seat, f"unlisted_awards.{id}.figures.{seat}")


def check_player(player: Player, rulebook: Rulebook, field: str) -> None:
    deck = rulebook.deck
    own = player.cards.get(player.corporation or "")
    if player.corporation and not (own and own.face and own.face.kind == "corporation"):
        require_corporation(deck, player.corporation, f"{field}.corporation")
    if player.next_card_bonus:
        require_project(deck, player.next_card_bonus, f"{field}.next_card_bonus")
    for card, played in player.cards.items():
        if not (played.face and card.startswith(UNLISTED_CARD_PREFIX)):
            printed = deck.printed.get(card)
            if not (printed and _is_allowed_in_cards(printed, player, rulebook)):
                raise _unknown_project_error(deck, card, f"{field}.cards.{card}")
            if played.face:
                raise Malformed(f"{field}.cards.{card}.face", "face_of_known_card")


def _is_allowed_in_cards(card: Card, player: Player, rulebook: Rulebook) -> bool:
    if card.kind != "corporation":
        return True
    if card.id == player.corporation:
        return card.holds is not None
    return any(expansion.has_second_corporations for expansion in rulebook.expansions)


def require_space(rulebook: Rulebook, space: str, field: str) -> None:
    require_known(rulebook.spaces, field, "unknown_space", space=space)


def require_owner(state: MarsState, owner: str, field: str) -> None:
    if not (owner == NEUTRAL and state.solo):
        require_seat(state, owner, field)


def require_card(state: MarsState, deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed:
        cards = [*deck.printed, *(id for player in state.players.values() for id in player.cards)]
        require_known(cards, field, "unknown_card", card=card)


def require_project(deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed or not deck.printed[card].is_project:
        raise _unknown_project_error(deck, card, field)


def _unknown_project_error(deck: Deck, card: str, field: str) -> Malformed:
    projects = [id for id, project in deck.printed.items() if project.is_project]
    return Malformed(field, "unknown_project", card=card, unknown=Unknown(card, projects))


def require_corporation(deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed or deck.printed[card].kind != "corporation":
        require_known(deck.ids_of("corporation"), field, "unknown_corporation", card=card)
