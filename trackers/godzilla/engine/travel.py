"""Moves and throws. The city is not kept, so each is judged from its distance and what it met."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from trackers.core.ask import of_kind
from trackers.core.verdict import Breach, Phrase, breach
from trackers.godzilla.engine import wreckage
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.choices import (
    FARTHEST,
    DistanceChoice,
    MetChoice,
    ThrowChoice,
    ThrowKaijuChoice,
    Travel,
)
from trackers.godzilla.model.rules import Rule
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import LARGE_BUILDINGS, Piece

THROW_DAMAGE = 1

SpaceRule = Callable[[MetChoice], Iterable[Breach]]


def move(
    play: GodzillaPlay, distances: range, *, straight: bool = False, may_attack: bool = False
) -> DistanceChoice:
    """Nothing that a move meets changes the books, so its spaces are checked only if given."""
    moved = _distance(play, "move", distances, straight=straight, may_attack=may_attack)
    spaces = moved.spaces
    for space in range(1, spaces + 1):
        if play.next_given(of_kind(MetChoice, of="move", distance=space)):
            _meet(play, "move", space, spaces, {}, partial(_move_faults, space == spaces))
    return moved


def throw(play: GodzillaPlay, thrown: ThrowChoice, strength: int) -> None:
    reach = strength + thrown.bonus + (play.me.kaiju == "godzilla")
    spaces = _distance(play, "throw", range(1, min(reach, FARTHEST) + 1), straight=True).spaces
    if isinstance(thrown, ThrowKaijuChoice):
        _throw_kaiju(play, thrown.player, spaces)
    else:
        _throw_vehicle(play, thrown.vehicle, spaces)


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
    return play.pick(
        Phrase("move_before_attack" if may_attack else f"{of}_distance", {"most": most}),
        answers,
        of_kind(DistanceChoice, of=of),
        faults,
    )


def _throw_vehicle(play: GodzillaPlay, vehicle: Piece, spaces: int) -> None:
    wreckage.destroy(play, play.player, vehicle)
    for space in range(1, spaces + 1):
        if space == spaces or play.next_given(of_kind(MetChoice, of="throw", distance=space)):
            answers = _answers(space, wreckage.pieces_in_play(play.state))
            for seat in play.state.opponents(play.player):
                answers |= _answers(space, (), seat)
            rule = partial(_vehicle_faults, play.player, space == spaces)
            met = _meet(play, "throw", space, spaces, answers, rule)
            if met.player and space == spaces:
                play.deal(Hit(by=play.player, target=met.player, damage=THROW_DAMAGE))


def _throw_kaiju(play: GodzillaPlay, thrown: str, spaces: int) -> None:
    pieces = wreckage.pieces_in_play(play.state)
    small = [piece for piece in pieces if piece not in LARGE_BUILDINGS]
    for space in range(1, spaces + 1):
        answers = _answers(space, pieces if space == spaces else small)
        for seat in play.state.opponents(play.player) if space == spaces else ():
            answers |= _answers(space, small, seat) if seat != thrown else {}
        rule = partial(_kaiju_faults, play.player, thrown, space == spaces)
        met = _meet(play, "throw", space, spaces, answers, rule)
        if met.player and space == spaces:
            for seat in (thrown, met.player):
                play.deal(Hit(by=play.player, target=seat, damage=THROW_DAMAGE))


def _answers(
    space: int, pieces: Sequence[Piece], seat: str | None = None
) -> dict[MetChoice, Phrase]:
    into = "_and_kaiju" if seat else ""
    facts = {"player": seat} if seat else {}
    return {MetChoice(distance=space, player=seat): Phrase(f"nothing{into}", facts)} | {
        MetChoice(distance=space, player=seat, destroyed=(piece,)): Phrase(
            f"piece{into}", facts | {"piece": piece}
        )
        for piece in pieces
    }


def _meet(
    play: GodzillaPlay,
    of: Travel,
    space: int,
    spaces: int,
    answers: Mapping[MetChoice, Phrase],
    rule: SpaceRule,
) -> MetChoice:
    met = play.pick(
        Phrase("landing" if space == spaces else "on_the_way", {"space": space, "spaces": spaces}),
        answers,
        of_kind(MetChoice, of=of, distance=space),
        lambda choice: [*rule(choice), *wreckage.faults(play.state, choice.destroyed)],
    )
    for piece in met.destroyed:
        wreckage.destroy(play, play.player, piece)
    return met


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
