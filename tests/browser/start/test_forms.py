"""The forms outside a table save what is typed, and show readable errors."""

import json

from playwright.sync_api import expect

from tests.browser.support.audit import find_faults


def figures(phone, name):
    return phone.top_layer.get_by_role("group", name=name, exact=True).get_by_role("spinbutton")


def fill_figures(phone, name, *numbers):
    for index, number in enumerate(numbers):
        figures(phone, name).nth(index).fill(str(number))


def test_score_only_names_and_marks_errors_and_keeps_its_figures_until_they_are_cleared(new_phone):
    phone = new_phone()
    phone.fill_new_table("Insecta", ["Ada", "Ben"])
    phone.tap("Score only", "Add it up")
    phone.shows("Ada · Score track:")
    fill_figures(phone, "Ada", 31, 4, 5, 4)
    phone.tap("Add it up")
    alert = phone.top_layer.get_by_role("alert")
    expect(alert).to_contain_text("Ben · ")
    expect(alert).to_contain_text("Fill this in, even if it is 0.")
    expect(figures(phone, "Ben").first).to_be_focused()

    # Favourite insects, but from no continent.
    fill_figures(phone, "Ben", 36, 3, 0, 0)
    phone.tap("Back", "Insecta", "Score only")
    phone.page.reload()
    expect(figures(phone, "Ben").first).to_have_value("36")
    phone.tap("Add it up")
    expect(figures(phone, "Ben").nth(2)).to_have_attribute("aria-invalid", "true")
    expect(alert).to_contain_text(
        "Ben · Continents collected: A collection with favourites has insects"
    )
    phone.lacks("players.1")
    expect(phone.page.locator("[aria-invalid]")).to_have_count(1)
    assert find_faults(phone) == []
    figures(phone, "Ben").nth(2).fill("4")
    phone.tap("Add it up")
    assert phone.score_sheet()["Total"] == [48, 42]

    phone.tap("Close", "Clear for the next game", "Clear every figure")
    expect(figures(phone, "Ben").first).to_have_value("")
    phone.page.reload()
    expect(figures(phone, "Ben").first).to_have_value("")


def test_a_position_is_kept_until_its_table_has_started(new_phone):
    phone = new_phone()
    phone.fill_new_table("Guardians", ["Ada", "Ben"])
    begun = phone.top_layer.get_by_label("The game has already begun")
    begun.check()
    fill_figures(phone, "Ben", 7, 9)
    phone.page.reload()
    expect(figures(phone, "Ben").first).to_have_value("7")
    phone.tap("Start")
    expect(phone.top_layer.get_by_role("alert")).to_be_visible()
    expect(figures(phone, "Ben").nth(1)).to_have_attribute("aria-invalid", "true")
    begun.uncheck()
    phone.tap("Start", "Everyone", "Menu", "All tables")
    phone.page.goto(f"{phone.address}/#/new/guardians")
    begun.check()
    expect(figures(phone, "Ben").first).to_have_value("")


def test_a_truncated_or_altered_export_is_rejected_in_japanese(new_phone):
    phone = new_phone(locale="ja-JP")
    table = phone.call_api("/tables", {"game": "insecta", "players": ["Ada", "Ben"]})
    saved = json.dumps(phone.call_api(f"/tables/{table['id']}/export", token=table["token"]))
    for text in saved[:-20], saved.replace('"Ben"', "7"):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        phone.top_layer.get_by_label("保存したゲームを開く").set_input_files(file)
        phone.shows("途中で切れているか")
        assert find_faults(phone) == []
        phone.tap("OK")
