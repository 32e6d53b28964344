"""The tables that each release stored, and helpers to open and compare them."""

import json

import pytest

from api.tables.formats import BY_ID
from tests.client import TableClient
from tests.stored.releases import RELEASES, read_fixture
from trackers.core.formats import FORMAT, upgrade_table


def without_new_fields(actual, stored):
    """The actual value, without the fields that were added after `stored` was written."""
    if isinstance(actual, dict) and isinstance(stored, dict):
        return {
            key: without_new_fields(actual[key], stored[key]) for key in stored if key in actual
        }
    if isinstance(actual, list) and isinstance(stored, list) and len(actual) == len(stored):
        return list(map(without_new_fields, actual, stored))
    return actual


TABLES = {format: json.loads(read_fixture(format, "tables.json")) for format in RELEASES}
each_format = pytest.mark.parametrize("format", RELEASES)
each_table = pytest.mark.parametrize(
    ("format", "name"), [(format, name) for format in RELEASES for name in TABLES[format]]
)


def phone_at(http, table):
    return TableClient(http, table["id"], table["token"])


def assert_intact(phone, table):
    old, export = table["export"], phone.get("/export").json
    game = BY_ID[old["game"]]
    expected = upgrade_table(old, old["version"], game.upgrades, game.state_type)
    expected = expected | {"version": FORMAT}
    assert without_new_fields(export, expected) == expected
    # These expected values are not upgraded, so they reveal a bug in an upgrade step.
    score = phone.get("/score").json
    for player, parts in table["score"]["scores"].items():
        assert without_new_fields(score["scores"][player], parts) == parts
    moves = table["history"]["moves"]
    assert [each["revision"] for each in phone.history()] == [each["revision"] for each in moves]
