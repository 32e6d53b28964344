"""Saves the faces of unlisted cards in the group's box."""

from trackers.core.model.shapes import Malformed
from trackers.core.rules.values import BOX
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.face import MAX_CARDS_IN_BOX, Face, unlisted_card_id
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import CardKind


def register_face(play: MarsPlay, face: Face, *kinds: CardKind) -> Card:
    if face.kind not in kinds:
        raise Malformed("face.kind", "wrong_kind_of_card", card=face.name)
    _save_in_box(play, face)
    return play.deck.from_face(unlisted_card_id(face), face)


def sync_faces(play: MarsPlay, before: MarsState) -> None:
    """Copy a corrected face from a played card to the box, or from the box to a played card."""
    for seat, player in play.state.players.items():
        for id, played in player.cards.items():
            if played.face is None:
                continue
            previous, key = before.players[seat].cards.get(id), unlisted_card_id(played.face)
            in_box = play.state.box.cards.get(key)
            if previous is None or previous.face != played.face:
                _save_in_box(play, played.face)
            elif in_box and in_box != before.box.cards.get(key):
                play.set(f"players.{seat}.cards.{id}.face", in_box, BOX)


def _save_in_box(play: MarsPlay, face: Face) -> None:
    stored = play.state.box.cards
    if len(stored) < MAX_CARDS_IN_BOX or unlisted_card_id(face) in stored:
        play.set(f"box.cards.{unlisted_card_id(face)}", face, BOX)
