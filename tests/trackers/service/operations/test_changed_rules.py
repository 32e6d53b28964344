"""A stored game does not change when a later release changes a card's rules."""

from dataclasses import replace

from api.app import create_app
from tests.api.samples import enter, start_in_action_phase
from tests.client import TableClient
from tests.trackers.mars.scenario import TERRAFORMED, mat, move, play, sell, use
from trackers.mars.expansions import EXPANSIONS
from trackers.mars.game import MarsOf
from trackers.mars.parts.effects.mat import Produce


def later_release(store, id, **changes):
    def with_changed_card(expansion):
        return replace(
            expansion, cards=[replace(c, **changes) if c.id == id else c for c in expansion.cards]
        )

    class Later(MarsOf, expansions=[with_changed_card(expansion) for expansion in EXPANSIONS]):
        pass

    return create_app(store, games=[Later()]).test_client()


def test_a_game_opens_undoes_and_scores_as_recorded_after_a_cards_rule_changes(http, store):
    client = start_in_action_phase(http, mat(), mat(passed=True), **TERRAFORMED)
    states = [client.state()]
    states += (enter(client, action).state() for action in (play("trees"), move("pass")))
    score, export = client.get("/score").json, client.get("/export").data
    assert (score["final"], score["scores"]["p1"]["cards"]) == (True, 1)

    client.http = later_release(store, "trees", cost=20, points=5, on_play=[Produce(heat=1)])
    for table in client, TableClient.importing(client.http, export):
        assert (table.state(), table.get("/score").json) == (states[2], score)
        assert [table.undo().json["state"] for _ in range(2)] == states[1::-1]
        assert [table.redo().json["state"] for _ in range(2)] == states[1:]
        assert table.get("/score").json == score

    # Only an amendment applies the new rule, and it shows the difference first.
    preview = client.preview("insert", 1, sell()).json
    assert (preview["score_before"], preview["score_after"]["scores"]["p1"]["cards"]) == (score, 5)


def test_any_move_that_blocks_an_amendment_can_be_settled(http, store):
    client = enter(
        start_in_action_phase(http, mat("tardigrades"), mat(passed=True)),
        use("tardigrades"),
        sell(),
    )
    client.amend("insert", 1, sell())
    client.http = later_release(store, "tardigrades", action=None)
    # The replay starts at the earliest move ever amended, which is before the target.
    assert client.preview("remove", 2).json["obstacle"]["target"] == 1
    assert client.amend("remove", 2, settle=[{"op": "remove", "target": 1}]).status_code == 201
    copy = TableClient.importing(client.http, client.get("/export").data)
    assert [step["revision"] for step in copy.history()] == [3]
