"""Makes a state consistent after an adjustment or a position has edited it."""

from trackers.core.model.shapes import Contradiction
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.godzilla.engine import effects, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import DECK_SIZE, END_PHASES


def reconcile(play: GodzillaPlay, before: GodzillaState) -> None:
    for seat, player in play.state.players.items():
        old = before.players[seat]
        _restore_card_total(play, seat, before)
        play.set(f"players.{seat}.trophies_held", None, ADJUSTMENT)
        if len(player.trophies) != len(old.trophies) and player.dominance == old.dominance:
            play.set(f"players.{seat}.dominance", None, ADJUSTMENT)
    state = play.state
    if state.active_player != before.active_player and state.momentum == before.momentum:
        play.set("momentum", False, ADJUSTMENT)
    if state.phase in END_PHASES:
        play.set("hits", (), ADJUSTMENT)
    if not play.state.hits:
        effects.clear_resolving(play)
    turns.advance(play)


def _restore_card_total(play: GodzillaPlay, seat: str, before: GodzillaState) -> None:
    """Restores a kaiju's total of 30 cards by changing the deck, or else the discard pile."""
    old, new = before.players[seat], play.state.players[seat]
    for pile in ("deck", "discards"):
        count = getattr(new, pile)
        if count == getattr(old, pile):
            missing = DECK_SIZE - play.state.card_total(seat)
            play.shift(f"players.{seat}.{pile}", max(missing, -count), ADJUSTMENT)
    if (counted := play.state.card_total(seat)) != DECK_SIZE:
        raise Contradiction(f"players.{seat}", "not_thirty", counted=counted)
