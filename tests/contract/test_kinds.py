"""Every kind of move, choice and printed value is reached, and can be read back from the log."""

import pytest

from tests.client import Phone
from tests.contract.explorer import Explorer
from tests.contract.kinds import kinds_in, kinds_of
from tests.contract.starts import CANNOT_OCCUR, STARTS, Start
from tests.contract.summaries import assert_summarised
from tests.contract.test_games import NAMES, entered
from tests.seeds import random_for
from tests.trackers.godzilla.scenario import GODZILLA
from tests.trackers.service.hosts import Direct
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.state import Reason, parse_value
from trackers.registry import GAMES

# The search stops once every kind is reached, which is nearly always in the first round.
MOST_ROUNDS = 5
RENAMING = {"type": "adjust", "edits": [{"op": "set", "key": "players.p1.name", "value": "Zoe"}]}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_kind_is_reached_and_survives_undo_amendment_export_and_import(game):
    assert sorted(unreached(game, STARTS[game.id] * MOST_ROUNDS)) == []


def test_a_kind_that_the_games_miss_is_reported():
    missed = unreached(GODZILLA, [Start(2, {"kaiju": ["godzilla", "mothra"]}, steps=5)])
    assert missed >= {"choice barrage", "move take_token (counters)", "printed box.energy_cap"}
    assert missed < kinds_of(GODZILLA)


def test_a_key_that_an_import_refuses_is_caught(monkeypatch):
    def refusing(state, key, value):
        if key.endswith(".barrage_effects"):
            raise Malformed(key, "not_adjustable")
        return parse_value(state, key, value)

    monkeypatch.setattr("trackers.core.history.import_check.parse_value", refusing)
    with pytest.raises(AssertionError, match="barrage_effects"):
        unreached(GODZILLA, STARTS["godzilla"])


@pytest.mark.parametrize(("key", "value"), [("round", 10**6), ("players.p2", None)])
def test_a_change_that_the_log_would_refuse_is_not_stored(monkeypatch, key, value):
    def resolve(game, play, move):
        play.set(key, value, Reason("card"))

    monkeypatch.setattr(type(GODZILLA), "resolve", resolve)
    phone = Phone.start(Direct(), "godzilla")
    assert phone.move({"type": "pass", "player": "p1"}).status_code == 400
    assert phone.log() == []


def unreached(game, starts, seed="kinds"):
    unseen = kinds_of(game) - CANNOT_OCCUR.get(game.id, set())
    explorer = Explorer(game, random_for(f"{game.id} {seed}"), unseen)
    for start in starts:
        if explorer.unseen and (moves := explored(explorer, start)):
            assert_read_back(game, start, moves)
    return explorer.unseen


def explored(explorer, start):
    """The verdicts of one game: its script's, and others up to the last that showed a new kind."""
    opening, verdicts, useful = state_of(seated(explorer.game, start)), [], 0
    for state, verdict in explorer.verdicts(opening, start.script, start.steps):
        verdicts.append(verdict)
        if found := kinds_in(verdict, state) & explorer.unseen:
            explorer.unseen -= found
            useful = len(verdicts)
    return verdicts[: max(useful, len(start.script))]


def assert_read_back(game, start, verdicts):
    phone = seated(game, start)
    states = [state_of(phone), *(verdict.state for verdict in verdicts)]
    for verdict in verdicts:
        entered(phone, to_json(verdict.move), anyway=[each.code for each in verdict.breaches])
        assert state_of(phone) == verdict.state
    assert_summarised(phone)

    # An amendment reads the changes of all earlier moves, and judges all later moves again.
    entered(phone, RENAMING)
    first, *_, last = phone.history()
    for amendment in ("remove", last["revision"]), ("replace", first["revision"], first["move"]):
        reply = phone.amend(*amendment)
        assert reply.status_code == 201, reply.json
        assert state_of(phone) == states[-1]

    copy = Phone.importing(phone.http, phone.get("/export").data)
    assert copy.steps() == phone.steps()
    for _ in range(3):
        copy.undo()
    for state in reversed(states[:-1]):
        assert copy.undo().status_code == 201
        assert state_of(copy) == state
    for state in states[1:]:
        assert copy.redo().status_code == 201
        assert state_of(copy) == state


def seated(game, start):
    names = NAMES[: start.seats]
    return Phone.start(Direct(), game.id, names, options=start.options, position=start.position)


def state_of(phone):
    return phone.http.logs[phone.table].state
