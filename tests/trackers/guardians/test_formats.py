"""Games in which Ada has just typed a bonus: an Angel's +5 in format 1, a Sphinx's +3 in 2."""

from pathlib import Path

import pytest

from tests.client import TableClient

EXPORT = Path(__file__).with_name("format_1_combat.json").read_bytes()
PAIR = {"type": "match_up", "player": "p1", "creatures": {"p1": "angel", "p2": "succubus"}}


@pytest.fixture
def phone(embedded_http):
    return TableClient.importing(embedded_http, EXPORT)


def enter(phone, type, player="p1", **fields):
    reply = phone.move({"type": type, "player": player, **fields})
    assert reply.status_code == 201, reply.json


def angels_total(phone):
    return phone.state()["combat"]["bout"]["sums"]["p1"]["total"]


def test_a_typed_bonus_counts_once_when_the_combat_continues(phone):
    enter(phone, "ranged_attack", card="archer")
    assert angels_total(phone) == 7 + 5 + 3


def test_a_typed_bonus_counts_once_when_the_game_is_amended(phone):
    corrected = PAIR | {"creatures": {"p1": "angel", "p2": "devil_dog"}}
    assert phone.amend("replace", 2, corrected).status_code == 201
    assert angels_total(phone) == 7 + 5
    assert phone.amend("replace", 1, phone.history()[0]["move"]).status_code == 201
    assert angels_total(phone) == 7 + 5


def test_abilities_count_from_the_next_combat(phone):
    enter(phone, "end_combat")
    enter(phone, "march", "p2", path=["a3", "a2"])
    enter(phone, **PAIR)
    assert angels_total(phone) == 7 + 5


def test_a_card_that_format_2_left_to_the_players_counts_once(embedded_http):
    export = Path(__file__).with_name("format_2_combat.json").read_bytes()
    phone = TableClient.importing(embedded_http, export)
    assert phone.amend("replace", 1, phone.history()[0]["move"]).status_code == 201
    assert phone.state()["combat"]["bout"]["sums"]["p1"]["total"] == 6 + 3
    enter(phone, **PAIR)
    assert angels_total(phone) == 7 + 5
    enter(phone, "combat_outcome", holder="p2", wiped_out=["p1"])
    enter(phone, "stay", "p2", space="b3")
    enter(phone, "lay_terrain", "p2", space="b3", card="swamp")
    enter(phone, "play_card", card="spectres_ward")
    assert phone.state()["effects"] == {}
    enter(phone, "end_turn")
    enter(phone, "play_card", card="spectres_ward")
    assert phone.state()["effects"]["e1"]["card"] == "spectres_ward"
