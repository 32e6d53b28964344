"""Cards that we do not know: each is kept in the group's box once its face has been entered."""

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
    _keep(play, face)
    return play.deck.from_face(unlisted_card_id(face), face)


def sync_faces(play: MarsPlay, before: MarsState) -> None:
    """A face that is corrected on the table is corrected in the box, and the other way round."""
    for seat, player in play.state.players.items():
        for id, played in player.cards.items():
            if played.face is None:
                continue
            was, key = before.players[seat].cards.get(id), unlisted_card_id(played.face)
            if was is None or was.face != played.face:
                _keep(play, played.face)
            elif (mended := play.state.box.cards.get(key)) and mended != before.box.cards.get(key):
                play.set(f"players.{seat}.cards.{id}.face", mended, BOX)


def _keep(play: MarsPlay, face: Face) -> None:
    kept = play.state.box.cards
    if len(kept) < MAX_CARDS_IN_BOX or unlisted_card_id(face) in kept:
        play.set(f"box.cards.{unlisted_card_id(face)}", face, BOX)
