"""A script error in one part of a table leaves the menu, the history and the export working."""

import json

from tests.browser.mars.helpers import OPENING

NOT_SHOWN = "keeps this part from showing"
# It lacks nearly every field that the screens rely on.
BROKEN_STATE = {"players": {"p1": {"name": "Ada"}, "p2": {"name": "Ben"}}}


def saved_game(phone):
    with phone.page.expect_download() as download:
        phone.tap("Save the game to a file")
    return json.loads(download.value.path().read_text("utf-8"))


def test_the_menu_history_and_export_work_when_the_games_screens_fail(new_phone):
    phone = new_phone()
    table = phone.join_new_table("mars", ["Ada", "Ben"], OPENING, seat="Ada")
    path, token = f"/tables/{table['id']}", table["token"]
    export = phone.call_api(f"{path}/export", token=token)
    view = phone.call_api(path, token=token) | {"state": BROKEN_STATE}
    phone.page.route(f"**/api/v1{path}", lambda route: route.fulfill(json=view))
    phone.page.reload()
    phone.shows(NOT_SHOWN)
    phone.tap("History")
    phone.shows("Ada: CrediCor")
    phone.tap("Menu", "House rules")
    phone.shows(NOT_SHOWN)
    phone.tap("Close", "Menu")
    assert saved_game(phone) == export

    # A watch link's screen has no menu.
    link = phone.call_api(f"{path}/watchers", {}, token)
    view["device"] = link["device"]
    phone.page.goto(f"{phone.address}/#watch={table['id']}.{link['token']}")
    phone.lacks("History")
    phone.shows(NOT_SHOWN)
    assert saved_game(phone) == export

    # Now the game's screens cannot even be set up.
    phone.page.route("**/games/mars/cards", lambda route: route.fulfill(body="null"))
    phone.page.reload()
    phone.shows("Try again")
    assert saved_game(phone) == export

    assert phone.errors
    phone.errors.clear()
