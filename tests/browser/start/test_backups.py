"""A phone whose storage is cleared, as Safari does after a week. The box's values are made up."""

import json

from tests.browser.mars.helpers import OPENING, expect_stock
from tests.browser.support.audit import find_faults
from tests.browser.support.connection import go_offline
from tests.browser.support.rules_on_phone import start_on_phone
from tests.browser.table.test_boxes import FRAGMENTS, first_game, mend_and_remove, start

AN_IPHONE = """
    Object.defineProperty(navigator, "standalone", {value: false});
    navigator.storage.persist = async () => { window.askedToPersist = true; return false; };
"""


def wipe(phone, then):
    """Everything but cookies."""
    phone.page.goto("about:blank")
    clearing = {"origin": phone.address, "storageTypes": "local_storage,indexeddb"}
    phone.page.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", clearing)
    phone.page.goto(phone.address + then)


def stored(phone, name):
    return json.loads(phone.page.evaluate(f"localStorage['tablekeeper.{name}'] ?? '{{}}'"))


def open_sheet(phone):
    phone.page.goto(phone.address + "/#/")
    phone.tap("Save or restore everything")
    phone.shows("One file holds")


def save(phone):
    with phone.page.expect_download() as download:
        phone.tap("Save everything")
    phone.shows("Saved as tablekeeper-")
    return json.loads(download.value.path().read_text("utf-8"))


def restore(phone, content):
    text = content if isinstance(content, str) else "\ufeff" + json.dumps(content, indent=1)
    file = {"name": "all.json", "mimeType": "application/json", "buffer": text.encode()}
    phone.top_layer.get_by_label("Restore from a file").set_input_files(file)


def test_a_wiped_phone_gets_back_its_box_and_on_joining_again_its_seat_and_rights(new_phone):
    phone = new_phone()
    mend_and_remove(phone, first_game(phone))
    own, removed = start(phone), start(phone)
    phone.tap("Menu", "Delete")
    with phone.page.expect_response("**/recoveries/*"):
        phone.tap("Delete for good")
    assert phone.page.evaluate("document.cookie") == ""
    [cookie] = phone.page.context.cookies()
    assert removed["id"] not in cookie["value"]
    assert own["token"] not in cookie["value"]

    wipe(phone, then=f"/#/table/{own['id']}")
    phone.shows("Ask for its code")
    assert stored(phone, "tables") == {}
    assert stored(phone, "boxes")["insecta"]["fragments"] == {"1": 1, "2": 4}
    phone.page.goto(f"{phone.address}/#join={own['code']}")
    phone.expect_revision(0)
    phone.tap("Menu")
    phone.shows("Devices")


def test_a_cookie_that_holds_tokens_gives_a_wiped_phone_its_tables(new_phone):
    """As over HTTPS, and as release 0.2.0 set it over plain HTTP."""
    phone = new_phone()
    mend_and_remove(phone, table := first_game(phone))
    phone.page.goto("about:blank")
    [cookie] = phone.page.context.cookies()
    phone.page.context.add_cookies([cookie | {"value": f"{table['id']}:{table['token']}"}])
    wipe(phone, then="/")
    phone.shows("Ada, Ben")
    [cookie] = phone.page.context.cookies()
    assert table["token"] not in cookie["value"]
    assert start(phone)["box"]["fragments"] == {"1": 1, "2": 4}


def test_tokens_that_were_stored_before_there_was_a_cookie_get_one(new_phone):
    phone = new_phone()
    table = phone.call_api("/tables", {"game": "mars", "players": ["Ada", "Ben"]})
    old = {"tablekeeper.tables": json.dumps({table["id"]: {"token": table["token"], "opened": 1}})}
    phone.page.evaluate("(old) => { localStorage.clear(); Object.assign(localStorage, old) }", old)
    with phone.page.expect_response(lambda reply: table["id"] in (reply.request.post_data or "")):
        phone.page.reload()
    secret = phone.call_api(f"/tables/{table['id']}/invitation", token=table["token"])["code"]
    wipe(phone, then=f"/#join={secret}")
    phone.tap("Ada")
    assert phone.call_api(f"/tables/{table['id']}/devices", token=table["token"])["devices"] == [
        "d1"
    ]


def test_one_file_brings_everything_to_another_address_and_replaces_nothing_newer(new_phone):
    old, new = new_phone(), new_phone(host="127.0.0.1")
    boxed = first_game(old)
    old.page.goto(old.address)
    served = old.join_new_table("mars", ["Cho", "Dev"], OPENING, seat="Cho")
    go_offline(old)
    old.tap("Sell patents", "1")
    old.page.evaluate("location.hash = '/'")
    old.tap("Save or restore everything")
    file = save(old)
    old.page.close()

    open_sheet(new)
    restore(new, file)
    new.tap("Yes")
    new.shows("Tables added: 2")
    new.shows("to confirm at their tables: 1")
    assert stored(new, "boxes")["insecta"]["fragments"] == FRAGMENTS
    new.page.goto(f"{new.address}/#/table/{served['id']}")
    new.shows("This was waiting when the file was saved")
    new.enter("Try again")

    mend_and_remove(new, boxed)
    start(new)
    open_sheet(new)
    restore(new, file)
    new.tap("Yes")
    new.shows("left as they are: 2")
    new.lacks("Waiting entries, to")
    assert stored(new, "boxes")["insecta"]["fragments"] == {"1": 1, "2": 4}

    before = new.page.evaluate("({...localStorage})")
    for bad, why in [
        (json.dumps(file)[:-9], "not a whole file"),
        (file | {"version": file["version"] + 1}, "A newer Tablekeeper"),
        (file | {"contents": file["contents"] | {"settings": {"names": 5}}}, "damaged"),
        ({"format": "tablekeeper"}, "a single game"),
    ]:
        restore(new, bad)
        new.shows(why)
        new.tap("OK")
    assert new.page.evaluate("({...localStorage})") == before


def test_a_table_on_the_phone_is_asked_to_last_and_comes_back_from_the_file_once(new_phone):
    phone = new_phone(host="127.0.0.1")
    phone.page.add_init_script(AN_IPHONE)
    phone.page.reload()
    start_on_phone(phone)
    assert phone.page.evaluate("window.askedToPersist")
    open_sheet(phone)
    phone.shows("Add to Home Screen")
    file = save(phone)
    assert find_faults(phone) == []

    # The rules stay, to spare the test a second first start.
    phone.page.evaluate("localStorage.clear(); void indexedDB.deleteDatabase('tablekeeper.tables')")
    phone.page.reload()
    open_sheet(phone)
    restore(phone, file)
    phone.shows("Tables added: 1")
    phone.lacks("Boxes that")
    phone.page.keyboard.press("Escape")
    phone.tap("Ada, Ben")
    phone.expect_revision(2)
    phone.enter("Sell patents", "1")
    expect_stock(phone, megacredits=43)
    open_sheet(phone)
    restore(phone, file)
    phone.shows("left as they are: 1")
    assert len(stored(phone, "tables")) == 1
