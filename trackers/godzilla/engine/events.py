"""The event phase. Players move the vehicles and enter the hits, and the rules apply them."""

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


def _unresolved_events(state: GodzillaState) -> list[str]:
    return [event for event in state.events if event not in state.events_resolved]


def resolve_event(play: GodzillaPlay, move: ResolveEvent) -> None:
    turns.require_phase(play, "event")
    state, piece = play.state, EVENT_PIECES[move.event]
    if move.event not in _unresolved_events(state):
        play.refuse(Rule.EVENT_NOT_DUE, event=move.event)
    if move.event != _unresolved_events(state)[0]:
        play.report(breach(Rule.UPPER_EVENT_FIRST, event=state.upper_event))

    _show_who_chooses(play, piece)
    for hunt in move.hunts if piece in HUNTERS else ():
        play.report(*_hunt_breaches(state, piece, hunt))
    seats = _seats_covered(play, move)
    for seat in seats:
        _apply_hits(play, seat, _times_hit(play, move, seat), move)
    _mark_hits_counted(play, move.event, seats)


def _seats_covered(play: GodzillaPlay, move: ResolveEvent) -> list[str]:
    """The players whose hits this move enters. Rejects hits that were already entered."""
    counted, hits = play.state.hits_counted.get(move.event, ()), move.hits or {}
    seats = play.state.seats_from(play.state.king)
    if move.partial:
        seats = [seat for seat in seats if seat in (hits or [play.player])]
    for seat in counted:
        if seat in seats and (move.partial or hits.get(seat)):
            play.refuse(Rule.HITS_COUNTED, player=seat)
    return [seat for seat in seats if seat not in counted]


def _mark_hits_counted(play: GodzillaPlay, event: Event, seats: list[str]) -> None:
    state = play.state
    counted = (*state.hits_counted.get(event, ()), *seats)
    is_resolved = set(counted) >= set(state.players)
    play.set(f"hits_counted.{event}", None if is_resolved else counted, turns.TURN)
    if is_resolved:
        resolved = tuple(each for each in state.events if each in (*state.events_resolved, event))
        play.set("events_resolved", resolved, turns.TURN)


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


def _hunt_breaches(state: GodzillaState, piece: Piece, hunt: Hunt) -> Iterator[Breach]:
    if _is_spared(state, piece, hunt.towards):
        yield breach(Rule.MOTHRA_IS_SPARED)
        return
    targets = sorted({seat for seat in hunt.nearest if not _is_spared(state, piece, seat)})
    ignores_mothra = len(targets) < len(set(hunt.nearest))
    if len(targets) > 1 and _is_spared(state, piece, state.king):
        ignores_mothra = True
    elif len(targets) > 1:
        targets = [state.king]
    if targets and hunt.towards not in targets:
        rule = Rule.QUARRY_BESIDES_MOTHRA if ignores_mothra else Rule.WRONG_QUARRY
        yield breach(rule, piece=piece, player=hunt.towards)


def _hit_breaches(state: GodzillaState, piece: Piece, seat: str, times: int) -> Iterator[Breach]:
    if times and piece == "train":
        yield breach(Rule.TRAINS_HARM_NOBODY)
    if times and _is_spared(state, piece, seat):
        yield breach(Rule.MOTHRA_IS_SPARED)


def _times_hit(play: GodzillaPlay, move: ResolveEvent, seat: str) -> int:
    piece = EVENT_PIECES[move.event]
    check = partial(_hit_breaches, play.state, piece, seat)
    if move.hits is not None:
        play.report(*check(move.hits.get(seat, 0)))
        return move.hits.get(seat, 0)
    if any(check(1)):
        return 0
    question = Phrase("times_hit", {"player": seat, "piece": piece})
    return ask_value(play, f"hits.{seat}", question, range(10))


def _apply_hits(play: GodzillaPlay, seat: str, times: int, move: ResolveEvent) -> None:
    reason = Reason("hit_by", EVENT_PIECES[move.event])
    match move.event:
        case "armored_assault":
            play.lose_energy(seat, times, reason)
        case "air_strikes":
            card_piles.lose_enhancements(play, seat, times, reason)
        case "xilien_invasion":
            card_piles.transfer(play, seat, times, "hand", "discards", reason)
        case "naval_bombardment":
            for _ in range(min(times, len(play.state.players[seat].trophies))):
                *remaining, owner = play.state.players[seat].trophies
                play.set(f"players.{seat}.trophies", tuple(remaining), reason)
                play.shift(f"players.{owner}.{move.lost_trophies}", 1, reason)
                play.show(f"trophy_{move.lost_trophies}", player=seat, owner=owner)
        case "lightning_generators":
            damage.shock_uncredited(play, seat, times)
