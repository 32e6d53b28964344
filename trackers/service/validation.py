"""Validates a request against its game's own shapes."""

from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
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
    Validator,
    from_json,
    hints_of,
    required_of,
    shape_of,
    variant_for,
)
from trackers.core.model.state import State
from trackers.service.replies import GameId, Position


class RequestValidator(Validator):
    """Requests are declared with base classes, such as Move. `subtypes` has the games' own."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self.game_ids = Literal[tuple(game.id for game in games)]
        self.subtypes: dict[type, tuple[type, ...]] = {
            Move: (*CORE_MOVES, *(move for game in games for move in game.move_types)),
            Choice: tuple(dict.fromkeys(each for game in games for each in game.choice_types)),
            State: tuple(game.state_type for game in games),
            Position: tuple(game.state_type for game in games),
            Sheet: tuple(game.sheet_type for game in games),
            Options: tuple(game.options_type for game in games),
            Catalogue: tuple(game.catalogue_type for game in games),
        }

    def read(self, shape: Shape, value: Any) -> Any:
        if value is None:
            if shape.optional:
                return None
            raise Malformed("", "null")
        if shape.json_of is Move:
            return _read_logged_move(require_object(value))
        if records := self.subtypes.get(shape.kind):
            shape = shape_of(variant_for(records, value) if records[1:] else records[0])
        return super().read(shape_of(self.game_ids) if shape.kind is GameId else shape, value)

    def fields_to_read(self, record: type, given: Json) -> Iterable[str]:
        """A request's faults are listed in the order of its fields, with unknown fields last."""
        required = required_in_request(record)
        return [name for name in hints_of(record) | given if name in given or name in required]

    def records_for(self, shape: Shape) -> tuple[type, ...]:
        """The dataclasses that a value of this shape may have. Empty if it is not a record."""
        kind = shape.json_of or shape.kind
        if kind is Union:
            return shape.args if is_dataclass(shape.args[0]) else ()
        is_record = is_dataclass(kind)
        return self.subtypes.get(kind, (kind,) if is_record else ())


@cache
def validator_for(game: Game[Any] | None) -> RequestValidator:
    return RequestValidator([game] if game else [])


def require_object(value: object) -> Json:
    if not isinstance(value, dict):
        raise Malformed("", "not_an_object")
    return value


@cache
def required_in_request(record: type) -> frozenset[str]:
    """The first field of a move or a choice says which one it is, so a request must give it."""
    names, required = list(hints_of(record)), frozenset(required_of(record))
    return required | {names[0]} if issubclass(record, Move | Choice) else required


def _read_logged_move(move: Json) -> Json:
    """An imported move may have an old shape, since a log is rebuilt from its changes alone."""
    from_json(Id, move.get("type"), "type")
    from_json(PlayerId | None, move.get("player"), "player")
    return move
