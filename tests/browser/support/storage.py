"""Reads and clears a phone's storage, and saves and restores its backup file."""

import json


def clear_storage(phone, then):
    """Clears everything but cookies, and opens the path `then`."""
    phone.page.goto("about:blank")
    clearing = {"origin": phone.address, "storageTypes": "local_storage,indexeddb"}
    phone.page.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", clearing)
    phone.page.goto(phone.address + then)


def read_local_storage(phone, name):
    return json.loads(phone.page.evaluate(f"localStorage['tablekeeper.{name}'] ?? '{{}}'"))


def open_backup_sheet(phone):
    phone.page.goto(phone.address + "/#/")
    phone.tap("Save or restore everything")
    phone.shows("One file holds")


def save_backup(phone):
    with phone.page.expect_download() as download:
        phone.tap("Save everything")
    phone.shows("Saved as tablekeeper-")
    return json.loads(download.value.path().read_text("utf-8"))


def restore_backup(phone, content):
    text = content if isinstance(content, str) else "\ufeff" + json.dumps(content, indent=1)
    file = {"name": "all.json", "mimeType": "application/json", "buffer": text.encode()}
    phone.top_layer.get_by_label("Restore from a file").set_input_files(file)
