"""Checks, moves and options, with `id`, `seen` and `anyway`."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.samples import corporation, faults, passing, problem, project, under_way
from tests.client import Phone
from trackers.mars.game import Mars

STALE = 409, "stale"


@pytest.fixture
def phone(http):
    return under_way(http)


def money(state, player="p1"):
    return state["players"][player]["stock"]["megacredits"]


def codes(judged):
    return [breach["code"] for breach in judged["breaches"]]


def at_once(phones, send):
    for each in phones:
        each.http = each.http.application.test_client()
    with ThreadPoolExecutor(len(phones)) as threads:
        return sorted(reply.status_code for reply in threads.map(send, range(len(phones)), phones))


def test_a_check_previews_a_move_and_stores_nothing(phone):
    before = phone.get().json
    check = phone.check(project()).json
    assert (check["verdict"], check["move"]["payment"]) == ("legal", {"megacredits": 11})
    changes = {change["key"]: (change["before"], change["after"]) for change in check["changes"]}
    assert changes["players.p1.stock.megacredits"] == (42, 31)
    assert phone.get().json == before


def test_a_move_is_stored_with_its_entry(phone):
    reply = phone.move(project(), id="mine", seen=2)
    written = reply.json
    assert (reply.status_code, written["revision"], money(written["state"])) == (201, 3, 31)
    assert (written["entry"]["id"], written["entry"]["kind"]) == ("mine", "move")
    assert (phone.state(), phone.log()[-1]) == (written["state"], written["entry"])


def test_an_incomplete_move_is_asked_a_question_whose_answers_complete_it(phone):
    refused = phone.move(project("aquifer"), id="ocean")
    assert problem(refused) == (422, "incomplete")
    answer = next(each for each in refused.json["question"]["answers"] if not each["breaches"])
    move = {**refused.json["move"], "choices": [answer["choice"]]}
    assert phone.move(move, id="ocean").json["state"]["oceans"] == 1


def test_illegal_outranks_incomplete_and_the_reply_has_both(phone):
    refused = phone.move(project("aquifer", "p2"))
    assert problem(refused) == (422, "illegal")
    assert (codes(refused.json), refused.json["detail"]) == (["out_of_turn"], "It is Ada's turn.")
    assert refused.json["question"]
    assert problem(phone.move(project("aquifer", "p2"), anyway=["out_of_turn"]))[1] == "incomplete"


def test_anyway_must_name_every_breach(phone):
    move = project(player="p2", payment={"megacredits": 1})
    both = ["out_of_turn", "underpaid"]
    assert problem(phone.move(move, anyway=both[:1])) == (422, "illegal")
    assert phone.check(move, anyway=both).json["verdict"] == "legal"
    written = phone.move(move, anyway=both).json
    assert (written["revision"], codes(written["entry"])) == (3, both)
    assert (money(written["state"], "p2"), written["state"]["active_player"]) == (41, "p1")


def test_what_has_no_meaning_cannot_be_recorded_anyway(phone):
    move = project(choices=[{"kind": "amount", "amount": 1}])
    assert problem(phone.move(move, anyway=["choice_not_asked"])) == (422, "illegal")


def test_the_same_request_again_gets_the_original_entry_however_stale(phone):
    first = phone.move(project(), id="once", seen=2).json
    phone.friend().undo()
    again = phone.move(dict(reversed(project().items())), id="once", seen=2)
    assert (again.status_code, again.json["entry"]) == (200, first["entry"])
    assert (again.json["revision"], money(again.json["state"]), phone.revision()) == (4, 42, 4)


def test_an_id_cannot_be_used_for_another_request(phone):
    phone.move(project(), id="once")
    assert problem(phone.move(project("asteroid"), id="once")) == (409, "id_reused")
    assert problem(phone.move(project(), id="once", anyway=["underpaid"])) == (409, "id_reused")
    assert problem(phone.write("/undo", id="once", seen=3)) == (409, "id_reused")
    assert phone.revision() == 3


def test_an_id_belongs_to_its_table(http, phone):
    assert phone.move(project(), id="1").status_code == 201
    assert under_way(http).move(project(), id="1").status_code == 201


def test_two_phones_cannot_enter_one_move_twice(phone):
    phone.friend().move(project(), seen=2)
    assert problem(phone.check(project(), seen=2)) == STALE
    assert problem(phone.move(project(), seen=2)) == STALE
    assert phone.move(project(), seen=3).status_code == 201


def test_another_players_move_does_not_make_a_move_stale(phone):
    phone.friend().move(passing("p1"), seen=2)
    assert phone.move(project(player="p2"), seen=2).status_code == 201


def test_a_move_that_anyone_may_enter_is_stale_whoever_it_names(phone, monkeypatch):
    monkeypatch.setattr(Mars, "shared_moves", frozenset({"pass"}))
    phone.friend().move(passing("p1"), seen=2)
    assert problem(phone.move(passing("p2"), seen=2)) == STALE
    assert phone.move(project(player="p2"), seen=2).status_code == 201


def test_a_caution_holds_up_only_a_cautious_request(phone, monkeypatch):
    monkeypatch.setattr(Mars, "resolve", lambda _, play, move: play.caution("hasty", player="p2"))
    held = phone.move(passing(), id="once", cautious=True)
    assert (problem(held), held.json["verdict"], phone.revision()) == ((422, "caution"), "legal", 2)
    assert held.json["cautions"] == phone.check(passing()).json["cautions"]
    assert [(c["code"], c["facts"]) for c in held.json["cautions"]] == [("hasty", {"player": "p2"})]
    assert phone.move(passing(), id="once").status_code == 201
    assert phone.move(passing(), id="once", cautious=True).status_code == 200


def test_a_phone_may_empty_its_queue_past_its_own_entries(phone):
    assert phone.move(project(), seen=2).status_code == 201
    assert phone.write("/undo", seen=3).status_code == 201
    assert phone.move(project("asteroid"), seen=2).status_code == 201


@pytest.mark.parametrize("seen", [3, 4], ids=["undo", "redo"])
def test_another_phones_undo_or_redo_makes_any_move_stale(phone, seen):
    friend = phone.friend()
    phone.move(project())
    friend.undo()
    if seen == 4:
        friend.redo()
    assert problem(phone.move(passing("p2"), seen=seen)) == STALE


def test_a_move_is_judged_against_the_newest_state(phone):
    phone.move(passing(), seen=2)
    assert codes(phone.move(project(), seen=2).json) == ["already_passed"]


def test_without_seen_a_move_is_never_stale(phone):
    phone.friend().move(project())
    assert phone.move(project()).status_code == 201


def test_a_revision_that_has_not_happened_is_stale(phone):
    assert problem(phone.move(project(), seen=3)) == STALE


def test_five_phones_may_choose_corporations_at_once(http):
    phone = Phone.start(http, players="ABCDE")
    phones = [phone.friend() for _ in range(5)]
    statuses = at_once(phones, lambda at, each: each.move(corporation(f"p{at + 1}"), seen=0))
    assert statuses == [201] * 5
    assert [money(phone.state(), f"p{seat}") for seat in range(1, 6)] == [42] * 5
    assert [entry["revision"] for entry in phone.log()] == [1, 2, 3, 4, 5]


def test_of_phones_entering_one_move_at_once_one_succeeds(phone):
    phones = [phone.friend() for _ in range(6)]
    assert at_once(phones, lambda _, each: each.move(project(), seen=2)) == [201] + [409] * 5
    assert money(phone.state()) == 31


def test_a_request_sent_many_times_at_once_is_stored_once(phone):
    copies = [Phone(phone.http, phone.table, phone.token) for _ in range(6)]
    assert at_once(copies, lambda _, each: each.move(project(), id="same")) == [200] * 5 + [201]
    assert money(phone.state()) == 31


def test_a_move_that_loses_a_race_is_judged_again(phone, store, monkeypatch):
    friend, append = phone.friend(), store.append
    friend.http = phone.http.application.test_client()

    def overtaken(*entry):
        monkeypatch.setattr(store, "append", append)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(friend.move, passing()).result()
        return append(*entry)

    monkeypatch.setattr(store, "append", overtaken)
    assert codes(phone.move(project()).json) == ["already_passed"]
    assert (phone.revision(), money(phone.state())) == (3, 42)


def test_options_judge_the_players_own_moves_and_only_the_cards_named(phone):
    offers = phone.offers("p1", ["power_plant", "trees"])
    cards = {each["move"]["card"]: each["verdict"] for each in offers if "card" in each["move"]}
    assert cards == {"power_plant": "legal", "trees": "illegal"}
    projects = {each["move"].get("project"): each["verdict"] for each in offers}
    assert (projects["asteroid"], projects["city"]) == ("legal", "incomplete")
    assert all("out_of_turn" in codes(offer) for offer in phone.offers("p2"))


def test_options_can_be_kept_to_some_types_of_move(phone):
    offers = phone.get("/options", player="p1", cards="trees", types="play_card,pass").json[
        "offers"
    ]
    assert offers == [
        each
        for each in phone.offers("p1", ["trees"])
        if each["move"]["type"] in ("play_card", "pass")
    ]
    assert [each["move"]["type"] for each in offers] == ["play_card", "pass"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"player": "p1", "types": "dance"}, {"types": "not_one_of"}),
        ({}, {"player": "required"}),
        ({"player": "p3"}, {"player": "not_one_of"}),
        ({"player": "p1", "cards": "no_such"}, {"cards": "unknown_card"}),
        ({"player": "p1", "cards": ",".join(["trees"] * 21)}, {"cards": "list_length"}),
    ],
)
def test_options_name_what_is_wrong_with_the_query(phone, query, expected):
    assert faults(phone.get("/options", **query)) == expected
