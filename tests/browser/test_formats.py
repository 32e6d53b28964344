"""What a phone stored under another release."""

import json

import pytest

from tests.browser.mars.steps import has
from tests.processes import Server
from tests.stored.releases import kept, put_in
from trackers.core.formats import FORMAT


def store_on(phone, stored):
    # Or the page that is about to go would add this to them.
    phone.page.wait_for_function("() => 'tablekeeper.game_names' in localStorage")
    phone.page.evaluate(
        "(all) => { localStorage.clear(); Object.assign(localStorage, all) }", stored
    )
    phone.page.reload()


def stored_on(phone):
    return phone.page.evaluate("({...localStorage})")


@pytest.mark.parametrize("format", [1])
def test_a_released_apps_tokens_box_and_waiting_entries_still_serve(new_phone, tmp_path, format):
    put_in({"data": tmp_path / "games"}, format)
    stored = json.loads(kept(format, "phone.json"))
    with Server(data=tmp_path / "games") as server:
        store_on(phone := new_phone(server), stored)
        phone.touch(phone.page.get_by_text("Ada, Ben"))
        phone.reaches(4)
        # Dust Seals and a power plant were waiting.
        has(phone, megacredits=45 - 2 - 11)
        now = stored_on(phone)
    assert now["tablekeeper.format"] == str(FORMAT)
    assert json.loads(now["tablekeeper.boxes"])["guardians"]["cards"]["own_ogre"]["vitality"] == 9


def test_what_a_later_app_stored_is_left_alone(new_phone):
    later = {"tablekeeper.format": str(FORMAT + 1), "tablekeeper.tables": '[ "another shape" ]'}
    store_on(phone := new_phone(), later)
    phone.shows("A newer Tablekeeper stored this phone's games.")
    assert stored_on(phone) == later
