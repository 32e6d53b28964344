"""A box saved as a file, in each game. The values are made up."""

import codecs
import json

from playwright.sync_api import expect

from tests.browser.godzilla.helpers import BOX as GODZILLA
from tests.browser.insecta.helpers import BOX as INSECTA
from tests.browser.insecta.test_box import open_box_file
from tests.browser.support.storage import read_local_storage

MARS = {"name": "月面鉱山", "kind": "automated", "cost": 9}
GUARDIANS = {
    "name": "沼の竜",
    "kind": "creature",
    "colour": "mortal",
    "size": "L",
    "vitality": 9,
}
BOXES = {
    "mars": {"cards": {"mine": MARS}},
    "guardians": {"cards": {"mine": GUARDIANS}},
    "insecta": INSECTA,
    "godzilla": GODZILLA,
}


def box_file(game, box):
    return json.dumps({"game": game, "box": box}, ensure_ascii=False)


def go_to_new_table(phone, game):
    phone.visit(f"/new/{game}")
    expect(phone.page.locator("h1")).to_contain_text(game, ignore_case=True)


def is_subset(whole, part):
    if not isinstance(part, dict):
        return whole == part
    return all(is_subset(whole[key], value) for key, value in part.items())


def test_each_games_box_file_is_loaded_into_storage_but_only_from_utf_8(new_phone):
    phone = new_phone()
    go_to_new_table(phone, "mars")
    phone.expand("Pass our box to another phone")
    for encoding in "shift_jis", "utf-16":
        open_box_file(phone, box_file("mars", BOXES["mars"]).encode(encoding))
        phone.shows("not UTF-8")
        phone.tap("OK")
    assert read_local_storage(phone, "boxes") == {}

    for game, box in BOXES.items():
        go_to_new_table(phone, game)
        open_box_file(phone, codecs.BOM_UTF8 + box_file(game, box).encode())
        phone.shows("The file was opened.")
        assert is_subset(read_local_storage(phone, "boxes")[game], box)

    phone.page.reload()
    go_to_new_table(phone, "guardians")
    changed = {"cards": {"mine": GUARDIANS | {"vitality": 11}}}
    open_box_file(phone, box_file("guardians", changed).encode())
    phone.shows("沼の竜 (9 → 11)")
