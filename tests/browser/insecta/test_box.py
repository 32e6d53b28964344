"""Phones save the group's printed values for the next game."""

import codecs
import json

from playwright.sync_api import expect

from tests.browser.insecta.helpers import join_insecta

USE_BOX = "Use the printed values from our last game"
REJECTED_FILES = (
    (
        {"game": "insecta", "box": {"fragments": {"1": 50}}},
        "This file holds values that this game cannot have.",
    ),
    ({"game": "mars", "box": {}}, "This file is not a saved box for this game."),
)


def open_new_table_form(phone):
    phone.page.goto(phone.address)
    phone.fill_new_table("Insecta", ["Ada", "Ben"])


def choose_researchers(phone):
    """With a box, nobody is asked where a researcher starts."""
    phone.tap("Start", "Everyone")
    phone.enter("Maria Sibylla Merian", max_taps=1)
    phone.enter("Mary Kingsley", max_taps=1)


def open_box_file(phone, content):
    file = {"name": "insecta-box.json", "mimeType": "application/json", "buffer": content}
    phone.top_layer.get_by_label("Open a file").set_input_files(file)


def test_a_box_is_offered_in_the_next_game_and_shared_by_table_or_by_a_valid_file(new_phone):
    ada, ben, cho = new_phone(), new_phone(), new_phone()
    open_new_table_form(ada)
    ada.lacks(USE_BOX)
    ada.tap("Start")
    code = ada.join_code()
    ada.tap("Everyone")
    ada.enter("Maria Sibylla Merian", "Asia")
    ada.enter("Mary Kingsley", "Africa")
    ada.enter("2", "4", "Travel", "Medal", "Done")
    ben.join(code, "Ben")
    ben.shows("Travel, Medal")

    open_new_table_form(ada)
    ada.page.get_by_text("Pass our box to another phone").tap()
    with ada.page.expect_download() as downloading:
        ada.tap("Save as a file")
    saved = downloading.value.path().read_bytes()
    open_new_table_form(ben)
    open_new_table_form(cho)
    for file, message in REJECTED_FILES:
        open_box_file(cho, json.dumps(file).encode())
        cho.shows(message)
        cho.tap("OK")
    cho.lacks(USE_BOX)
    open_box_file(cho, codecs.BOM_UTF8 + saved)

    for phone in ada, ben, cho:
        expect(phone.top_layer.get_by_label(USE_BOX)).to_be_checked()
        choose_researchers(phone)
        phone.enter("Space 2", max_taps=1)
        expect(phone.button("Medal")).to_be_visible()

    open_new_table_form(ada)
    ada.top_layer.get_by_label(USE_BOX).uncheck()
    ada.tap("Start", "Everyone", "Maria Sibylla Merian")
    ada.shows("Which continent does the tile of Maria Sibylla Merian show?")


def test_a_corrected_value_stays_corrected_when_an_older_table_is_opened(new_phone):
    phone = new_phone()
    join_insecta(phone)
    old_table = phone.page.url
    open_new_table_form(phone)
    choose_researchers(phone)
    phone.enter("Space 3")
    phone.tap("Correct something", "The table", "Icons and bonuses in our box", "Space 1")
    phone.enter("Clear", "Blue seal", "Travel", "Done")

    phone.page.goto(old_table)
    expect(phone.button("Space 1")).to_contain_text("Magnifier 3/1")
    open_new_table_form(phone)
    choose_researchers(phone)
    expect(phone.button("Space 1")).to_contain_text("Travel, Blue seal")
