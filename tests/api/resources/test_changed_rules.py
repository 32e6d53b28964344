"""A stored game is what was recorded, whatever a later release makes of its cards."""

from dataclasses import replace

from api.app import create_app
from tests.api.samples import enter, start_in_action_phase
from tests.client import TableClient
from tests.trackers.mars.scenario import TERRAFORMED, mat, move, play, sell, use
from trackers.mars.expansions import EXPANSIONS
from trackers.mars.game import MarsOf
from trackers.mars.parts.effects.mat import Produce


def later_release(store, id, **changes):
    def changed(box):
        return replace(box, cards=[replace(c, **changes) if c.id == id else c for c in box.cards])

    class Later(MarsOf, expansions=[changed(each) for each in EXPANSIONS]):
        pass

    return create_app(store, games=[Later()]).test_client()


def test_a_game_opens_undoes_and_scores_as_recorded_after_a_cards_rule_changes(http, store):
    client = start_in_action_phase(http, mat(), mat(passed=True), **TERRAFORMED)
    states = [client.state()]
    states += (enter(client, each).state() for each in (play("trees"), move("pass")))
    score, export = client.get("/score").json, client.get("/export").data
    assert (score["final"], score["scores"]["p1"]["cards"]) == (True, 1)

    client.http = later_release(store, "trees", cost=20, points=5, on_play=[Produce(heat=1)])
    for each in client, TableClient.importing(client.http, export):
        assert (each.state(), each.get("/score").json) == (states[2], score)
        assert [each.undo().json["state"] for _ in range(2)] == states[1::-1]
        assert [each.redo().json["state"] for _ in range(2)] == states[1:]
        assert each.get("/score").json == score

    # Only an amendment applies the new rule, and it shows the difference first.
    preview = client.preview("insert", 1, sell()).json
    assert (preview["score_before"], preview["score_after"]["scores"]["p1"]["cards"]) == (score, 5)


def test_any_move_that_holds_up_an_amendment_can_be_settled(http, store):
    client = enter(
        start_in_action_phase(http, mat("tardigrades"), mat(passed=True)),
        use("tardigrades"),
        sell(),
    )
    client.amend("insert", 1, sell())
    client.http = later_release(store, "tardigrades", action=None)
    # The replay starts at the first move that was ever amended, which is before this one.
    assert client.preview("remove", 2).json["obstacle"]["target"] == 1
    assert client.amend("remove", 2, settle=[{"op": "remove", "target": 1}]).status_code == 201
    copy = TableClient.importing(client.http, client.get("/export").data)
    assert [each["revision"] for each in copy.history()] == [3]
