"""The results screen: each finished game counts once, with its latest score."""

import csv
import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.support.audit import find_faults
from tests.browser.support.connection import API_ROUTES
from tests.browser.support.storage import open_backup_sheet, restore_backup, save_backup
from tests.client import TableClient

NAMES = "「Ada」", "=Ben"


def hand_in_sheet(*tracks):
    players = [{"name": name, "track": track} for name, track in zip(NAMES, tracks, strict=True)]
    return {"type": "hand_in_sheet", "sheet": {"players": players}}


def expect_league_table(phone, game, *lines):
    """Each line has a rank, name, plays, wins, average score and best score."""
    phone.visit(f"/results/{game}")
    expect(phone.page.locator(".results-games")).to_be_visible()
    phone.wait_until_idle()
    rows = phone.page.get_by_role("table", name="Player").locator("tbody tr")
    expect(rows).to_have_text(list(lines), use_inner_text=True)


def open_watch_link(phone, table):
    phone.visit(f"watch={table.table}.{table.post('/watchers').json['token']}")
    expect(phone.page.locator(".watching")).to_be_visible()


def test_a_result_follows_corrections_and_is_not_duplicated_by_an_import_or_backup(
    new_phone, server
):
    phone = new_phone()
    created = phone.join_new_table("insecta", NAMES, options={"tracking": "counters"})
    table = TableClient(ServerClient(server), created["id"], created["token"])
    phone.visit("/results/insecta")
    phone.shows("No results yet")
    table.move(hand_in_sheet(30, 20))
    # The table was not open when the game ended, so the start screen must fetch the result.
    phone.visit("/")
    expect_league_table(phone, "insecta", "1 「Ada」 1 1 30.0 30", "2 =Ben 1 0 20.0 20")
    first_export = table.get("/export").data
    open_backup_sheet(phone)
    first_backup = save_backup(phone)

    table.undo()
    expect_league_table(phone, "insecta")
    table.move(hand_in_sheet(30, 40))
    open_watch_link(phone, table)
    corrected = "1 =Ben 1 1 40.0 40", "2 「Ada」 1 0 30.0 30"
    expect_league_table(phone, "insecta", *corrected)

    open_watch_link(phone, TableClient.importing(ServerClient(server), first_export))
    table.send("DELETE")
    # The buttons below the list move until every table's status has loaded.
    phone.visit("/")
    expect(phone.page.get_by_text("No longer available")).to_have_count(2)
    open_backup_sheet(phone)
    restore_backup(phone, first_backup)
    phone.shows("left as they are")
    phone.page.route(API_ROUTES, lambda route: route.abort())
    expect_league_table(phone, "insecta", *corrected)
    rows = list(csv.reader(phone.download("Download").read_text("utf-8-sig").splitlines()))
    assert [row[3:7] for row in rows] == [
        ["Player", "Researcher", "Score", "Result"],
        ["「Ada」", "", "30", "Lost"],
        ["'=Ben", "", "40", "Won"],
    ]

    phone.tap_on(phone.page.locator(".result-row"))
    phone.tap("Remove from the results")
    phone.shows("Removed (1)")
    open_backup_sheet(phone)
    restore_backup(phone, first_backup)
    phone.shows("left as they are")
    expect_league_table(phone, "insecta")


def test_each_score_sheet_is_a_new_result_unless_marked_the_same_and_is_backed_up(new_phone):
    phone = new_phone(width=320)
    phone.visit("/score/insecta")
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
    expect_league_table(phone, "insecta", "1 Ada 1 1 30.0 30", "2 Ben 1 0 0.0 0")

    phone.visit("/score/insecta")
    phone.fill("Player 1", "ada ")
    adas_track.fill("35")
    phone.tap("Add it up", "Results")
    both = "1 Ada 2 2 32.5 35", "2 Ben 2 0 0.0 0"
    expect_league_table(phone, "insecta", *both)
    expect(phone.page.get_by_role("row", name="Mary Kingsley")).to_contain_text("32.5")
    assert find_faults(phone) == []

    open_backup_sheet(phone)
    file, other = save_backup(phone), new_phone()
    open_backup_sheet(other)
    for message in ("Results added or corrected: 2", "nothing that this phone lacks"):
        restore_backup(other, file)
        other.shows(message)
    expect_league_table(other, "insecta", *both)


def test_a_correction_that_outdates_the_score_sheet_removes_the_result(new_phone, server):
    phone = new_phone()
    created = phone.join_new_table("insecta", NAMES, options={"tracking": "counters"})
    table, table_url = (
        TableClient(ServerClient(server), created["id"], created["token"]),
        phone.page.url,
    )
    table.move({"type": "count", "player": "p1", "counter": "fragments", "by": 3})
    sheet = hand_in_sheet(20, 25)
    sheet["sheet"]["players"][0] |= {"favourites": 1, "continents": 1, "fragment_points": 6}
    table.move(sheet)
    expect_league_table(phone, "insecta", "1 「Ada」 1 1 28.0 28", "2 =Ben 1 0 25.0 25")
    edit = {"op": "set", "key": "players.p1.fragments", "value": 4}
    table.move({"type": "adjust", "edits": [edit]})
    phone.page.reload()
    expect_league_table(phone, "insecta")

    phone.page.goto(table_url)
    phone.shows("No winner yet")
    phone.tap("End the game")
    points = phone.page.locator("[name='players.0.fragment_points']")
    expect(points).to_have_value("")
    points.fill("9")
    phone.enter("Add it up")
    expect_league_table(phone, "insecta", "1 「Ada」 1 1 31.0 31", "2 =Ben 1 0 25.0 25")

    # The points that were typed for 4 fragments must not be reused for 5.
    table.undo()
    table.move({"type": "count", "player": "p1", "counter": "fragments", "by": 1})
    phone.page.goto(table_url)
    phone.tap("End the game")
    expect(points).to_have_value("")


