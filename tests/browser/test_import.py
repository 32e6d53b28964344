"""Importing past plays, taking an import back, and sharing results with another phone."""

from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.support.audit import find_faults
from tests.browser.test_results import NAMES, expect_league_table, hand_in_sheet
from tests.client import TableClient
from tests.processes import ROOT

SAMPLES = ROOT / "web/src/results/import/testing/samples"


def choose_file(phone, content, name="games.csv"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    phone.top_layer.locator("input[type=file]").set_input_files(file)


def open_import(phone, game):
    phone.visit(f"/results/{game}")
    phone.page.reload()
    phone.tap("Import plays")
    phone.shows("Choose a file")


def test_a_spreadsheet_is_previewed_corrected_imported_once_and_taken_back(new_phone, tmp_path):
    phone = new_phone(width=320)
    open_import(phone, "mars")
    file = tmp_path / "games.csv"
    for content, message in (
        (b"a" * 20_000_001, "over 20 MB"),
        ("名前,得点".encode("shift_jis"), "CSV UTF-8"),
        ((SAMPLES / "blocks.log").read_bytes(), "a row for each player"),
    ):
        # By path, because Playwright takes seconds to send 20 MB to the page.
        file.write_bytes(content)
        phone.top_layer.locator("input[type=file]").set_input_files(file)
        phone.shows(message)
        phone.tap("OK")

    sheet = (
        b"Date;Player;Corp;Guess;Score\n01/02/2024;<b>Ada;Terractor;90;87\n"
        b"01/02/2024;Ben;UNMI;60;80\n;Total;;150;167\n"
    )
    choose_file(phone, sheet)
    phone.shows("Which day is 01/02/2024?")
    expect(phone.button("Import")).to_be_disabled()
    phone.tap("Jan 2")
    phone.shows("<b>Ada 87 Teractor")
    for section in "Rows left out (1)", "Check the columns", "Other columns", "the spellings (2)":
        phone.expand(section)
    phone.shows("A total or an average, not a game. Rows: 4")
    phone.top_layer.get_by_label("Score (").select_option(label="Not used")
    phone.top_layer.get_by_label("Guess (").select_option(label="Score")
    phone.shows("<b>Ada 90")
    assert find_faults(phone) == []
    phone.tap("Cancel")
    phone.lacks("Earlier imports")

    for _ in range(2):
        choose_file(phone, sheet)
        phone.tap("Jan 2")
        phone.double_tap("Import")
        phone.shows("Games imported: 1")
        choose_file(phone, sheet)
        phone.tap("Jan 2")
        phone.shows("No new games")
        phone.tap("Cancel", "Close")
        expect_league_table(phone, "mars", "1 <b>Ada 1 1 87.0 87", "2 Ben 1 0 80.0 80")
        open_import(phone, "mars")
        assert find_faults(phone) == []
        phone.tap("games.csv", "Take back")
        phone.shows("taken back")
        phone.lacks("Earlier imports")


def test_shared_results_open_no_table_and_are_merged_with_a_friends_own(new_phone, server):
    phone, friend = new_phone(), new_phone(width=320)
    created = phone.join_new_table("insecta", NAMES, options={"tracking": "counters"})
    TableClient(ServerClient(server), created["id"], created["token"]).move(hand_in_sheet(30, 20))
    league = "1 「Ada」 1 1 30.0 30", "2 =Ben 1 0 20.0 20"
    expect_league_table(phone, "insecta", *league)
    shared = phone.download("Share as a file").read_bytes()
    own_csv = phone.download("Download as CSV").read_bytes()
    assert not [key for key in ("id", "code", "token") if created[key].encode() in shared]

    open_import(friend, "insecta")
    choose_file(friend, (SAMPLES / "BGStatsExport.json").read_bytes(), "export.json")
    friend.tap("Import")
    friend.shows("Games imported: 6")
    choose_file(friend, shared, "shared.json")
    friend.tap("Import")
    friend.shows("Games imported: 1")
    choose_file(friend, own_csv)
    friend.shows("No new games")
    friend.tap("Cancel", "export.json", "Take back")
    friend.shows("taken back")
    friend.tap("Close")
    expect_league_table(friend, "insecta", *league)
    expect_league_table(friend, "mars")
