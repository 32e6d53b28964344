"""An id that names no card, space or player is malformed input, not a breach."""

from trackers.core.game import require_seat
from trackers.core.shapes import Malformed, require_one_of
from trackers.mars.engine.deck import Deck
from trackers.mars.model.choices import AwardChoice, CardChoice
from trackers.mars.model.moves import (
    CardAction,
    ChooseCorporation,
    ClaimMilestone,
    FundAward,
    MarsMove,
    PlayCard,
)
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.surface import BOARDS, spaces
from trackers.mars.model.vocabulary import NEUTRAL
from trackers.mars.parts.unlisted import UNKNOWN


def check_move(state: MarsState, move: MarsMove, deck: Deck) -> None:
    match move:
        case ChooseCorporation():
            require_corporation(deck, move.corporation, "corporation")
        case PlayCard():
            require_project(deck, move.card, "card")
        case CardAction():
            require_card(state, deck, move.card, "card")
        case ClaimMilestone():
            require_one_of(BOARDS[state.board].milestones, move.milestone, "milestone")
        case FundAward():
            require_one_of(BOARDS[state.board].awards, move.award, "award")
    _check_choices(state, move, deck)


def _check_choices(state: MarsState, move: MarsMove, deck: Deck) -> None:
    for at, choice in enumerate(move.choices):
        if space := getattr(choice, "space", None):
            require_space(state, space, f"choices.{at}.space")
        if card := getattr(choice, "card", None):
            require_card(state, deck, card, f"choices.{at}.card")
        if isinstance(choice, CardChoice):
            require_project(deck, choice.card, f"choices.{at}.card")
        if isinstance(choice, AwardChoice):
            require_one_of(BOARDS[state.board].awards, choice.award, f"choices.{at}.award")
        if player := getattr(choice, "player", None):
            require_owner(state, player, f"choices.{at}.player")


def check_state(state: MarsState, deck: Deck) -> None:
    require_seat(state, state.first_player, "first_player")
    for seat, player in state.players.items():
        check_player(player, deck, f"players.{seat}")
    for space, tile in state.tiles.items():
        require_space(state, space, f"tiles.{space}")
        if (tile.kind == "ocean") != (tile.owner is None):
            raise Malformed(f"tiles.{space}.owner", "tile_owner")
        if tile.owner:
            require_owner(state, tile.owner, f"tiles.{space}.owner")
    places = {
        "claims": spaces(state),
        "milestones": BOARDS[state.board].milestones,
        "awards": BOARDS[state.board].awards,
    }
    for group, allowed in places.items():
        for place, seat in getattr(state, group).items():
            require_one_of(allowed, place, f"{group}.{place}")
            require_seat(state, seat, f"{group}.{place}")


def check_player(player: Player, deck: Deck, field: str) -> None:
    if player.corporation:
        require_corporation(deck, player.corporation, f"{field}.corporation")
    if player.next_card_bonus:
        require_project(deck, player.next_card_bonus, f"{field}.next_card_bonus")
    for card, played in player.cards.items():
        if not (played.face and card.startswith(UNKNOWN)):
            if card not in deck.printed or deck.printed[card].kind == "corporation":
                raise Malformed(f"{field}.cards.{card}", "unknown_project", card=card)
            if played.face:
                raise Malformed(f"{field}.cards.{card}.face", "face_of_known_card")


def require_space(state: MarsState, space: str, field: str) -> None:
    if space not in spaces(state):
        raise Malformed(field, "unknown_space", space=space)


def require_owner(state: MarsState, owner: str, field: str) -> None:
    if not (owner == NEUTRAL and state.solo):
        require_seat(state, owner, field)


def require_card(state: MarsState, deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed and not any(card in p.cards for p in state.players.values()):
        raise Malformed(field, "unknown_card", card=card)


def require_project(deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed or not deck.printed[card].is_project:
        raise Malformed(field, "unknown_project", card=card)


def require_corporation(deck: Deck, card: str, field: str) -> None:
    if card not in deck.printed or deck.printed[card].kind != "corporation":
        raise Malformed(field, "unknown_corporation", card=card)
