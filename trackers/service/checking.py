"""A request's JSON as records of its game's own shapes, or else every fault that it has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import MISSING, is_dataclass
from functools import cache
from typing import Any, Literal, Union

from trackers.core.game import CORE_MOVES, Catalogue, Game, Options
from trackers.core.model.moves import Choice, Move
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import (
    Id,
    Json,
    Malformed,
    PlayerId,
    Shape,
    from_json,
    hints_of,
    required_of,
    shape_of,
    variant_for,
)
from trackers.core.model.state import State
from trackers.service.replies import GameId, Position

MOST_FAULTS = 20

# Where a value stands, the type that is wanted there (None if none is), and the value.
Part = tuple[str, Any, Any]


class Invalid(Exception):
    def __init__(self, faults: Sequence[Malformed]) -> None:
        super().__init__(faults)
        self.faults = faults[:MOST_FAULTS]


class Checker:
    """`members` are the records that stand in these games for a Move, a State and so on."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self._game_ids = Literal[tuple(game.id for game in games)]
        self.members: dict[type, tuple[type, ...]] = {
            Move: (*CORE_MOVES, *(move for game in games for move in game.move_types)),
            Choice: tuple(dict.fromkeys(each for game in games for each in game.choice_types)),
            State: tuple(game.state_type for game in games),
            Position: tuple(game.state_type for game in games),
            Sheet: tuple(game.sheet_type for game in games),
            Options: tuple(game.options_type for game in games),
            Catalogue: tuple(game.catalogue_type for game in games),
        }

    def narrowed(self, hint: Any) -> Any:
        return self._game_ids if hint is GameId else hint

    def records_for(self, shape: Shape) -> tuple[type, ...]:
        """Those that a value of this shape may be. There are none if it is not a record."""
        kind = shape.json_of or shape.kind
        if kind is Union:
            return shape.args if is_dataclass(shape.args[0]) else ()
        is_record = is_dataclass(kind)
        return self.members.get(kind, (kind,) if is_record else ())

    def record(self, kind: type, value: object) -> Any:
        """Raises Invalid."""
        kind = self.members.get(kind, (kind,))[0]
        return kind(**self._parts(_fields(kind, require_object(value))))

    def value(self, hint: Any, value: object) -> Any:
        """Raises Invalid."""
        try:
            return self._value(self.narrowed(hint), value)
        except Malformed as fault:
            raise Invalid([fault]) from None

    def _value(self, hint: Any, value: Any) -> Any:
        if hint is None:
            raise Malformed("", "unknown_field")
        shape = shape_of(hint)
        if value is MISSING:
            raise Malformed("", "required")
        if value is None:
            if shape.optional:
                return None
            raise Malformed("", "null")
        if shape.kind is tuple and isinstance(value, list):
            for limit in shape.limits:
                limit.check(value, "")
            items = ((str(at), shape.args[0], item) for at, item in enumerate(value))
            return tuple(self._parts(items).values())
        if shape.json_of is Move:
            return _recorded_move(require_object(value))
        # A position has a meaning only once it is laid over the opening state.
        if not shape.json_of and (records := self.records_for(shape)):
            return self.record(variant_for(records, value) if records[1:] else records[0], value)
        return from_json(hint, value)

    def _parts(self, parts: Iterable[Part]) -> Json:
        found: Json = {}
        faults: list[Malformed] = []
        for place, hint, value in parts:
            try:
                found[place] = self.value(hint, value)
            except Invalid as invalid:
                faults += (fault.within(place) for fault in invalid.faults)
                if len(faults) >= MOST_FAULTS:
                    break
        if faults:
            raise Invalid(faults)
        return found


@cache
def checker_of(game: Game[Any] | None) -> Checker:
    return Checker([game] if game else [])


@cache
def needed_in(record: type) -> frozenset[str]:
    """The fields that have no default, and the one that says which move or choice this is."""
    names, required = list(hints_of(record)), frozenset(required_of(record))
    return required | {names[0]} if issubclass(record, Move | Choice) else required


def require_object(value: object) -> Json:
    if not isinstance(value, dict):
        raise Malformed("", "not_an_object")
    return value


def _recorded_move(move: Json) -> Json:
    """It need not read as a move of today: a log opens by its changes."""
    from_json(Id, move.get("type"), "type")
    from_json(PlayerId | None, move.get("player"), "player")
    return move


def _fields(record: type, given: Json) -> Iterator[Part]:
    hints, needed = hints_of(record), needed_in(record)
    for name, hint in hints.items():
        if name in given or name in needed:
            yield name, hint, given.get(name, MISSING)
    yield from ((name, None, value) for name, value in given.items() if name not in hints)
