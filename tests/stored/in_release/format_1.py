"""The first release's fixtures: tables, and a phone with a token, a box and unsent moves."""

import json
from functools import partial

import games
from playwright.sync_api import sync_playwright

from api import access
from api.stores.base import Invitation, NewTable
from tests.api.samples import corporation, enter
from tests.browser import chromium, mars
from tests.browser.screen import Screen
from tests.browser.test_offline import cut_off
from tests.client import Phone
from tests.processes import ROOT, Server


def recipes(store, http, tables):
    """Each table's name, and a function that makes it. This release needed no Wisp vitality."""
    if not tables:
        store_as_it_is(store, json.loads((ROOT / "tests/stored/format_1/export.json").read_bytes()))
    for name, setting in games.SETTINGS.items():
        yield name, partial(games.unfinished, http, name, *setting, steps=70, wisp=games.WISP)
    yield "combat", partial(games.combat, http, games.WISP)
    yield "imported", partial(games.imported, http, tables)
    yield "one_move", lambda: enter(Phone.start(http), corporation())
    for game in games.GAMES:
        yield f"finished_{game}", partial(games.finished, http, game, {})


def store_as_it_is(store, export):
    """Store the short game in export.json, with credentials that the tests know."""

    def encoded(value):
        return json.dumps(value, separators=(",", ":")).encode()

    entries = [(entry["id"], encoded(entry)) for entry in export["entries"]]
    content = encoded(export["opening"]), encoded(export["state"]), entries
    credentials = Invitation("7GQ4M2XD", "0" * 32), access.hashed("format-1")
    assert store.create(NewTable("0123456789abcdef", "mars", *content, *credentials))


def phone_files(data):
    with Server(data=data) as server, sync_playwright() as playwright:
        address = f"http://{chromium.LAN_NAME}:{server.port}"
        phone = Screen(chromium.launch(playwright), address)
        box = {"cards": {"own_ogre": games.OGRE}}
        phone.sit_down("guardians", ["Chiyo", "Dev"], options={"box": box})
        phone.page.goto(address)
        mars.sit_down(phone, seat="Ada")
        phone.tap("Standard projects")
        phone.shows("Power Plant")
        phone.tap("Close")
        cut_off(phone)
        mars.pick_card(phone, "119")
        phone.page.reload()
        phone.tap("Standard projects", "Power Plant")
        phone.shows("2 waiting")
        stored = phone.page.evaluate("({...localStorage})")
        server.stop()
    return {"phone.json": stored}
