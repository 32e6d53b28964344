"""A table on a phone names its format."""

import json
from copy import deepcopy

import pytest

from tests.api.samples import project, start_with_corporations
from tests.trackers.phone.phone_host import PhoneHostClient
from trackers.core.formats import FORMAT, Upgrade
from trackers.phone.worker_api import BY_ID


def reopened(host):
    host.held = None
    return next(iter(host.logs.values()))


@pytest.mark.parametrize("later", ["format", "game", "field"])
def test_what_a_later_release_stored_is_refused_and_left_as_it_is(later):
    client = start_with_corporations(host := PhoneHostClient())
    stored = reopened(host)
    stored |= {
        "format": {"format": FORMAT + 1},
        "game": {"game": "chess"},
        "field": {"state": json.dumps(json.loads(stored["state"]) | {"moons": 2})},
    }[later]
    before = deepcopy(stored)
    assert client.move(project()).json["code"] == "kept_by_later"
    assert stored == before


def test_an_earlier_format_opens_upgraded_and_is_stored_whole_with_the_next_move(monkeypatch):
    class Renaming(Upgrade):
        def key(self, key):
            return key.replace("money", "megacredits")

    client = start_with_corporations(host := PhoneHostClient())
    log = client.log()
    stored = reopened(host)
    entries = stored["entries"]
    stored["entries"] = [each.replace(".megacredits", ".money") for each in entries]
    stored["format"] = FORMAT - 1
    assert stored["entries"] != entries
    monkeypatch.setattr(type(BY_ID["mars"]), "upgrades", {FORMAT: Renaming()})

    assert (client.log(), stored["format"]) == (log, FORMAT - 1)
    assert client.move(project()).status_code == 201
    assert (stored["entries"][:-1], stored["format"]) == (entries, FORMAT)
