"""What holds for every game. Nothing here may know any one game's rules."""

import re
from contextlib import closing
from copy import deepcopy
from itertools import islice
from typing import NamedTuple

import pytest

from api.app import create_app
from api.http.schemas import Schemas
from api.tables import access
from api.tables.stored import Tables
from api.tables.workload import Workload
from tests.client import API, Phone
from tests.contract.player import RandomPlayer
from tests.contract.summaries import assert_summarised
from tests.published import assert_as_published
from tests.trackers.mars import samples
from trackers.core.game import Game
from trackers.core.model.moves import Move
from trackers.core.model.shapes import from_json
from trackers.registry import GAMES

MOST_MOVES = 3000
NAMES = "Ada", "Ben", "千尋", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy"
# A sentence that the catalogue lacks is shown as its key, and a missing fact as its placeholder.
UNWORDED = re.compile(r"\$\{?[a-z]|^(breach|question|answer)\.")


class Setting(NamedTuple):
    """A game, and how its table is set up."""

    id: str
    game: Game
    names: tuple[str, ...]
    options: dict


PLAIN = [
    Setting(f"{game.id} {size}", game, NAMES[: game.seats[size]], {})
    for size in (0, -1)
    for game in GAMES
]
SMALLEST, LARGEST = PLAIN[: len(GAMES)], PLAIN[len(GAMES) :]
MARS = next(game for game in GAMES if game.id == "mars")
EVERY_BOX = Setting("mars with every box", MARS, NAMES[:2], samples.merged("OPTIONS"))


def at_each(*settings):
    return pytest.mark.parametrize("setting", settings, ids=lambda each: each.id)


def seat(http, setting, seed):
    phone = Phone.start(http, setting.game.id, setting.names, options=setting.options)
    return phone, RandomPlayer(phone, f"{setting.id} {seed}")


def entered(phone, move, **rest):
    reply = phone.move(move, **rest)
    assert reply.status_code == 201, (move, reply.json)
    return reply


@at_each(*PLAIN, EVERY_BOX)
def test_offered_moves_are_accepted_as_previewed_until_the_game_ends(embedded_http, setting):
    phone, player = seat(embedded_http, setting, "previews")
    before = phone.get().json
    for move in islice(player.moves(), MOST_MOVES):
        check = phone.check(move).json
        assert phone.get().json == before, "A check changed the table."
        entry = entered(phone, move).json["entry"]
        assert (entry["move"], entry["changes"]) == (move, check["changes"])
        assert entry["breaches"] == []
        assert entry["summary"] == check["summary"]
        after = phone.get().json
        assert changed(before["state"], entry["changes"]) == without_nulls(after["state"])
        before = after

    assert_summarised(phone)
    score = phone.get("/score").json
    assert score["final"], f"The game did not end in {MOST_MOVES} moves."
    assert score == entry["score"]
    assert set(score["winners"]) <= set(score["scores"]) == set(after["state"]["players"])
    for seat_id, parts in score["scores"].items():
        assert parts.pop("total") == sum(parts.values())
        assert all(offer["verdict"] == "illegal" for offer in player.offers(seat_id))


@at_each(*PLAIN, EVERY_BOX)
def test_a_refusal_changes_nothing_and_a_breach_can_be_recorded_anyway(embedded_http, setting):
    phone, player = seat(embedded_http, setting, "refusals")
    refusals = 0
    for move in islice(player.moves(), 100):
        before = phone.get().json
        offers = player.offers(player.random.choice(sorted(before["state"]["players"])))
        if closed := [offer for offer in offers if offer["verdict"] != "legal"]:
            offer = player.pick(closed)
            reply = phone.move(offer["move"])
            assert (reply.status_code, reply.json["code"]) == (422, offer["verdict"])
            assert reply.json["breaches"] == offer["breaches"]
            assert phone.get().json == before
            assert_worded(reply.json)
            record_anyway(phone, reply.json, before["state"])
            refusals += 1
        entered(phone, move)
    assert refusals


@at_each(*SMALLEST)
def test_a_game_survives_the_store_and_undo_retraces_it_exactly(open_store, setting):
    with closing(open_store()) as store:
        phone, player = seat(create_app(store).test_client(), setting, type(store).__name__)
        states = [phone.state()]
        states += (entered(phone, m).json["state"] for m in islice(player.moves(), MOST_MOVES))
        log, score = phone.log(), phone.get("/score").json
    assert score["final"], f"The game did not end in {MOST_MOVES} moves."

    with closing(open_store()) as store:
        phone.http = create_app(store).test_client()
        assert (phone.state(), phone.log(), phone.get("/score").json) == (states[-1], log, score)
        token_hash = access.hashed(phone.token)
        stored = Tables(store, GAMES).open(phone.table, token_hash, Workload()).state
        assert stored == played_in_memory(setting, log)

        for state in reversed(states[:-1]):
            assert phone.undo().json["state"] == state
        assert phone.undo().json["code"] == "nothing_to_undo"
        for state in states[1:]:
            assert phone.redo().json["state"] == state
        assert phone.get("/score").json == score


@at_each(*LARGEST, EVERY_BOX)
def test_replies_are_as_published(embedded_http, setting):
    phone, player = seat(embedded_http, setting, "schemas")
    assert_as_published(embedded_http.get(f"{API}/games/{setting.game.id}/cards"))
    seen = set()
    for move in islice(player.moves(), MOST_MOVES):
        # One move of each form is enough.
        form = {move["type"], *(choice["kind"] for choice in move.get("choices", ()))}
        if form <= seen:
            entered(phone, move)
            continue
        seen |= form
        assert_as_published(phone.get("/options", player=move.get("player", "p1")))
        assert_as_published(phone.check({**move, "choices": []}))
        assert_as_published(entered(phone, move))
    assert_as_published(phone.get())
    assert_as_published(phone.get("/score"))
    assert_as_published(phone.get("/log", after=phone.revision() - 1))


def record_anyway(phone, check, state):
    if check["question"] or not all(breach["recordable"] for breach in check["breaches"]):
        return
    codes = [breach["code"] for breach in check["breaches"]]
    entry = entered(phone, check["move"], anyway=codes).json["entry"]
    assert [breach["code"] for breach in entry["breaches"]] == codes
    assert phone.undo().json["state"] == state


def assert_worded(check):
    sentences = [breach["message"] for breach in check["breaches"]]
    if question := check["question"]:
        sentences += question["message"], *(answer["label"] for answer in question["answers"])
    assert sentences
    assert not [sentence for sentence in sentences if UNWORDED.search(sentence)]


def played_in_memory(setting, log):
    """The state that these moves give when it is never encoded or decoded."""
    game = setting.game
    state = game.start(setting.names, from_json(game.options_type, setting.options))
    moves = Schemas([game]).field(Move, "input")
    for entry in log:
        state = game.judge(state, moves.deserialize(entry["move"])).state
    return state


def changed(state, changes):
    """The state that a client gets by applying changes, each of which must start where it says."""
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
    """In a change, null and absent are the same thing."""
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value
