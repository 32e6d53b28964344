"""Every move, choice and printed value is played, and can be read back from the log."""

import pytest

from tests.client import TableClient
from tests.contract.coverage_scenarios import CANNOT_OCCUR, Scenario, scenarios_for
from tests.contract.coverage_targets import all_targets, targets_in_move
from tests.contract.players.coverage_player import CoveragePlayer
from tests.contract.summaries import assert_summarised
from tests.contract.support import NAMES, enter_move
from tests.seeds import random_for
from tests.trackers.godzilla.scenario import GODZILLA
from tests.trackers.service.memory_host import ServiceClient
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.state import Reason, parse_value
from trackers.registry import GAMES

# The search stops when every target is reached, almost always in the first round.
MAX_ROUNDS = 5
RENAMING = {"type": "adjust", "edits": [{"op": "set", "key": "players.p1.name", "value": "Zoe"}]}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_target_is_reached_and_survives_undo_amendment_export_and_import(game):
    assert sorted(unreached_targets(game, scenarios_for(game) * MAX_ROUNDS)) == []


def test_a_missed_target_is_reported():
    missed = unreached_targets(GODZILLA, [Scenario(2, {"kaiju": ["godzilla", "mothra"]}, steps=5)])
    assert missed >= {"choice barrage", "move take_token (counters)", "printed box.energy_cap"}
    assert missed < all_targets(GODZILLA)


def test_a_key_that_an_import_rejects_fails_the_coverage_test(monkeypatch):
    def rejecting(state, key, value):
        if key.endswith(".barrage_effects"):
            raise Malformed(key, "not_adjustable")
        return parse_value(state, key, value)

    monkeypatch.setattr("trackers.core.history.import_check.parse_value", rejecting)
    with pytest.raises(AssertionError, match="barrage_effects"):
        unreached_targets(GODZILLA, scenarios_for(GODZILLA))


@pytest.mark.parametrize(("key", "value"), [("round", 10**6), ("players.p2", None)])
def test_a_change_that_could_not_be_read_back_is_not_stored(monkeypatch, key, value):
    def resolve(game, play, move):
        play.set(key, value, Reason("card"))

    monkeypatch.setattr(type(GODZILLA), "resolve", resolve)
    phone = TableClient.start(ServiceClient(), "godzilla")
    assert phone.move({"type": "pass", "player": "p1"}).status_code == 400
    assert phone.log() == []


def unreached_targets(game, scenarios, seed="kinds"):
    unseen = all_targets(game) - CANNOT_OCCUR.get(game.id, set())
    player = CoveragePlayer(game, random_for(f"{game.id} {seed}"), unseen)
    for scenario in scenarios:
        if player.unseen and (moves := play_scenario(player, scenario)):
            assert_read_back(game, scenario, moves)
    return player.unseen


def play_scenario(player, scenario):
    """One game's verdicts: the whole script, and random moves up to the last new target."""
    opening, verdicts, useful = state_of(start_table(player.game, scenario)), [], 0
    for state, verdict in player.play(opening, scenario.script, scenario.steps):
        verdicts.append(verdict)
        if found := targets_in_move(verdict, state) & player.unseen:
            player.unseen -= found
            useful = len(verdicts)
    return verdicts[: max(useful, len(scenario.script))]


def assert_read_back(game, scenario, verdicts):
    phone = start_table(game, scenario)
    states = [state_of(phone), *(verdict.state for verdict in verdicts)]
    for verdict in verdicts:
        enter_move(phone, to_json(verdict.move), anyway=[each.code for each in verdict.breaches])
        assert state_of(phone) == verdict.state
    assert_summarised(phone)

    # An amendment reads the changes of all earlier moves, and judges all later moves again.
    enter_move(phone, RENAMING)
    first, *_, last = phone.history()
    for amendment in ("remove", last["revision"]), ("replace", first["revision"], first["move"]):
        reply = phone.amend(*amendment)
        assert reply.status_code == 201, reply.json
        assert state_of(phone) == states[-1]

    copy = TableClient.importing(phone.http, phone.get("/export").data)
    assert copy.steps() == phone.steps()
    for _ in range(3):
        copy.undo()
    for state in reversed(states[:-1]):
        assert copy.undo().status_code == 201
        assert state_of(copy) == state
    for state in states[1:]:
        assert copy.redo().status_code == 201
        assert state_of(copy) == state


def start_table(game, scenario):
    names = NAMES[: scenario.seats]
    return TableClient.start(
        ServiceClient(), game.id, names, options=scenario.options, position=scenario.position
    )


def state_of(phone):
    return phone.http.logs[phone.table].state
