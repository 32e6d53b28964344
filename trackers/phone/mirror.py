"""A phone's copy of a server's table: the newest state, and no log."""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, NoReturn, Union

from trackers.core.game import Game
from trackers.core.model.shapes import Json, Malformed, from_json, hints_of, shape_of, variant_for
from trackers.core.model.state import State
from trackers.service.problems import Failure
from trackers.service.store import Head


def ask_the_server(*arguments: object, **named: object) -> NoReturn:
    raise Failure(503, "store_down")


def restore_nulls(hint: Any, value: Any) -> Any:
    """Restore the nulls that the app drops, or they would be read as their defaults."""
    kind, args, *_ = shape_of(hint)
    if isinstance(value, list) and kind is tuple:
        return [restore_nulls(args[0], item) for item in value]
    if not isinstance(value, dict):
        return value
    if kind is Mapping:
        return {key: restore_nulls(args[1], item) for key, item in value.items()}
    if kind is Union and is_dataclass(args[0]):
        kind = variant_for(args, value)
    hints = hints_of(kind) if hasattr(kind, "__dataclass_fields__") else {}
    nulls = {name: None for name, each in hints.items() if shape_of(each).optional}
    return nulls | {name: restore_nulls(hints.get(name, Any), item) for name, item in value.items()}


@lru_cache(maxsize=1)
def _parse_state(game: Game[Any], text: str) -> State:
    try:
        state: State = from_json(game.state_type, restore_nulls(game.state_type, json.loads(text)))
    except Malformed:
        ask_the_server()
    return state


class Mirror:
    def __init__(self, games: Mapping[str, Game[Any]], view: Json) -> None:
        game = games[view["game"]]
        state = _parse_state(game, view["state"])
        self._head = Head(game, view["epoch"], view["revision"], state, view["device"])

    def head(self) -> Head:
        return self._head

    opening = entries = revision_of = imported = append = ask_the_server
    transfer_state = update_transfer_state = ask_the_server
