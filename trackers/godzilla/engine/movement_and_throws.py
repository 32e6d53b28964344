"""Moving and throwing. The city is not tracked, so players enter distances and collisions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine import destruction
from trackers.godzilla.engine.play import GodzillaPlay, opponent_breaches
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import (
    MAX_DISTANCE,
    DistanceChoice,
    MetChoice,
    MoveOrThrow,
    ThrowChoice,
    ThrowKaijuChoice,
)
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import LARGE_BUILDINGS, Piece

THROW_DAMAGE = 1

SpaceCheck = Callable[[MetChoice], Iterable[Breach]]


def move(
    play: GodzillaPlay, distances: range, *, straight: bool = False, may_attack: bool = False
) -> DistanceChoice:
    """Moving does not change the state, so its spaces are checked only on request."""
    path = _ask_distance(play, "move", distances, straight=straight, may_attack=may_attack)
    spaces = path.spaces
    for space in range(1, spaces + 1):
        if _should_check_space(play, path, space):
            _resolve_space(play, path, space, partial(_move_breaches, space == spaces))
    return path


def throw(play: GodzillaPlay, thrown: ThrowChoice, strength: int) -> None:
    reach = strength + thrown.bonus + (play.me.kaiju == "godzilla")
    path = _ask_distance(play, "throw", range(1, min(reach, MAX_DISTANCE) + 1), straight=True)
    if isinstance(thrown, ThrowKaijuChoice):
        _throw_kaiju(play, thrown.player, path)
    else:
        _throw_vehicle(play, thrown.vehicle, path)


def _ask_distance(
    play: GodzillaPlay,
    of: MoveOrThrow,
    distances: range,
    *,
    straight: bool,
    may_attack: bool = False,
) -> DistanceChoice:
    maximum = distances.stop - 1

    def check_distance(choice: DistanceChoice) -> Iterator[Breach]:
        if choice.spaces > maximum:
            yield breach(Rule.TOO_FAR, most=maximum, distance=choice.spaces)
        if of == "throw" and not choice.spaces:
            yield breach(Rule.THROW_TOO_SHORT)
        if straight and not choice.straight:
            yield breach(Rule.NOT_STRAIGHT)

    # List one more than is legal, so that players can record it anyway.
    offered = range(distances.start, min(maximum + 1, MAX_DISTANCE) + 1)
    answers = {DistanceChoice(of=of, spaces=n): Phrase("number", {"number": n}) for n in offered}
    for n in offered if may_attack else ():
        answers[DistanceChoice(of=of, spaces=n, no_attack=True)] = Phrase("move_only", {"n": n})
    code = "move_before_attack" if may_attack else f"{of}_distance"
    question = Phrase(code, {"most": maximum, "straight": straight})
    return play.pick(question, answers, of_kind(DistanceChoice, of=of), check_distance)


def _should_check_space(play: GodzillaPlay, path: DistanceChoice, space: int) -> bool:
    return bool(path.each_space or play.peek_choice(of_kind(MetChoice, of=path.of, distance=space)))


def _throw_vehicle(play: GodzillaPlay, vehicle: Piece, path: DistanceChoice) -> None:
    destruction.destroy(play, play.player, vehicle)
    for space in range(1, path.spaces + 1):
        is_last = space == path.spaces
        if is_last or _should_check_space(play, path, space):
            check = partial(_thrown_vehicle_breaches, play.player, is_last)
            seats = play.state.opponents(play.player) if is_last else []
            met = _resolve_space(play, path, space, check, seats)
            if met.player and is_last:
                play.deal_damage(Hit(by=play.player, target=met.player, damage=THROW_DAMAGE))


def _throw_kaiju(play: GodzillaPlay, thrown: str, path: DistanceChoice) -> None:
    others = [seat for seat in play.state.opponents(play.player) if seat != thrown]
    for space in range(1, path.spaces + 1):
        is_last = space == path.spaces
        met = _resolve_space(
            play, path, space, partial(_thrown_kaiju_breaches, play.player, thrown, is_last), others
        )
        if met.player and is_last:
            for seat in (thrown, met.player):
                play.deal_damage(Hit(by=play.player, target=seat, damage=THROW_DAMAGE))


def _resolve_space(
    play: GodzillaPlay,
    path: DistanceChoice,
    space: int,
    check: SpaceCheck,
    seats: Sequence[str] = (),
) -> MetChoice:
    empty = MetChoice(of=path.of, distance=space)
    is_last = space == path.spaces
    answers = dict(_space_answers(empty, destruction.pieces_in_play(play.state), seats, is_last))
    code = "moving" if path.of == "move" else "landing" if is_last else "on_the_way"
    met = play.pick(
        Phrase(code, {"space": space, "spaces": path.spaces}),
        answers,
        of_kind(MetChoice, of=path.of, distance=space),
        lambda choice: [*check(choice), *destruction.piece_breaches(play.state, choice.destroyed)],
        always_asked=True,
    )
    for piece in met.destroyed:
        destruction.destroy(play, play.player, piece)
    return met


def _space_answers(
    empty: MetChoice, pieces: Sequence[Piece], seats: Sequence[str], is_last: bool
) -> Iterator[tuple[MetChoice, Phrase]]:
    """Everything that players might enter for one space, legal or not."""
    small_pieces = [piece for piece in pieces if piece not in LARGE_BUILDINGS]
    yield empty, Phrase("nothing")
    for piece in pieces if empty.of == "throw" else small_pieces:
        code = "piece" if empty.of == "throw" else "trampled"
        yield replace(empty, destroyed=(piece,)), Phrase(code, {"piece": piece})
    for seat in seats:
        yield replace(empty, player=seat), Phrase("nothing_and_kaiju", {"player": seat})
        for piece in small_pieces if is_last else ():
            both = replace(empty, player=seat, destroyed=(piece,))
            yield both, Phrase("piece_and_kaiju", {"player": seat, "piece": piece})
    for piece in LARGE_BUILDINGS:
        yield replace(empty, spared=(piece,)), Phrase("spared", {"piece": piece})
    for piece in small_pieces if empty.of == "throw" else ():
        if piece != "small_building":
            both = replace(empty, destroyed=("small_building", piece))
            yield both, Phrase("piece_and_building", {"piece": piece})


def _has_large_building(*pieces: Piece) -> bool:
    return any(piece in LARGE_BUILDINGS for piece in pieces)


def _move_breaches(is_last: bool, met: MetChoice) -> Iterator[Breach]:
    if met.destroyed:
        yield breach(Rule.MOVE_DESTROYS_NOTHING)
    if is_last and _has_large_building(*met.spared):
        yield breach(Rule.ON_LARGE_BUILDING)


def _thrown_vehicle_breaches(thrower: str, is_last: bool, met: MetChoice) -> Iterator[Breach]:
    yield from opponent_breaches(met.player, thrower)
    hit_count = len(met.destroyed) + bool(met.player)
    if not is_last and met.destroyed:
        yield breach(Rule.VEHICLE_FLIES_OVER)
    if is_last and (hit_count > 1 or (met.spared and not hit_count)):
        yield breach(Rule.VEHICLE_HITS_ONE)


def _thrown_kaiju_breaches(
    thrower: str, thrown: str, is_last: bool, met: MetChoice
) -> Iterator[Breach]:
    yield from opponent_breaches(met.player, thrower, thrown)
    has_large_building = _has_large_building(*met.destroyed, *met.spared)
    if not is_last and (has_large_building or met.player):
        yield breach(Rule.THROW_STOPS_EARLIER, space=met.distance)
    if is_last and _has_large_building(*met.spared):
        yield breach(Rule.LARGE_BUILDING_FALLS)
    if has_large_building and met.player:
        yield breach(Rule.ON_LARGE_BUILDING)
    if len(met.destroyed) > 1:
        yield breach(Rule.ONE_PER_SPACE)
