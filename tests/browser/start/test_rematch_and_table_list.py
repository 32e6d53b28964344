"""A rematch, and the list of tables."""

from playwright.sync_api import expect

from tests.api.samples import END_GAME, enter, start_in_action_phase
from tests.api.server_client import ServerClient
from tests.client import TableClient
from tests.trackers.mars.scenario import mat


def join_as(phone, table, name):
    phone.join(table.get("/invitation").json["code"], name)
    phone.expect_revision(table.revision())


def test_everyone_can_join_a_rematch_whose_reply_was_lost(new_phone, server):
    options = {"kaiju": ["mothra", "megalon"], "events": ["air_strikes", "xilien_invasion"]}
    options |= {"colours": ["black", "yellow"], "energy_cap": 7}
    old = TableClient.start(ServerClient(server), "godzilla", options=options)
    ada, ben = new_phone(), new_phone(host="127.0.0.1")
    join_as(ada, old, "Ada")
    join_as(ben, old, "Ben")
    ada.set_hidden(True)
    enter(old, END_GAME)

    ben.tap("Rematch", "Move up: Ben")
    ben.page.route("**/rematch", lose_the_reply_to_a_post)
    ben.tap("Start")
    ben.shows("already been started")
    ben.tap("Join the rematch")
    ada.set_hidden(False)
    ada.tap("Join the rematch")

    new = TableClient(old.http, old.get("/rematch").json["rematch"]["id"], old.token)
    for phone, name in (ada, "Ada"), (ben, "Ben"):
        phone.expect_revision(0)
        assert phone.page.url.endswith(new.table)
        expect(phone.page.locator(".players [aria-pressed=true]")).to_contain_text(name)
    state = new.state()
    seats = [(each["name"], each["colour"], each["kaiju"]) for each in state["players"].values()]
    assert seats == [("Ben", "yellow", "megalon"), ("Ada", "black", "mothra")]
    assert [state["upper_event"], state["lower_event"]] == options["events"]
    assert state["box"]["energy_cap"] == 7


def lose_the_reply_to_a_post(route):
    if route.request.method != "POST":
        return route.continue_()
    route.fetch()
    return route.abort()


def test_the_table_list_shows_progress_and_a_guest_can_remove_a_table(new_phone, server):
    table = start_in_action_phase(
        ServerClient(server), mat(terraform_rating=31), mat(terraform_rating=25), generation=4
    )
    phone = new_phone()
    join_as(phone, table, "Ben")
    phone.tap("Menu", "All tables")
    phone.shows("Playing · Generation 4")
    enter(table, END_GAME)
    phone.page.reload()
    phone.shows("Ada won · 31–25")

    phone.page.route("**/api/v1/{games,tables/*}", lambda route: route.abort())
    phone.page.reload()
    phone.shows("Ada won · 31–25 Terraforming Mars")
    phone.tap("Edit", "Remove Ada, Ben")
    with phone.page.expect_response("**/recoveries/*"):
        phone.tap("Remove it from this phone")
    phone.page.evaluate("localStorage.clear()")
    with phone.page.expect_response("**/recoveries/*") as recovery:
        phone.page.reload()
    assert recovery.value.json() == {"tables": {}, "boxes": []}
    assert phone.page.context.cookies() == []
    assert table.get().status_code == 200


def test_a_watch_link_that_never_opened_is_listed_without_its_id(new_phone):
    phone, id = new_phone(), "0123456789abcdef"
    phone.page.goto(f"{phone.address}/#watch={id}.revoked")
    phone.shows("This table does not exist")
    phone.tap("Back")
    phone.shows("A watch link")
    phone.shows("No longer available")
    phone.lacks(id)
