"""A stored game is what was recorded, whatever a later release makes of its cards."""

from dataclasses import replace

from api.app import create_app
from tests.api.samples import enter, midway
from tests.client import Phone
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
    phone = midway(http, mat(), mat(passed=True), **TERRAFORMED)
    states = [phone.state()]
    states += (enter(phone, each).state() for each in (play("trees"), move("pass")))
    score, export = phone.get("/score").json, phone.get("/export").data
    assert (score["final"], score["scores"]["p1"]["cards"]) == (True, 1)

    phone.http = later_release(store, "trees", cost=20, points=5, on_play=[Produce(heat=1)])
    for each in phone, Phone.importing(phone.http, export):
        assert (each.state(), each.get("/score").json) == (states[2], score)
        assert [each.undo().json["state"] for _ in range(2)] == states[1::-1]
        assert [each.redo().json["state"] for _ in range(2)] == states[1:]
        assert each.get("/score").json == score

    # Only an amendment applies the new rule, and it shows the difference first.
    preview = phone.preview("insert", 1, sell()).json
    assert (preview["score_before"], preview["score_after"]["scores"]["p1"]["cards"]) == (score, 5)


def test_any_move_that_holds_up_an_amendment_can_be_settled(http, store):
    phone = enter(midway(http, mat("tardigrades"), mat(passed=True)), use("tardigrades"), sell())
    phone.amend("insert", 1, sell())
    phone.http = later_release(store, "tardigrades", action=None)
    # The replay starts at the first move that was ever amended, which is before this one.
    assert phone.preview("remove", 2).json["obstacle"]["target"] == 1
    assert phone.amend("remove", 2, settle=[{"op": "remove", "target": 1}]).status_code == 201
    copy = Phone.importing(phone.http, phone.get("/export").data)
    assert [each["revision"] for each in copy.history()] == [3]
