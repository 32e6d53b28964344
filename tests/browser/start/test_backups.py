"""Recovery from the cookie or a backup file, since Safari clears storage after a week."""

import json

from tests.browser.mars.helpers import OPENING, expect_stock
from tests.browser.support.audit import find_faults
from tests.browser.support.connection import go_offline
from tests.browser.support.rules_on_phone import copy_snapshot_to, start_on_phone, uses_snapshot
from tests.browser.support.storage import (
    clear_storage,
    open_backup_sheet,
    read_local_storage,
    restore_backup,
    save_backup,
)
from tests.browser.table.test_boxes import (
    FRAGMENTS,
    edit_and_remove_values,
    start_next_table,
    start_with_box,
)

FAKE_IPHONE = """
    Object.defineProperty(navigator, "standalone", {value: false});
    navigator.storage.persist = async () => { window.askedToPersist = true; return false; };
"""


def test_a_cleared_phone_recovers_its_box_and_after_rejoining_its_seat_and_rights(new_phone):
    phone = new_phone()
    edit_and_remove_values(phone, start_with_box(phone))
    own, removed = start_next_table(phone), start_next_table(phone)
    phone.tap("Menu", "Delete")
    with phone.page.expect_response("**/recoveries/*"):
        phone.tap("Delete for good")
    assert phone.page.evaluate("document.cookie") == ""
    [cookie] = phone.page.context.cookies()
    assert removed["id"] not in cookie["value"]
    assert own["token"] not in cookie["value"]

    clear_storage(phone, then=f"/#/table/{own['id']}")
    phone.shows("Ask for its code")
    assert read_local_storage(phone, "tables") == {}
    assert read_local_storage(phone, "boxes")["insecta"]["fragments"] == {"1": 1, "2": 4}
    phone.page.goto(f"{phone.address}/#join={own['code']}")
    phone.expect_revision(0)
    phone.tap("Menu")
    phone.shows("Devices")


def test_a_cleared_phone_recovers_its_tables_from_a_cookie_with_tokens(new_phone):
    """As over HTTPS, and as release 0.2.0 set it over plain HTTP."""
    phone = new_phone()
    edit_and_remove_values(phone, table := start_with_box(phone))
    phone.page.goto("about:blank")
    [cookie] = phone.page.context.cookies()
    phone.page.context.add_cookies([cookie | {"value": f"{table['id']}:{table['token']}"}])
    clear_storage(phone, then="/")
    phone.shows("Ada, Ben")
    [cookie] = phone.page.context.cookies()
    assert table["token"] not in cookie["value"]
    assert start_next_table(phone)["box"]["fragments"] == {"1": 1, "2": 4}


def test_tokens_from_an_older_release_are_added_to_the_recovery_cookie(new_phone):
    phone = new_phone()
    table = phone.call_api("/tables", {"game": "mars", "players": ["Ada", "Ben"]})
    old = {"tablekeeper.tables": json.dumps({table["id"]: {"token": table["token"], "opened": 1}})}
    phone.page.evaluate("(old) => { localStorage.clear(); Object.assign(localStorage, old) }", old)
    with phone.page.expect_response(lambda reply: table["id"] in (reply.request.post_data or "")):
        phone.page.reload()
    secret = phone.call_api(f"/tables/{table['id']}/invitation", token=table["token"])["code"]
    clear_storage(phone, then=f"/#join={secret}")
    phone.tap("Ada")
    assert phone.call_api(f"/tables/{table['id']}/devices", token=table["token"])["devices"] == [
        "d1"
    ]


def test_a_backup_restores_at_another_address_and_overwrites_nothing_newer(new_phone):
    old, new = new_phone(), new_phone(host="127.0.0.1")
    table_with_box = start_with_box(old)
    old.page.goto(old.address)
    served = old.join_new_table("mars", ["Cho", "Dev"], OPENING, seat="Cho")
    go_offline(old)
    old.tap("Sell patents", "1")
    old.page.evaluate("location.hash = '/'")
    old.tap("Save or restore everything")
    file = save_backup(old)
    old.page.close()

    open_backup_sheet(new)
    restore_backup(new, file)
    new.tap("Yes")
    new.shows("Tables added: 2")
    new.shows("to confirm at their tables: 1")
    assert read_local_storage(new, "boxes")["insecta"]["fragments"] == FRAGMENTS
    new.page.goto(f"{new.address}/#/table/{served['id']}")
    new.shows("This was waiting when the file was saved")
    new.enter("Try again")

    edit_and_remove_values(new, table_with_box)
    start_next_table(new)
    open_backup_sheet(new)
    restore_backup(new, file)
    new.tap("Yes")
    new.shows("left as they are: 2")
    new.lacks("Waiting entries, to")
    assert read_local_storage(new, "boxes")["insecta"]["fragments"] == {"1": 1, "2": 4}

    before = new.page.evaluate("({...localStorage})")
    for bad, message in [
        (json.dumps(file)[:-9], "not a whole file"),
        (file | {"version": file["version"] + 1}, "A newer Tablekeeper"),
        (file | {"contents": file["contents"] | {"settings": {"names": 5}}}, "damaged"),
        ({"format": "tablekeeper"}, "a single game"),
    ]:
        restore_backup(new, bad)
        new.shows(message)
        new.tap("OK")
    assert new.page.evaluate("({...localStorage})") == before


@uses_snapshot
def test_a_phones_table_requests_persistent_storage_and_is_restored_only_once(new_phone, server):
    phone = new_phone(host="127.0.0.1")
    phone.page.add_init_script(FAKE_IPHONE)
    phone.page.reload()
    copy_snapshot_to(phone, server)
    start_on_phone(phone)
    assert phone.page.evaluate("window.askedToPersist")
    open_backup_sheet(phone)
    phone.shows("Add to Home Screen")
    file = save_backup(phone)
    assert find_faults(phone) == []

    # Leave the rules' database, because a cold start is slow.
    phone.page.evaluate("localStorage.clear(); void indexedDB.deleteDatabase('tablekeeper.tables')")
    phone.page.reload()
    open_backup_sheet(phone)
    restore_backup(phone, file)
    phone.shows("Tables added: 1")
    phone.lacks("Boxes that")
    phone.page.keyboard.press("Escape")
    phone.tap("Ada, Ben")
    phone.expect_revision(2)
    phone.enter("Sell patents", "1")
    expect_stock(phone, megacredits=43)
    open_backup_sheet(phone)
    restore_backup(phone, file)
    phone.shows("left as they are: 1")
    assert len(read_local_storage(phone, "tables")) == 1
