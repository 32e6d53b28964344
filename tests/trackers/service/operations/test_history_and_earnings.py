"""History, steps and card earnings, also after amendments."""

import json

from tests.api.problems import field_errors
from tests.api.samples import (
    enter,
    pass_move,
    project,
    start_in_action_phase,
    start_with_corporations,
)
from tests.client import TableClient
from tests.trackers.mars.scenario import adjust, build, buy, sell

MONEY = "players.p1.stock.megacredits"


def play(card, player="p1", **rest):
    return {"type": "play_card", "player": player, "card": card, **rest}


def test_card_earnings_subtract_its_price_and_leave_out_opponents_losses(embedded_http):
    client = start_with_corporations(embedded_http)
    theft = {"kind": "steal", "resource": "megacredits", "player": "p2", "amount": 3}
    city = [{"kind": "space", "tile": "city", "space": "A1"}]
    moves = play("rover_construction"), play("hired_raiders", choices=[theft])
    for move in (*moves, project("city", "p2", choices=city)):
        assert client.move(move).status_code == 201
    earnings = client.get("/earnings").json["earnings"]
    money = {(e["player"], e["card"]): e["amount"] for e in earnings if "stock" in e["key"]}
    assert money == {
        ("p1", "beginner_corporation"): 42,
        ("p2", "beginner_corporation"): 42,
        ("p1", "rover_construction"): -8 + 2,
        ("p1", "hired_raiders"): -1 + 3,
    }


def test_the_score_at_the_end_of_a_round_follows_an_amendment(embedded_http):
    client = start_with_corporations(embedded_http)
    for move in (project("power_plant"), pass_move("p2"), pass_move("p1")):
        assert client.move(move).status_code == 201

    def totals():
        return [move["totals"] for move in client.get("/history").json["moves"] if move["totals"]]

    assert totals() == [{"p1": 20, "p2": 20}]
    assert client.amend("replace", 3, project("asteroid")).status_code == 201
    assert totals() == [{"p1": 21, "p2": 20}]


def two_generations(http):
    """Ada sells a card, and both generations end, at revisions 3 and 7."""
    client = enter(
        start_in_action_phase(http),
        sell(),
        pass_move("p2"),
        pass_move("p1"),
        buy(0),
        buy(0, by="p2"),
    )
    return enter(client, pass_move("p2"), pass_move("p1"))


def money_after(client, revision):
    (step,) = client.get("/steps", revision=revision).json["steps"]
    return [(c["before"], c["after"]) for c in step["changes"] if c["key"] == MONEY]


def test_a_replaced_card_has_no_earnings(embedded_http):
    client = enter(start_in_action_phase(embedded_http), play("rover_construction"), sell())
    enter(client, build("city", "C4") | {"player": "p2"}).amend("replace", 1, play("mine"))
    assert {earning["card"] for earning in client.get("/earnings").json["earnings"]} == {"mine"}
    assert money_after(client, 3) == []


def test_later_production_follows_an_inserted_card(embedded_http):
    client = two_generations(embedded_http)
    client.amend("insert", 2, play("lunar_beam"))
    # It costs 13 M€, and lowers the income of 20 by 2.
    assert [money_after(client, revision) for revision in (3, 7)] == [[(88, 106)], [(106, 124)]]
    assert field_errors(client.get("/steps", revision=9)) == {"revision": "no_such_move"}


def test_an_amendment_does_not_store_later_moves_whose_amounts_are_the_same(embedded_http):
    client = two_generations(embedded_http)
    entry = client.amend("replace", 1, sell(3)).json["entry"]
    assert [step["revision"] for step in entry["revised"]] == [1]
    assert money_after(client, 7) == [(123, 143)]


def test_an_old_style_amendment_reads_as_recorded_until_the_next_amendment(embedded_http):
    client = two_generations(embedded_http)
    client.amend("insert", 2, play("lunar_beam"))
    export = client.get("/export").json
    revised = export["entries"][-1]["revised"]
    revised[:] = [step for step in revised if step["revision"] in (2, 8)]
    for step in revised:
        del step["workings"]
    imported = TableClient.importing(embedded_http, json.dumps(export))
    assert money_after(imported, 7) == [(121, 141)]
    imported.amend("replace", 7, pass_move("p1"))
    assert [money_after(imported, revision) for revision in (3, 7)] == [[(88, 106)], [(106, 124)]]


def test_a_card_added_by_correction_is_among_its_owners_cards(embedded_http):
    client = enter(
        start_in_action_phase(embedded_http), adjust(("set", "players.p2.cards.trees", {}))
    )
    cards = client.get("/earnings").json["cards"]
    assert ("trees" in cards["p1"], "trees" in cards["p2"]) == (False, True)


def test_history_has_a_trace_of_each_removed_replaced_or_undone_move(embedded_http):
    client = enter(start_in_action_phase(embedded_http), sell(1), sell(2), sell(3, by="p2"))
    client.undo()
    enter(client, pass_move("p2"))
    client.amend("replace", 2, sell(4))
    client.amend("insert", 1, project())
    client.amend("remove", 1)

    def traces():
        history = client.get("/history").json
        assert (history["inserted"], history["replaced"]) == ([7], [2])
        return [(t["revision"], t["fate"], t["before"]) for t in history["traces"]]

    assert [move["revision"] for move in client.history()] == [7, 2, 5]
    assert traces() == [(1, "removed", 2), (2, "replaced", 2), (3, "undone", 5)]
    client.undo()
    assert traces() == [(2, "replaced", 2), (3, "undone", 5), (8, "undone", None)]
