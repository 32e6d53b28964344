"""Validates the ids in a move or state. An unknown id is malformed input, not a breach."""

from collections.abc import Iterator

from trackers.core.model.shapes import Contradiction, Malformed, require_known, require_one_of
from trackers.core.rules.seats import require_seat
from trackers.godzilla.model.box import MAX_CARDS
from trackers.godzilla.model.moves import Defend, GodzillaMove, PlayCard, ResolveEvent, Shock
from trackers.godzilla.model.named_cards import NAMED_CARDS
from trackers.godzilla.model.state import GodzillaState


def check_move(state: GodzillaState, move: GodzillaMove) -> None:
    for field, seat in _seat_fields(move):
        require_seat(state, seat, field)
    if not isinstance(move, PlayCard | Defend):
        return
    if move.face and not move.card:
        raise Malformed("card", "required")
    if move.card and not move.face:
        require_card(state, move.card, "card")
    if move.card and move.card not in state.box.cards and len(state.box.cards) >= MAX_CARDS:
        raise Malformed("card", "box_full", most=MAX_CARDS)


def check_state(state: GodzillaState) -> None:
    require_seat(state, state.king, "king")
    if len(state.box.cards) > MAX_CARDS:
        raise Malformed("box.cards", "box_full", most=MAX_CARDS)
    for seat, player in state.players.items():
        for owner in player.trophies:
            _require_opponent(state, seat, owner, f"players.{seat}.trophies")
    for hit in state.hits:
        require_seat(state, hit.by, "hits")
        _require_opponent(state, hit.by, hit.target, "hits")
    for event, seats in state.hits_counted.items():
        for seat in seats:
            require_seat(state, seat, f"hits_counted.{event}")
    for card in state.resolving:
        require_seat(state, card.player, "resolving")
    _check_repeats(state)


def _check_repeats(state: GodzillaState) -> None:
    if state.upper_event == state.lower_event:
        raise Contradiction("lower_event", "repeated")
    seen_kaiju = set()
    for seat, player in state.players.items():
        if player.kaiju in seen_kaiju:
            raise Contradiction(f"players.{seat}.kaiju", "repeated")
        seen_kaiju.add(player.kaiju)


def require_card(state: GodzillaState, card: str, field: str) -> None:
    require_known([*state.box.cards, *NAMED_CARDS], field, "not_in_box", card=card)


def _require_opponent(state: GodzillaState, seat: str, other: str, field: str) -> None:
    require_one_of(sorted(state.opponents(seat)), other, field)


def _seat_fields(move: GodzillaMove) -> Iterator[tuple[str, str]]:
    for index, choice in enumerate(move.choices):
        if seat := getattr(choice, "player", None):
            yield f"choices.{index}.player", seat
    if isinstance(move, Shock) and move.credited:
        yield "credited", move.credited
    if isinstance(move, ResolveEvent):
        yield from ((f"hits.{seat}", seat) for seat in move.hits or ())
        for index, hunt in enumerate(move.hunts):
            yield from ((f"hunts.{index}", seat) for seat in (*hunt.nearest, hunt.towards))
