"""The newest edit of a printed value wins on every phone. The values here are made up."""

import json
import uuid

from playwright.sync_api import expect

from tests.browser.insecta.helpers import BOX, RESEARCHERS
from tests.browser.insecta.test_box import USE_BOX, new_table, open_file
from tests.browser.support.audit import find_faults

FRAGMENTS = {"1": 1, "2": 3, "3": 5}


def first_game(phone):
    options = {"box": {"fragments": FRAGMENTS}}
    table = phone.join_new_table("insecta", ["Ada", "Ben"], options=options)
    new_table(phone)
    expect(phone.top_layer.get_by_label(USE_BOX)).to_be_checked()
    return table


def start(phone):
    """The table that this phone starts next, with its opening box."""
    new_table(phone)
    phone.tap("Start")
    code = phone.join_code()
    phone.tap("Everyone")
    table = phone.page.url.rpartition("/")[2]
    token = json.loads(phone.page.evaluate("localStorage['tablekeeper.tables']"))[table]["token"]
    box = phone.call_api(f"/tables/{table}", token=token)["state"]["box"]
    return {"id": table, "token": token, "code": code, "box": box}


def write(phone, table, route, **body):
    reply = phone.call_api(
        f"/tables/{table['id']}/{route}", body | {"id": uuid.uuid4().hex}, table["token"]
    )
    assert "entry" in reply, reply
    return reply


def mend_and_remove(phone, table):
    edits = [
        {"op": "set", "key": "box.fragments.2", "value": 4},
        {"op": "remove", "key": "box.fragments.3"},
    ]
    write(phone, table, "moves", move={"type": "adjust", "edits": edits})


def join(phone, table):
    phone.page.goto(phone.address)
    phone.join(table["code"], "Ben")


def test_a_mend_and_a_removal_reach_a_phone_that_joins_afterwards(new_phone):
    ada, ben, cho = new_phone(), new_phone(), new_phone()
    old = first_game(ada)
    join(ben, old)
    join(cho, old)
    second = start(ada)
    mend_and_remove(ada, second)
    join(ben, second)
    third = start(ben)
    assert third["box"]["fragments"] == {"1": 1, "2": 4}

    # Cho was never at the table where it happened, and looks at the old game again.
    join(cho, third)
    cho.page.goto(f"{cho.address}/#/table/{old['id']}")
    cho.expect_revision(0)
    assert start(cho)["box"]["fragments"] == {"1": 1, "2": 4}


def test_a_mend_reaches_a_phone_that_had_left_the_table(new_phone):
    phone = new_phone()
    mend_and_remove(phone, first_game(phone))
    assert start(phone)["box"]["fragments"] == {"1": 1, "2": 4}


def test_a_table_that_began_with_old_values_is_offered_the_newer_ones(new_phone):
    ada, ben = new_phone(), new_phone()
    join(ben, first_game(ada))
    mend_and_remove(ada, start(ada))
    ada.expect_revision(1)
    new_table(ada)
    stale = start(ben)
    join(ada, stale)
    ada.tap("This phone has newer printed values")
    assert find_faults(ada) == []
    ada.enter("Use the ticked values")
    ada.lacks("newer printed values")
    state = ada.call_api(f"/tables/{stale['id']}", token=stale["token"])["state"]
    assert state["box"]["fragments"] == {"1": 1, "2": 4}


def test_an_answer_outlives_its_move_and_is_easily_changed(new_phone):
    phone = new_phone()
    phone.join_new_table("insecta", ["Ada", "Ben"])
    phone.enter("Maria Sibylla Merian", "Asia")
    phone.enter("Undo")
    phone.page.reload()
    phone.tap("Maria Sibylla Merian")
    expect(phone.button("Asia")).to_contain_text("As you entered it before")
    assert find_faults(phone) == []
    phone.enter("Africa")
    phone.enter("Undo")
    assert start(phone)["box"]["researchers"]["merian"]["start"] == "africa"


def test_a_file_says_what_it_changed_and_asks_before_it_overwrites(new_phone):
    phone = new_phone()
    mend_and_remove(phone, first_game(phone))
    start(phone)
    new_table(phone)
    file = {"game": "insecta", "box": {"fragments": {"1": 2, "2": 3, "3": 5, "4": 7}}}
    open_file(phone, json.dumps(file).encode())
    phone.shows("older than yours")
    assert find_faults(phone) == []
    phone.tap("Close")
    assert start(phone)["box"]["fragments"] == {"1": 1, "2": 4}

    new_table(phone)
    open_file(phone, json.dumps(file).encode())
    phone.top_layer.get_by_label("put back").check()
    phone.tap("Use the ticked values")
    phone.shows("Values added: 1. Values changed: 2.")
    assert start(phone)["box"]["fragments"] == {"1": 2, "2": 4, "3": 5, "4": 7}


def test_a_box_that_the_first_release_kept_or_saved_opens_whole(new_phone):
    ada, ben = new_phone(), new_phone()
    whole = ada.call_api(
        "/tables", {"game": "insecta", "players": ["Ada", "Ben"], "options": {"box": BOX}}
    )
    box = ada.call_api(f"/tables/{whole['id']}", token=whole["token"])["state"]["box"]
    del box["edited"]
    # At an older table that Ada still has, a value was entered that her box has since mended.
    choice = {"kind": "value", "subject": "box.researchers.merian.start", "value": "africa"}
    old = ada.call_api("/tables", {"game": "insecta", "players": ["Ada", "Ben"]})
    write(ada, old, "moves", move=RESEARCHERS[0] | {"choices": [choice]})
    kept = {
        "boxes": {"insecta": box},
        "boxes_seen": {"insecta": {"table": "gone", "box": box}},
        "tables": {old["id"]: {"token": old["token"], "game": "insecta", "opened": 1}},
    }
    ada.page.evaluate("localStorage.clear()")
    for name, value in kept.items():
        item = [f"tablekeeper.{name}", json.dumps(value)]
        ada.page.evaluate("([key, text]) => localStorage.setItem(key, text)", item)
    ada.page.reload()
    new_table(ben)
    open_file(ben, json.dumps({"game": "insecta", "box": box}).encode())
    ben.shows("The file was opened.")
    for phone in ada, ben:
        assert start(phone)["box"] == box | {"edited": {}}