def test_a_result_has_the_kaiju_and_first_player_after_a_switch_to_counters(new_phone):
    phone = new_phone()
    players = [{"name": name, "trophies": []} for name in NAMES]
    handed_in = {"type": "hand_in_sheet", "sheet": {"players": players, "king": "p1"}}
    to_counters = {"type": "set_tracking", "tracking": "counters"}
    moves = to_counters | {"tracking": "full"}, to_counters, handed_in
    phone.join_new_table("godzilla", NAMES, moves, options={"tracking": "counters"})
    phone.shows("Rematch")
    phone.page.goto(phone.address)
    moves = to_counters, {"type": "take_token", "player": "p1"}, handed_in
    phone.join_new_table(
        "godzilla", NAMES, moves, options={"kaiju": ["mothra", "megalon"], "king": "p2"}
    )
    link = phone.top_layer.get_by_role("link", name="BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert [each["startPlayer"] for each in play["players"]] == [False, True]

    expect_league_table(phone, "godzilla", "1 「Ada」 2 2 2.0 2", "2 =Ben 2 0 0.0 0")
    # The first table has no kaiju.
    rows = phone.page.get_by_role("table", name="Kaiju").locator("tbody tr")
    expect(rows).to_have_text(["1 Mothra 1 1 2.0 2", "2 Megalon 1 0 0.0 0"], use_inner_text=True)


def add_past_play(phone, day, **scores):
    phone.tap("Add a past play")
    phone.fill("Date", day)
    add, save = (phone.button(name).bounding_box() for name in ("Add a player", "Save the play"))
    assert add["y"] + add["height"] <= save["y"]
    for seat, (name, score) in enumerate(scores.items(), 1):
        fields = phone.top_layer.get_by_role("group", name=f"Player {seat}")
        fields.get_by_label("Name", exact=True).fill(name)
        fields.get_by_label("Score").fill(str(score))
    phone.tap("Save the play")
    phone.shows("Correct this play")
    phone.tap("Close")


def test_plays_are_added_corrected_merged_and_filtered_and_all_of_it_is_backed_up(new_phone):
    phone = new_phone()
    phone.page.set_viewport_size({"width": 320, "height": 568})
    players = [
        {"name": name, "terraform_rating": rating, "greeneries": 2, "city_points": 0}
        | {"card_points": 0}
        for name, rating in (("Ada", 38), ("Bob", 28))
    ]
    ending = {"type": "hand_in_sheet", "sheet": {"players": players, "board": "hellas"}}
    options = {"tracking": "counters", "board": "hellas", "prelude": True}
    phone.join_new_table("mars", ["Ada", "Bob"], [ending], options=options)
    link = phone.top_layer.get_by_role("link", name="BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert play["board"] == "Hellas"
    assert "Prelude\nAda: Terraform rating 38" in play["comments"]

    phone.tap("Results")
    phone.tap_on(phone.page.locator(".result-row"))
    # No generation was counted, so none is shown.
    expect(phone.top_layer.locator("p").first).to_contain_text("Hellas · Corporate Era · Prelude")
    phone.lacks("Generation")
    phone.tap("Correct this play")
    phone.fill("Date", "2025-03-02")
    phone.tap("Save the play")
    phone.shows("Mar 2, 2025")
    phone.tap("Close")
    add_past_play(phone, "2024-05-01", Ada=50, Robert=70.5)
    phone.tap("Merge two names")
    phone.top_layer.get_by_label("This spelling").select_option("Bob")
    phone.top_layer.get_by_label("Is the same person as").select_option("Ada")
    phone.tap("Merge")
    phone.shows("Bob and Ada played in the same game")
    phone.top_layer.get_by_label("Is the same person as").select_option("Robert")
    phone.tap("Merge", "Close")

    phone.expand("statistics")
    expect(phone.page.get_by_role("row", name="Against Ada")).to_have_text("Against Ada101")
    expect(phone.page.get_by_role("row", name="Terraform rating")).to_contain_text("28.038.0")
    form = "May 1, 2024: Robert 71, Ada 50; Mar 2, 2025: Robert 50, Ada 45"
    expect(phone.page.locator(".chart")).to_have_attribute("aria-label", form)
    phone.expand("Filter")
    phone.top_layer.get_by_label("Period").select_option(label="2025")
    phone.shows("Filter: 1 of 2 games")
    assert find_faults(phone) == []

    open_backup_sheet(phone)
    file, other = save_backup(phone), new_phone()
    open_backup_sheet(other)
    restore_backup(other, file)
    other.shows("Merges of names restored: 1")
    expect_league_table(other, "mars", "1 Robert 2 1 50.3 70.5", "2 Ada 2 1 45.0 50")
    other.tap("Mar 2, 2025", "Take back my corrections")
    other.lacks("Mar 2, 2025")
    other.tap("Close", "Merge two names", "Separate Bob", "Close")
    other.shows("Bob")
