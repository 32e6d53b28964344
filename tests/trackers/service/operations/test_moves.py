"""Checks and moves, with `id`, `seen` and `anyway`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.problems import status_and_code
from tests.api.samples import corporation, pass_move, project, start_with_corporations
from tests.client import TableClient
from trackers.mars.game import Mars

STALE = 409, "stale"


@pytest.fixture
def client(http):
    return start_with_corporations(http)


def money(state, player="p1"):
    return state["players"][player]["stock"]["megacredits"]


def breach_codes(verdict):
    return [breach["code"] for breach in verdict["breaches"]]


def send_concurrently(clients, send):
    for client in clients:
        client.http = client.http.application.test_client()
    with ThreadPoolExecutor(len(clients)) as threads:
        return sorted(
            reply.status_code for reply in threads.map(send, range(len(clients)), clients)
        )


def test_a_check_previews_a_move_and_stores_nothing(client):
    before = client.get().json
    check = client.check(project()).json
    assert (check["verdict"], check["move"]["payment"]) == ("legal", {"megacredits": 11})
    changes = {change["key"]: (change["before"], change["after"]) for change in check["changes"]}
    assert changes["players.p1.stock.megacredits"] == (42, 31)
    assert client.get().json == before


def test_a_move_is_stored_with_its_entry(client):
    reply = client.move(project(), id="mine", seen=2)
    written = reply.json
    assert (reply.status_code, written["revision"], money(written["state"])) == (201, 3, 31)
    assert (written["entry"]["id"], written["entry"]["kind"]) == ("mine", "move")
    assert (client.state(), client.log()[-1]) == (written["state"], written["entry"])


def test_an_incomplete_move_returns_a_question_whose_answers_complete_it(client):
    refused = client.move(project("aquifer"), id="ocean")
    assert status_and_code(refused) == (422, "incomplete")
    answer = next(
        answer for answer in refused.json["question"]["answers"] if not answer["breaches"]
    )
    move = {**refused.json["move"], "choices": [answer["choice"]]}
    assert client.move(move, id="ocean").json["state"]["oceans"] == 1


def test_a_move_that_is_illegal_and_incomplete_is_reported_as_illegal_with_its_question(client):
    refused = client.move(project("aquifer", "p2"))
    assert status_and_code(refused) == (422, "illegal")
    assert (breach_codes(refused.json), refused.json["detail"]) == (
        ["out_of_turn"],
        "It is Ada's turn.",
    )
    assert refused.json["question"]
    assert (
        status_and_code(client.move(project("aquifer", "p2"), anyway=["out_of_turn"]))[1]
        == "incomplete"
    )


def test_anyway_must_name_every_breach(client):
    move = project(player="p2", payment={"megacredits": 1})
    both = ["out_of_turn", "underpaid"]
    assert status_and_code(client.move(move, anyway=both[:1])) == (422, "illegal")
    assert client.check(move, anyway=both).json["verdict"] == "legal"
    written = client.move(move, anyway=both).json
    assert (written["revision"], breach_codes(written["entry"])) == (3, both)
    assert (money(written["state"], "p2"), written["state"]["active_player"]) == (41, "p1")


def test_an_impossible_move_cannot_be_recorded_anyway(client):
    move = project(choices=[{"kind": "amount", "amount": 1}])
    assert status_and_code(client.move(move, anyway=["choice_not_asked"])) == (422, "illegal")


def test_a_retried_request_gets_the_original_entry_even_if_stale(client):
    first = client.move(project(), id="once", seen=2).json
    client.friend().undo()
    again = client.move(dict(reversed(project().items())), id="once", seen=2)
    assert (again.status_code, again.json["entry"]) == (200, first["entry"])
    assert (again.json["revision"], money(again.json["state"]), client.revision()) == (4, 42, 4)


def test_an_id_cannot_be_used_for_another_request(client):
    client.move(project(), id="once")
    assert status_and_code(client.move(project("asteroid"), id="once")) == (409, "id_reused")
    assert status_and_code(client.move(project(), id="once", anyway=["underpaid"])) == (
        409,
        "id_reused",
    )
    assert status_and_code(client.write("/undo", id="once", seen=3)) == (409, "id_reused")
    assert client.revision() == 3


def test_two_tables_may_use_the_same_entry_id(http, client):
    assert client.move(project(), id="1").status_code == 201
    assert start_with_corporations(http).move(project(), id="1").status_code == 201


def test_two_phones_cannot_enter_one_move_twice(client):
    client.friend().move(project(), seen=2)
    assert status_and_code(client.check(project(), seen=2)) == STALE
    assert status_and_code(client.move(project(), seen=2)) == STALE
    assert client.move(project(), seen=3).status_code == 201


def test_another_players_move_does_not_make_a_move_stale(client):
    client.friend().move(pass_move("p1"), seen=2)
    assert client.move(project(player="p2"), seen=2).status_code == 201


def test_a_shared_move_is_stale_whichever_player_it_names(client, monkeypatch):
    monkeypatch.setattr(Mars, "shared_moves", frozenset({"pass"}))
    client.friend().move(pass_move("p1"), seen=2)
    assert status_and_code(client.move(pass_move("p2"), seen=2)) == STALE
    assert client.move(project(player="p2"), seen=2).status_code == 201


def test_a_caution_blocks_only_a_cautious_request(client, monkeypatch):
    monkeypatch.setattr(Mars, "resolve", lambda _, play, move: play.caution("hasty", player="p2"))
    reply = client.move(pass_move(), id="once", cautious=True)
    assert (status_and_code(reply), reply.json["verdict"], client.revision()) == (
        (422, "caution"),
        "legal",
        2,
    )
    assert reply.json["cautions"] == client.check(pass_move()).json["cautions"]
    assert [(c["code"], c["facts"]) for c in reply.json["cautions"]] == [
        ("hasty", {"player": "p2"})
    ]
    assert client.move(pass_move(), id="once").status_code == 201
    assert client.move(pass_move(), id="once", cautious=True).status_code == 200


def test_a_devices_own_entries_do_not_make_its_move_stale(client):
    assert client.move(project(), seen=2).status_code == 201
    assert client.write("/undo", seen=3).status_code == 201
    assert client.move(project("asteroid"), seen=2).status_code == 201


@pytest.mark.parametrize("seen", [3, 4], ids=["undo", "redo"])
def test_another_phones_undo_or_redo_makes_any_move_stale(client, seen):
    friend = client.friend()
    client.move(project())
    friend.undo()
    if seen == 4:
        friend.redo()
    assert status_and_code(client.move(pass_move("p2"), seen=seen)) == STALE


def test_a_move_is_judged_against_the_newest_state(client):
    client.move(pass_move(), seen=2)
    assert breach_codes(client.move(project(), seen=2).json) == ["already_passed"]


def test_without_seen_a_move_is_never_stale(client):
    client.friend().move(project())
    assert client.move(project()).status_code == 201


def test_a_future_revision_is_stale(client):
    assert status_and_code(client.move(project(), seen=3)) == STALE


def test_five_phones_may_choose_corporations_at_once(http):
    client = TableClient.start(http, players="ABCDE")
    clients = [client.friend() for _ in range(5)]
    statuses = send_concurrently(
        clients, lambda index, client: client.move(corporation(f"p{index + 1}"), seen=0)
    )
    assert statuses == [201] * 5
    assert [money(client.state(), f"p{seat}") for seat in range(1, 6)] == [42] * 5
    assert [entry["revision"] for entry in client.log()] == [1, 2, 3, 4, 5]


def test_only_one_of_several_concurrent_copies_of_a_move_is_stored(client):
    clients = [client.friend() for _ in range(6)]
    assert (
        send_concurrently(clients, lambda _, client: client.move(project(), seen=2))
        == [201] + [409] * 5
    )
    assert money(client.state()) == 31


def test_a_request_sent_many_times_at_once_is_stored_once(client):
    copies = [TableClient(client.http, client.table, client.token) for _ in range(6)]
    assert send_concurrently(copies, lambda _, client: client.move(project(), id="same")) == [
        200
    ] * 5 + [201]
    assert money(client.state()) == 31


def test_a_move_that_loses_a_race_is_judged_again(client, store, monkeypatch):
    friend, append = client.friend(), store.append
    friend.http = client.http.application.test_client()

    def append_after_friend(*entry):
        monkeypatch.setattr(store, "append", append)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(friend.move, pass_move()).result()
        return append(*entry)

    monkeypatch.setattr(store, "append", append_after_friend)
    assert breach_codes(client.move(project()).json) == ["already_passed"]
    assert (client.revision(), money(client.state())) == (3, 42)
