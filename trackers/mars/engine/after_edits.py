"""Updates the values that depend on a manual edit, in an adjustment or a position."""

from collections import Counter
from collections.abc import Iterator

from trackers.core.model.shapes import Contradiction
from trackers.core.model.state import parse_value, value_at
from trackers.core.model.verdict import Breach, breach
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.group_box import sync_faces
from trackers.mars.engine.play import MarsPlay, waiting_cards
from trackers.mars.engine.turn.generation import advance_game
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState, PlayedCard, Player, Tags
from trackers.mars.model.vocabulary import OCEAN


def reconcile(play: MarsPlay, before: MarsState) -> None:
    sync_faces(play, before)
    old_counts = _counts_from_pieces(before, play.deck)
    for key, pieces in _counts_from_pieces(play.state, play.deck).items():
        _update_count(play, key, value_at(before, key), old_counts[key], pieces)
    for space in play.state.claims.keys() & play.state.tiles.keys():
        play.set(f"claims.{space}", None, ADJUSTMENT)
    for seat, player in play.state.players.items():
        if player.next_card_bonus in before.players[seat].cards.keys() - player.cards.keys():
            play.set(f"players.{seat}.next_card_bonus", None, ADJUSTMENT)
        if player.turned_over not in player.cards:
            play.set(f"players.{seat}.turned_over", None, ADJUSTMENT)
        corporation = play.deck.printed.get(player.corporation or "")
        if corporation and corporation.holds and corporation.id not in player.cards:
            play.set(f"players.{seat}.cards.{corporation.id}", PlayedCard(), ADJUSTMENT)
    active = play.state.active_player
    if before.active_player and active not in (None, before.active_player):
        play.set(f"players.{active}.passed", False, ADJUSTMENT)
        if play.state.actions_taken == before.actions_taken:
            play.set("actions_taken", 0, ADJUSTMENT)
    for expansion in play.rulebook.expansions:
        expansion.reconcile(play, before)
    advance_game(play)


def duplicate_card_faults(before: MarsState, edited: MarsState, deck: Deck) -> Iterator[Breach]:
    """A breach for each card or corporation that the edit gave a player and another one has."""
    owned = {seat: _unique_cards(player, deck) for seat, player in edited.players.items()}
    for seat, cards in owned.items():
        for card in sorted(cards - _unique_cards(before.players[seat], deck)):
            for other in edited.opponents(seat):
                if card in owned[other]:
                    yield breach(Rule.PLAYED_BY_ANOTHER, card=card, player=other)


def _unique_cards(player: Player, deck: Deck) -> set[str]:
    played = (card.id for card in deck.cards_of(player) if not card.for_beginners)
    return {*played, *waiting_cards(deck, player)}


def tags_on_cards(player: Player, deck: Deck) -> Counter[str]:
    return Counter(tag for card in deck.cards_of(player) for tag in card.face_up_tags)


def _counts_from_pieces(state: MarsState, deck: Deck) -> dict[str, int]:
    """The counts that pieces imply, by key: oceans on the map, and tags on cards."""
    counts = {"oceans": sum(tile.kind in OCEAN for tile in state.tiles.values())}
    for seat, player in state.players.items():
        tags = tags_on_cards(player, deck)
        counts |= {f"players.{seat}.tags.{tag}": tags[tag] for tag in vars(Tags())}
    return counts


def _update_count(play: MarsPlay, key: str, before: int, pieces_before: int, pieces: int) -> None:
    """Make a count follow its pieces. It may exceed them in a game that was entered midway."""
    count = value_at(play.state, key)
    if count != before and count < pieces:
        raise Contradiction(key, "below_pieces", pieces=pieces)
    new_count = pieces if count == before == pieces_before else max(count, pieces)
    play.set(key, parse_value(play.state, key, new_count), ADJUSTMENT)
