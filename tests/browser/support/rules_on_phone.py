"""Helpers for phones that run the rules themselves."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.support.phone import Phone

# For the tests that call `copy_snapshot_to`, so that only one worker makes the snapshot.
uses_snapshot = pytest.mark.xdist_group("snapshot of the rules")

OPEN_STORE = """
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const opening = indexedDB.open("tablekeeper.rules /");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const store = (await done(opening)).transaction("files", "readwrite").objectStore("files");
    opening.result.close();
"""
# The snapshot travels as a file, because it is too large for a script's argument.
DOWNLOAD_SNAPSHOT = f"""async () => {{
    {OPEN_STORE}
    const key = (await done(store.getAllKeys())).find((each) => each.startsWith("snapshot "));
    const href = URL.createObjectURL(new Blob([await done(store.get(key))]));
    Object.assign(document.createElement("a"), {{href, download: "snapshot"}}).click();
    return key;
}}"""
NEW_FILE_INPUT = "Object.assign(document.createElement('input'), {type: 'file'})"
STORE_SNAPSHOT = f"""async (input, key) => {{
    const snapshot = await input.files[0].arrayBuffer();
    {OPEN_STORE}
    store.put(snapshot, key);
    await done(store.transaction);
}}"""


def expect_rules_status(phone, stage):
    expect(phone.page.locator("html")).to_have_attribute("data-rules", stage, timeout=90_000)


def start_on_phone(phone):
    """Mars, up to Ada's first action. She has 42 M€ and ten cards."""
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("Keep this table on this phone"))
    expect_rules_status(phone, "ready")
    phone.tap("Start")
    phone.expect_revision(0)
    phone.enter("Beginner")
    phone.enter("Beginner")


@cache
def make_snapshot(browser, server):
    """Plays on a phone after a cold start. Returns the key and the path of its memory snapshot."""
    phone = Phone(browser, f"http://127.0.0.1:{server.port}")
    start_on_phone(phone)
    with phone.page.expect_download() as download:
        key = phone.page.evaluate(DOWNLOAD_SNAPSHOT)
    path = download.value.path()
    # Closing the context would delete the file.
    phone.page.close()
    assert phone.errors == []
    return key, path


def copy_snapshot_to(phone, server):
    """Makes the phone one that has run the rules before, since a cold start takes seconds."""
    key, path = make_snapshot(phone.page.context.browser, server)
    file_input = phone.page.evaluate_handle(NEW_FILE_INPUT)
    file_input.set_input_files(path)
    file_input.evaluate(STORE_SNAPSHOT, key)
