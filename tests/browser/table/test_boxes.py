"""The newest edit of a printed value wins on every phone. The values here are made up."""

import json
import uuid

from playwright.sync_api import expect

from tests.browser.insecta.helpers import BOX, RESEARCHERS
from tests.browser.insecta.test_box import USE_BOX, open_box_file, open_new_table_form
from tests.browser.support.audit import find_faults

FRAGMENTS = {"1": 1, "2": 3, "3": 5}


def start_with_box(phone):
    options = {"box": {"fragments": FRAGMENTS}}
    table = phone.join_new_table("insecta", ["Ada", "Ben"], options=options)
    open_new_table_form(phone)
    expect(phone.top_layer.get_by_label(USE_BOX)).to_be_checked()
    return table


def start_next_table(phone):
    """Returns the new table's id, token, join code and opening box."""
    open_new_table_form(phone)
    phone.tap("Start")
    code = phone.join_code()
    phone.tap("Everyone")
    table = phone.page.url.rpartition("/")[2]
    token = json.loads(phone.page.evaluate("localStorage['tablekeeper.tables']"))[table]["token"]
    box = phone.call_api(f"/tables/{table}", token=token)["state"]["box"]
    return {"id": table, "token": token, "code": code, "box": box}


def post_entry(phone, table, route, **body):
    reply = phone.call_api(
        f"/tables/{table['id']}/{route}", body | {"id": uuid.uuid4().hex}, table["token"]
    )
    assert "entry" in reply, reply
    return reply


def edit_and_remove_values(phone, table):
    edits = [
        {"op": "set", "key": "box.fragments.2", "value": 4},
        {"op": "remove", "key": "box.fragments.3"},
    ]
    post_entry(phone, table, "moves", move={"type": "adjust", "edits": edits})


def join(phone, table):
    phone.page.goto(phone.address)
    phone.join(table["code"], "Ben")


def test_an_edit_and_a_removal_reach_a_phone_that_joins_afterwards(new_phone):
    ada, ben, cho = new_phone(), new_phone(), new_phone()
    old = start_with_box(ada)
    join(ben, old)
    join(cho, old)
    second = start_next_table(ada)
    edit_and_remove_values(ada, second)
    join(ben, second)
    third = start_next_table(ben)
    assert third["box"]["fragments"] == {"1": 1, "2": 4}

    # Cho never joined the table with the edits, and now reopens the old table.
    join(cho, third)
    cho.page.goto(f"{cho.address}/#/table/{old['id']}")
    cho.expect_revision(0)
    assert start_next_table(cho)["box"]["fragments"] == {"1": 1, "2": 4}


def test_an_edit_reaches_a_phone_that_had_left_the_table(new_phone):
    phone = new_phone()
    edit_and_remove_values(phone, start_with_box(phone))
    assert start_next_table(phone)["box"]["fragments"] == {"1": 1, "2": 4}


def test_a_table_that_began_with_old_values_is_offered_the_newer_ones(new_phone):
    ada, ben = new_phone(), new_phone()
    join(ben, start_with_box(ada))
    edit_and_remove_values(ada, start_next_table(ada))
    ada.expect_revision(1)
    open_new_table_form(ada)
    stale = start_next_table(ben)
    join(ada, stale)
    ada.tap("This phone has newer printed values")
    assert find_faults(ada) == []
    ada.enter("Use the ticked values")
    ada.lacks("newer printed values")
    state = ada.call_api(f"/tables/{stale['id']}", token=stale["token"])["state"]
    assert state["box"]["fragments"] == {"1": 1, "2": 4}


def test_a_printed_value_is_remembered_after_an_undo_and_can_be_changed(new_phone):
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
    assert start_next_table(phone)["box"]["researchers"]["merian"]["start"] == "africa"


def test_a_file_says_what_it_changed_and_asks_before_it_overwrites(new_phone):
    phone = new_phone()
    edit_and_remove_values(phone, start_with_box(phone))
    start_next_table(phone)
    open_new_table_form(phone)
    file = {"game": "insecta", "box": {"fragments": {"1": 2, "2": 3, "3": 5, "4": 7}}}
    open_box_file(phone, json.dumps(file).encode())
    phone.shows("older than yours")
    assert find_faults(phone) == []
    phone.tap("Close")
    assert start_next_table(phone)["box"]["fragments"] == {"1": 1, "2": 4}

    open_new_table_form(phone)
    open_box_file(phone, json.dumps(file).encode())
    phone.top_layer.get_by_label("put back").check()
    phone.tap("Use the ticked values")
    phone.shows("Values added: 1. Values changed: 2.")
    assert start_next_table(phone)["box"]["fragments"] == {"1": 2, "2": 4, "3": 5, "4": 7}


def test_a_box_or_box_file_from_the_first_release_opens_intact(new_phone):
    ada, ben = new_phone(), new_phone()
    table = ada.call_api(
        "/tables", {"game": "insecta", "players": ["Ada", "Ben"], "options": {"box": BOX}}
    )
    box = ada.call_api(f"/tables/{table['id']}", token=table["token"])["state"]["box"]
    del box["edited"]
    # One of Ada's older tables has a value that was later corrected in her box.
    choice = {"kind": "value", "subject": "box.researchers.merian.start", "value": "africa"}
    old = ada.call_api("/tables", {"game": "insecta", "players": ["Ada", "Ben"]})
    post_entry(ada, old, "moves", move=RESEARCHERS[0] | {"choices": [choice]})
    storage = {
        "boxes": {"insecta": box},
        "boxes_seen": {"insecta": {"table": "gone", "box": box}},
        "tables": {old["id"]: {"token": old["token"], "game": "insecta", "opened": 1}},
    }
    ada.page.evaluate("localStorage.clear()")
    for name, value in storage.items():
        item = [f"tablekeeper.{name}", json.dumps(value)]
        ada.page.evaluate("([key, text]) => localStorage.setItem(key, text)", item)
    ada.page.reload()
    open_new_table_form(ben)
    open_box_file(ben, json.dumps({"game": "insecta", "box": box}).encode())
    ben.shows("The file was opened.")
    for phone in ada, ben:
        assert start_next_table(phone)["box"] == box | {"edited": {}}
