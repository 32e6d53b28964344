"""What follows when a state is edited by hand, in an adjustment or a position."""

from trackers.core.model.shapes import Malformed
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.godzilla.engine import effects, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import AFTER_THE_END, DECK


def reconcile(play: GodzillaPlay, before: GodzillaState) -> None:
    for seat, player in play.state.players.items():
        was = before.players[seat]
        _keep_thirty(play, seat, before)
        play.set(f"players.{seat}.trophies_held", None, ADJUSTMENT)
        if len(player.trophies) != len(was.trophies) and player.dominance == was.dominance:
            play.set(f"players.{seat}.dominance", None, ADJUSTMENT)
    state = play.state
    if state.active_player != before.active_player and state.momentum == before.momentum:
        play.set("momentum", False, ADJUSTMENT)
    if state.phase in AFTER_THE_END:
        play.set("hits", (), ADJUSTMENT)
    if not play.state.hits:
        effects.put_cards_away(play)
    turns.carry_on(play)


def _keep_thirty(play: GodzillaPlay, seat: str, before: GodzillaState) -> None:
    """A card that turns up in one place has left the deck, or else the discard pile."""
    was, now = before.players[seat], play.state.players[seat]
    for pile in ("deck", "discards"):
        held = getattr(now, pile)
        if held == getattr(was, pile):
            missing = DECK - play.state.cards_of(seat)
            play.shift(f"players.{seat}.{pile}", max(missing, -held), ADJUSTMENT)
    if (counted := play.state.cards_of(seat)) != DECK:
        raise Malformed(f"players.{seat}", "not_thirty", counted=counted)
