"""Each finished game counts once on the phone, and as it last stood."""

import csv
import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.start.test_backups import open_sheet, restore, save
from tests.browser.support.audit import find_faults
from tests.browser.support.connection import API_ROUTES
from tests.browser.table.test_corrections import download
from tests.client import TableClient

NAMES = "「Ada」", "=Ben"


def ending(*tracks):
    players = [{"name": name, "track": track} for name, track in zip(NAMES, tracks, strict=True)]
    return {"type": "hand_in_sheet", "sheet": {"players": players}}


def visit(phone, route):
    phone.page.goto(f"{phone.address}/#{route}")


def stands(phone, game, *lines):
    """Each line is a place, a name, plays, wins, the average and the best."""
    visit(phone, f"/results/{game}")
    expect(phone.page.locator(".results-games")).to_be_visible()
    phone.wait_until_idle()
    rows = phone.page.get_by_role("table", name="Player").locator("tbody tr")
    expect(rows).to_have_text(list(lines), use_inner_text=True)


def watch(phone, table):
    visit(phone, f"watch={table.table}.{table.post('/watchers').json['token']}")
    expect(phone.page.locator(".watching")).to_be_visible()


def test_a_tables_result_follows_its_ending_and_counts_once_by_any_road(new_phone, server):
    phone = new_phone()
    made = phone.join_new_table("insecta", NAMES, options={"tracking": "counters"})
    table = TableClient(ServerClient(server), made["id"], made["token"])
    visit(phone, "/results/insecta")
    phone.shows("No results yet")
    table.move(ending(30, 20))
    # The phone was elsewhere at the end, and its last release noted nothing of how tables stood.
    visit(phone, "/")
    stands(phone, "insecta", "1 「Ada」 1 1 30.0 30", "2 =Ben 1 0 20.0 20")
    first_export = table.get("/export").data
    open_sheet(phone)
    first_backup = save(phone)

    table.undo()
    stands(phone, "insecta")
    table.move(ending(30, 40))
    watch(phone, table)
    mended = "1 =Ben 1 1 40.0 40", "2 「Ada」 1 0 30.0 30"
    stands(phone, "insecta", *mended)

    watch(phone, TableClient.importing(ServerClient(server), first_export))
    table.send("DELETE")
    # The list moves the buttons under it until it has heard of each table.
    visit(phone, "/")
    expect(phone.page.get_by_text("No longer available")).to_have_count(2)
    open_sheet(phone)
    restore(phone, first_backup)
    phone.shows("left as they are")
    phone.page.route(API_ROUTES, lambda route: route.abort())
    stands(phone, "insecta", *mended)
    rows = list(csv.reader(download(phone, "Download").read_text("utf-8-sig").splitlines()))
    assert [row[3:] for row in rows] == [
        ["Player", "Researcher", "Score", "Result"],
        ["「Ada」", "", "30", "Lost"],
        ["'=Ben", "", "40", "Won"],
    ]

    phone.tap_on(phone.page.locator(".result-row"))
    phone.tap("Remove from the results")
    phone.shows("Removed (1)")
    open_sheet(phone)
    restore(phone, first_backup)
    phone.shows("left as they are")
    stands(phone, "insecta")


def test_a_sheet_is_another_game_until_the_player_says_the_same_and_goes_into_the_backup(new_phone):
    phone = new_phone(width=320)
    visit(phone, "/score/insecta")
    phone.fill("Player 1", "Ada")
    phone.fill("Player 2", "Ben")
    for field in phone.page.get_by_role("spinbutton").all():
        field.fill("0")
    adas_track = phone.page.locator("[name='players.0.track']")
    adas_track.fill("3")
    phone.expand("Name the researchers")
    phone.top_layer.get_by_label("Ada: Researcher").select_option(label="Mary Kingsley")
    phone.tap("Add it up", "Close")
    adas_track.fill("30")
    phone.tap("Add it up", "The same game", "Another game", "The same game", "Results")
    stands(phone, "insecta", "1 Ada 1 1 30.0 30", "2 Ben 1 0 0.0 0")

    visit(phone, "/score/insecta")
    phone.fill("Player 1", "ada ")
    adas_track.fill("35")
    phone.tap("Add it up", "Results")
    both = "1 Ada 2 2 32.5 35", "2 Ben 2 0 0.0 0"
    stands(phone, "insecta", *both)
    expect(phone.page.get_by_role("row", name="Mary Kingsley")).to_contain_text("32.5")
    assert find_faults(phone) == []

    open_sheet(phone)
    file, other = save(phone), new_phone()
    open_sheet(other)
    for said in ("Results added or corrected: 2", "nothing that this phone lacks"):
        restore(other, file)
        other.shows(said)
    stands(other, "insecta", *both)


def test_a_correction_that_outdates_a_figure_withdraws_the_result_and_asks_for_it(
    new_phone, server
):
    phone = new_phone()
    made = phone.join_new_table("insecta", NAMES, options={"tracking": "counters"})
    table, at_table = TableClient(ServerClient(server), made["id"], made["token"]), phone.page.url
    table.move({"type": "count", "player": "p1", "counter": "fragments", "by": 3})
    sheet = ending(20, 25)
    sheet["sheet"]["players"][0] |= {"favourites": 1, "continents": 1, "fragment_points": 6}
    table.move(sheet)
    stands(phone, "insecta", "1 「Ada」 1 1 28.0 28", "2 =Ben 1 0 25.0 25")
    edit = {"op": "set", "key": "players.p1.fragments", "value": 4}
    table.move({"type": "adjust", "edits": [edit]})
    phone.page.reload()
    stands(phone, "insecta")

    phone.page.goto(at_table)
    phone.shows("No winner yet")
    phone.tap("End the game")
    points = phone.page.locator("[name='players.0.fragment_points']")
    expect(points).to_have_value("")
    points.fill("9")
    phone.enter("Add it up")
    stands(phone, "insecta", "1 「Ada」 1 1 31.0 31", "2 =Ben 1 0 25.0 25")

    # What this phone typed for 4 fragments is no answer for 5.
    table.undo()
    table.move({"type": "count", "player": "p1", "counter": "fragments", "by": 1})
    phone.page.goto(at_table)
    phone.tap("End the game")
    expect(points).to_have_value("")


def test_a_table_that_drops_to_counters_keeps_its_kaiju_and_its_starter(new_phone):
    phone = new_phone()
    players = [{"name": name, "trophies": []} for name in NAMES]
    handed_in = {"type": "hand_in_sheet", "sheet": {"players": players, "king": "p1"}}
    dropped = {"type": "set_tracking", "tracking": "counters"}
    moves = dropped | {"tracking": "full"}, dropped, handed_in
    phone.join_new_table("godzilla", NAMES, moves, options={"tracking": "counters"})
    phone.shows("Rematch")
    phone.page.goto(phone.address)
    moves = dropped, {"type": "take_token", "player": "p1"}, handed_in
    phone.join_new_table(
        "godzilla", NAMES, moves, options={"kaiju": ["mothra", "megalon"], "king": "p2"}
    )
    link = phone.top_layer.get_by_role("link", name="BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert [each["startPlayer"] for each in play["players"]] == [False, True]

    stands(phone, "godzilla", "1 「Ada」 2 2 2.0 2", "2 =Ben 2 0 0.0 0")
    # The first table was never told its kaiju.
    rows = phone.page.get_by_role("table", name="Kaiju").locator("tbody tr")
    expect(rows).to_have_text(["1 Mothra 1 1 2.0 2", "2 Megalon 1 0 0.0 0"], use_inner_text=True)
