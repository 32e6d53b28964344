"""The newest edit of a printed value wins on every phone. The values here are made up."""

import json
import uuid

from playwright.sync_api import expect

from tests.browser.insecta.helpers import BOX, RESEARCHERS
from tests.browser.insecta.test_box import USE_BOX, open_box_file, open_new_table_form
from tests.browser.support.audit import find_faults
from tests.browser.support.storage import read_local_storage

FRAGMENTS = {"1": 1, "2": 3, "3": 5}


def start_with_box(phone):
    options = {"box": {"fragments": FRAGMENTS}}
    table = phone.join_new_table("insecta", ["Ada", "Ben"], options=options)
    open_new_table_form(phone)
    expect(phone.top_layer.get_by_label(USE_BOX)).to_be_checked()
    return table


def start_next_table(phone):
    """Returns the new table's id, token, join code and opening box."""
    phone.visit("/new/insecta")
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
    phone.visit(f"join={table['code']}")
    phone.tap("Ben")


def test_edits_reach_a_phone_that_joins_later_and_it_offers_them_to_an_outdated_table(new_phone):
    phone = new_phone()
    body = {"game": "insecta", "players": ["Ada", "Ben"]}
    body |= {"options": {"box": {"fragments": FRAGMENTS}}}
    join(phone, phone.call_api("/tables", body))
    edit_and_remove_values(phone, edited := phone.call_api("/tables", body))
    join(phone, edited)
    box = start_next_table(phone)["box"]
    assert box["fragments"] == {"1": 1, "2": 4}
    # These dates pass the edits on to the phones that join this table.
    assert set(box["edited"]) == {"fragments.2", "fragments.3"}

    join(phone, outdated := phone.call_api("/tables", body))
    phone.tap("This phone has newer printed values")
    assert find_faults(phone) == []
    phone.enter("Use the ticked values")
    phone.lacks("newer printed values")
    state = phone.call_api(f"/tables/{outdated['id']}", token=outdated["token"])["state"]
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
    # The phone had left that table before the edits.
    assert start_next_table(phone)["box"]["fragments"] == {"1": 1, "2": 4}
    phone.visit("/new/insecta")
    file = {"game": "insecta", "box": {"fragments": {"1": 2, "2": 3, "3": 5, "4": 7}}}
    open_box_file(phone, json.dumps(file).encode())
    phone.shows("older than yours")
    assert find_faults(phone) == []
    phone.tap("Close")
    assert read_local_storage(phone, "boxes")["insecta"]["fragments"] == {"1": 1, "2": 4}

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
    ben.visit("/new/insecta")
    open_box_file(ben, json.dumps({"game": "insecta", "box": box}).encode())
    ben.shows("The file was opened.")
    for phone in ada, ben:
        assert start_next_table(phone)["box"] == box | {"edited": {}}
