"""Destroying buildings and vehicles, and the reward for each."""

from collections import Counter
from collections.abc import Iterable, Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import ask_value, printed_value
from trackers.godzilla.engine import card_piles
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import EVENT_PIECES, LARGE_BUILDINGS, REWARDS, Piece

UNDERSIDE_VALUES = range(10)


def pieces_in_play(state: GodzillaState) -> list[Piece]:
    return ["small_building", *(EVENT_PIECES[event] for event in state.events), *LARGE_BUILDINGS]


def piece_breaches(state: GodzillaState, pieces: Iterable[Piece]) -> Iterator[Breach]:
    for piece, count in Counter(pieces).items():
        if piece not in pieces_in_play(state):
            yield breach(Rule.NOT_IN_THIS_GAME, piece=piece)
        total = LARGE_BUILDINGS.get(piece)
        if total and getattr(state.destroyed, piece) + count > total:
            fix = Fix(f"destroyed.{piece}", max(total - count, 0))
            yield breach(Rule.NONE_LEFT, fix, piece=piece, most=total)


def destroy(play: GodzillaPlay, seat: str, piece: Piece) -> None:
    reason = Reason("destroyed", piece)
    if hasattr(play.state.destroyed, piece):
        play.shift(f"destroyed.{piece}", 1, reason)
    if play.state.players[seat].kaiju != "mothra":
        play.gain_energy(seat, _reward(play, piece), reason)
    match piece:
        case "military_bunker" if play.state.players[seat].discards:
            card_piles.transfer(play, seat, 1, "discards", "deck", reason)
            play.show("put_on_deck", player=seat, count=1)
        case "power_plant":
            card_piles.draw(play, seat, 1, reason)
        case "radar_dish":
            play.show("radar", player=seat)


def _reward(play: GodzillaPlay, piece: Piece) -> int:
    question = Phrase("underside", {"piece": piece})
    if piece == "small_building":
        # Small buildings may differ, so ask each time and do not save the value in the box.
        return ask_value(play, "underside", question, UNDERSIDE_VALUES)
    if piece == "lightning_generator":
        return printed_value(play, "box.generator_energy", question, UNDERSIDE_VALUES)
    return REWARDS[piece]
