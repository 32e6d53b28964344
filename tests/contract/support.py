"""Table setups and helpers that the contract tests share."""

import re
from copy import deepcopy
from typing import NamedTuple

import pytest

from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.mars import samples
from trackers.core.game import Game
from trackers.registry import GAMES

NAMES = "Ada", "Ben", "千尋", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy"
# A missing text shows as its key, and a missing fact shows as its placeholder.
UNTRANSLATED = re.compile(r"\$\{?[a-z]|^(breach|question|answer)\.")


class TableSetup(NamedTuple):
    id: str
    game: Game
    names: tuple[str, ...]
    options: dict


DEFAULT_SETUPS = [
    TableSetup(f"{game.id} {size}", game, NAMES[: game.seats[size]], {})
    for size in (0, -1)
    for game in GAMES
]
SMALLEST, LARGEST = DEFAULT_SETUPS[: len(GAMES)], DEFAULT_SETUPS[len(GAMES) :]
MARS = next(game for game in GAMES if game.id == "mars")
EVERY_EXPANSION = TableSetup("mars with every box", MARS, NAMES[:2], samples.merged("OPTIONS"))


def for_setups(*setups):
    return pytest.mark.parametrize("setup", setups, ids=lambda each: each.id)


def start_random_game(http, setup, seed):
    phone = TableClient.start(http, setup.game.id, setup.names, options=setup.options)
    return phone, RandomPlayer(phone, f"{setup.id} {seed}")


def enter_move(phone, move, **rest):
    reply = phone.move(move, **rest)
    assert reply.status_code == 201, (move, reply.json)
    return reply


def assert_translated(check):
    sentences = [breach["message"] for breach in check["breaches"]]
    if question := check["question"]:
        sentences += question["message"], *(answer["label"] for answer in question["answers"])
    assert sentences
    assert not [sentence for sentence in sentences if UNTRANSLATED.search(sentence)]


def apply_json_changes(state, changes):
    """Apply changes as a client does, and assert that each `before` is correct."""
    state = deepcopy(state)
    for change in changes:
        *path, name = change["key"].split(".")
        node = state
        for part in path:
            node = node[part]
        assert without_nulls(node.get(name)) == without_nulls(change["before"]), change
        node[name] = deepcopy(change["after"])
    return without_nulls(state)


def without_nulls(value):
    """In a change, null and absent mean the same."""
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def views_of(phone):
    paths = "/steps", "/earnings", "/score", "/score.csv", "/export"
    history = phone.get("/history").json | {"imported": None}
    views = {"state": phone.state(), "log": phone.log(), "history": history}
    return views | {path: phone.get(path).data for path in paths}
