"""Tables that a phone stored in a newer or older format."""

import json
from copy import deepcopy

import pytest

from tests.api.samples import project, start_with_corporations
from tests.trackers.phone.phone_host import PhoneHostClient
from trackers.core.formats import FORMAT, Upgrade
from trackers.phone.worker_api import BY_ID


def close_table(host):
    """Make the next request read from storage, and return the stored table."""
    host.open_log = None
    return next(iter(host.logs.values()))


@pytest.mark.parametrize("later", ["format", "game", "field"])
def test_a_table_from_a_later_release_is_refused_and_left_unchanged(later):
    client = start_with_corporations(host := PhoneHostClient())
    stored = close_table(host)
    stored |= {
        "format": {"format": FORMAT + 1},
        "game": {"game": "chess"},
        "field": {"state": json.dumps(json.loads(stored["state"]) | {"moons": 2})},
    }[later]
    before = deepcopy(stored)
    assert client.move(project()).json["code"] == "kept_by_later"
    assert stored == before


def test_an_older_format_is_upgraded_on_opening_and_saved_with_the_next_move(monkeypatch):
    class Renaming(Upgrade):
        def key(self, key):
            return key.replace("money", "megacredits")

    client = start_with_corporations(host := PhoneHostClient())
    log = client.log()
    stored = close_table(host)
    entries = stored["entries"]
    stored["entries"] = [entry.replace(".megacredits", ".money") for entry in entries]
    stored["format"] = FORMAT - 1
    assert stored["entries"] != entries
    monkeypatch.setattr(type(BY_ID["mars"]), "upgrades", {FORMAT: Renaming()})

    assert (client.log(), stored["format"]) == (log, FORMAT - 1)
    assert client.move(project()).status_code == 201
    assert (stored["entries"][:-1], stored["format"]) == (entries, FORMAT)
