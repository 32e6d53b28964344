"""A game stored in format 1, in which Ada has just entered an Angel's +5 by hand."""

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
