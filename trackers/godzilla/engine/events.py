"""The event phase. The table moves the vehicles and says who was hit; the losses follow."""

from collections.abc import Iterator
from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.values import ask_value
from trackers.godzilla.engine import card_piles, damage, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import Hunt, ResolveEvent
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import EVENT_PIECES, HUMAN_WEAPONS, HUNTERS, Event, Piece


def due(state: GodzillaState) -> list[str]:
    return [event for event in state.events if event not in state.events_resolved]


def resolve_event(play: GodzillaPlay, move: ResolveEvent) -> None:
    turns.require_phase(play, "event")
    state, piece = play.state, EVENT_PIECES[move.event]
    if move.event not in due(state):
        play.refuse(Rule.EVENT_NOT_DUE, event=move.event)
    if move.event != due(state)[0]:
        play.report(breach(Rule.UPPER_EVENT_FIRST, event=state.upper_event))

    _show_who_chooses(play, piece)
    for hunt in move.hunts if piece in HUNTERS else ():
        play.report(*_hunt_faults(state, piece, hunt))
    seats = _spoken_for(play, move)
    for seat in seats:
        _suffer(play, seat, _times_hit(play, move, seat), move)
    _note_counted(play, move.event, seats)


def _spoken_for(play: GodzillaPlay, move: ResolveEvent) -> list[str]:
    """Whose hits the move gives. Nobody's are entered twice."""
    counted, hits = play.state.hits_counted.get(move.event, ()), move.hits or {}
    seats = play.state.seats_from(play.state.king)
    if move.partial:
        seats = [seat for seat in seats if seat in (hits or [play.player])]
    for seat in counted:
        if seat in seats and (move.partial or hits.get(seat)):
            play.refuse(Rule.HITS_COUNTED, player=seat)
    return [seat for seat in seats if seat not in counted]


def _note_counted(play: GodzillaPlay, event: Event, seats: list[str]) -> None:
    state = play.state
    counted = (*state.hits_counted.get(event, ()), *seats)
    is_resolved = set(counted) >= set(state.players)
    play.set(f"hits_counted.{event}", None if is_resolved else counted, turns.TURN)
    if is_resolved:
        done = tuple(each for each in state.events if each in (*state.events_resolved, event))
        play.set("events_resolved", done, turns.TURN)


def _is_spared(state: GodzillaState, piece: Piece, seat: str) -> bool:
    return piece in HUMAN_WEAPONS and state.players[seat].kaiju == "mothra"


def _show_who_chooses(play: GodzillaPlay, piece: Piece) -> None:
    state = play.state
    if piece == "train":
        play.show("trains", player=state.last_player)
    elif piece in HUNTERS and _is_spared(state, piece, state.king):
        play.show("ties_are_chosen", player=state.last_player)
    elif piece in HUNTERS:
        play.show("ties_go_to_king", king=state.king, player=state.last_player)


def _hunt_faults(state: GodzillaState, piece: Piece, hunt: Hunt) -> Iterator[Breach]:
    if _is_spared(state, piece, hunt.towards):
        yield breach(Rule.MOTHRA_IS_SPARED)
        return
    quarry = sorted({seat for seat in hunt.nearest if not _is_spared(state, piece, seat)})
    leaves_her_out = len(quarry) < len(set(hunt.nearest))
    if len(quarry) > 1 and _is_spared(state, piece, state.king):
        leaves_her_out = True
    elif len(quarry) > 1:
        quarry = [state.king]
    if quarry and hunt.towards not in quarry:
        rule = Rule.QUARRY_BESIDES_MOTHRA if leaves_her_out else Rule.WRONG_QUARRY
        yield breach(rule, piece=piece, player=hunt.towards)


def _hit_faults(state: GodzillaState, piece: Piece, seat: str, times: int) -> Iterator[Breach]:
    if times and piece == "train":
        yield breach(Rule.TRAINS_HARM_NOBODY)
    if times and _is_spared(state, piece, seat):
        yield breach(Rule.MOTHRA_IS_SPARED)


def _times_hit(play: GodzillaPlay, move: ResolveEvent, seat: str) -> int:
    piece = EVENT_PIECES[move.event]
    faults = partial(_hit_faults, play.state, piece, seat)
    if move.hits is not None:
        play.report(*faults(move.hits.get(seat, 0)))
        return move.hits.get(seat, 0)
    if any(faults(1)):
        return 0
    question = Phrase("times_hit", {"player": seat, "piece": piece})
    return ask_value(play, f"hits.{seat}", question, range(10))


def _suffer(play: GodzillaPlay, seat: str, times: int, move: ResolveEvent) -> None:
    why = Reason("hit_by", EVENT_PIECES[move.event])
    match move.event:
        case "armored_assault":
            play.lose_energy(seat, times, why)
        case "air_strikes":
            card_piles.strip(play, seat, times, why)
        case "xilien_invasion":
            card_piles.transfer(play, seat, times, "hand", "discards", why)
        case "naval_bombardment":
            for _ in range(min(times, len(play.state.players[seat].trophies))):
                *kept, owner = play.state.players[seat].trophies
                play.set(f"players.{seat}.trophies", tuple(kept), why)
                play.shift(f"players.{owner}.{move.lost_trophies}", 1, why)
                play.show(f"trophy_{move.lost_trophies}", player=seat, owner=owner)
        case "lightning_generators":
            damage.shock_uncredited(play, seat, times)
