"""Moves and throws. The city is not kept, so each is judged from its distance and what it met."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Pick, of_kind
from trackers.godzilla.engine import destruction
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import (
    FARTHEST,
    DistanceChoice,
    MetChoice,
    ThrowChoice,
    ThrowKaijuChoice,
    Travel,
)
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import LARGE_BUILDINGS, Piece

THROW_DAMAGE = 1

SpaceRule = Callable[[MetChoice], Iterable[Breach]]


def move(
    play: GodzillaPlay, distances: range, *, straight: bool = False, may_attack: bool = False
) -> DistanceChoice:
    """Nothing that a move meets changes the books, so its spaces are checked only on request."""
    moved = _distance(play, "move", distances, straight=straight, may_attack=may_attack)
    spaces = moved.spaces
    for space in range(1, spaces + 1):
        if _is_told(play, moved, space):
            _meet(play, moved, space, partial(_move_faults, space == spaces))
    return moved


def throw(play: GodzillaPlay, thrown: ThrowChoice, strength: int) -> None:
    reach = strength + thrown.bonus + (play.me.kaiju == "godzilla")
    flight = _distance(play, "throw", range(1, min(reach, FARTHEST) + 1), straight=True)
    if isinstance(thrown, ThrowKaijuChoice):
        _throw_kaiju(play, thrown.player, flight)
    else:
        _throw_vehicle(play, thrown.vehicle, flight)


def _distance(
    play: GodzillaPlay, of: Travel, distances: range, *, straight: bool, may_attack: bool = False
) -> DistanceChoice:
    most = distances.stop - 1

    def faults(choice: DistanceChoice) -> Iterator[Breach]:
        if choice.spaces > most:
            yield breach(Rule.TOO_FAR, most=most, distance=choice.spaces)
        if of == "throw" and not choice.spaces:
            yield breach(Rule.THROW_TOO_SHORT)
        if straight and not choice.straight:
            yield breach(Rule.NOT_STRAIGHT)

    # One too many is listed, so that a table that has played it can record it.
    listed = range(distances.start, min(most + 1, FARTHEST) + 1)
    answers = {DistanceChoice(of=of, spaces=n): Phrase("number", {"number": n}) for n in listed}
    for n in listed if may_attack else ():
        answers[DistanceChoice(of=of, spaces=n, no_attack=True)] = Phrase("move_only", {"n": n})
    code = "move_before_attack" if may_attack else f"{of}_distance"
    question = Phrase(code, {"most": most, "straight": straight})
    return play.pick(question, answers, of_kind(DistanceChoice, of=of), faults)


def _is_told(play: GodzillaPlay, way: DistanceChoice, space: int) -> bool:
    return bool(way.each_space or play.peek_choice(of_kind(MetChoice, of=way.of, distance=space)))


def _throw_vehicle(play: GodzillaPlay, vehicle: Piece, flight: DistanceChoice) -> None:
    destruction.destroy(play, play.player, vehicle)
    for space in range(1, flight.spaces + 1):
        is_last = space == flight.spaces
        if is_last or _is_told(play, flight, space):
            rule = partial(_vehicle_faults, play.player, is_last)
            kaiju = play.state.opponents(play.player) if is_last else []
            met = _meet(play, flight, space, rule, kaiju)
            if met.player and is_last:
                play.deal(Hit(by=play.player, target=met.player, damage=THROW_DAMAGE))


def _throw_kaiju(play: GodzillaPlay, thrown: str, flight: DistanceChoice) -> None:
    others = [seat for seat in play.state.opponents(play.player) if seat != thrown]
    for space in range(1, flight.spaces + 1):
        is_last = space == flight.spaces
        met = _meet(
            play, flight, space, partial(_kaiju_faults, play.player, thrown, is_last), others
        )
        if met.player and is_last:
            for seat in (thrown, met.player):
                play.deal(Hit(by=play.player, target=seat, damage=THROW_DAMAGE))


def _meet(
    play: GodzillaPlay, way: DistanceChoice, space: int, rule: SpaceRule, kaiju: Sequence[str] = ()
) -> MetChoice:
    empty = MetChoice(of=way.of, distance=space)
    is_last = space == way.spaces
    answers = dict(_sights(empty, destruction.pieces_in_play(play.state), kaiju, is_last))
    code = "moving" if way.of == "move" else "landing" if is_last else "on_the_way"
    ask = Pick(
        Phrase(code, {"space": space, "spaces": way.spaces}),
        answers,
        of_kind(MetChoice, of=way.of, distance=space),
        lambda choice: [*rule(choice), *destruction.faults(play.state, choice.destroyed)],
        labels=answers.__getitem__,
        always_asked=True,
    )
    met = play.choose(ask) or empty
    for piece in met.destroyed:
        destruction.destroy(play, play.player, piece)
    return met


def _sights(
    empty: MetChoice, pieces: Sequence[Piece], kaiju: Sequence[str], is_last: bool
) -> Iterator[tuple[MetChoice, Phrase]]:
    """What a table may see happen in one space, whether or not the rules allow it there."""
    small = [piece for piece in pieces if piece not in LARGE_BUILDINGS]
    yield empty, Phrase("nothing")
    for piece in pieces if empty.of == "throw" else small:
        code = "piece" if empty.of == "throw" else "trampled"
        yield replace(empty, destroyed=(piece,)), Phrase(code, {"piece": piece})
    for seat in kaiju:
        yield replace(empty, player=seat), Phrase("nothing_and_kaiju", {"player": seat})
        for piece in small if is_last else ():
            both = replace(empty, player=seat, destroyed=(piece,))
            yield both, Phrase("piece_and_kaiju", {"player": seat, "piece": piece})
    for piece in LARGE_BUILDINGS:
        yield replace(empty, spared=(piece,)), Phrase("spared", {"piece": piece})
    for piece in small if empty.of == "throw" else ():
        if piece != "small_building":
            both = replace(empty, destroyed=("small_building", piece))
            yield both, Phrase("piece_and_building", {"piece": piece})


def _has_large(*pieces: Piece) -> bool:
    return any(piece in LARGE_BUILDINGS for piece in pieces)


def _move_faults(is_last: bool, met: MetChoice) -> Iterator[Breach]:
    if met.destroyed:
        yield breach(Rule.MOVE_DESTROYS_NOTHING)
    if is_last and _has_large(*met.spared):
        yield breach(Rule.ON_LARGE_BUILDING)


def _vehicle_faults(thrower: str, is_last: bool, met: MetChoice) -> Iterator[Breach]:
    yield from must_differ(met.player, thrower)
    struck = len(met.destroyed) + bool(met.player)
    if not is_last and met.destroyed:
        yield breach(Rule.VEHICLE_FLIES_OVER)
    if is_last and (struck > 1 or (met.spared and not struck)):
        yield breach(Rule.VEHICLE_HITS_ONE)


def _kaiju_faults(thrower: str, thrown: str, is_last: bool, met: MetChoice) -> Iterator[Breach]:
    yield from must_differ(met.player, thrower, thrown)
    is_built_up = _has_large(*met.destroyed, *met.spared)
    if not is_last and (is_built_up or met.player):
        yield breach(Rule.THROW_STOPS_EARLIER, space=met.distance)
    if is_last and _has_large(*met.spared):
        yield breach(Rule.LARGE_BUILDING_FALLS)
    if is_built_up and met.player:
        yield breach(Rule.ON_LARGE_BUILDING)
    if len(met.destroyed) > 1:
        yield breach(Rule.ONE_PER_SPACE)
