"""A stream gives each entry once and in order, whatever becomes of the store's notices."""

import json
import re
from unittest.mock import Mock

import pytest

from api.app import create_app
from api.tables.streams import MAX_QUEUED
from tests.client import TableClient
from trackers.service.wording import worded_entry

HEAT = {"type": "adjust", "edits": [{"op": "shift", "key": "players.p1.stock.heat", "value": 1}]}


class Post:
    """Holds the notices back, for a test to deliver as it likes."""

    def __init__(self, store):
        self.held, listen = [], store.listen
        store.listen = lambda listener: setattr(self, "deliver", listener)
        self.client = TableClient.start(create_app(store).test_client())
        listen(self.held.append)

    def follow(self, client):
        """A stream that has caught up with one entry, and waits for the next."""
        self.client.move(HEAT)
        stream = iter(client.send("GET", "/events?after=0", buffered=False).response)
        assert next(stream).startswith(b"retry")
        assert revisions(stream, 1) == [1]
        self.held.clear()
        return stream


def revisions(stream, count):
    """Several events may come as one piece."""
    found = []
    while len(found) < count:
        found += (json.loads(data)["revision"] for data in re.findall(rb"data: (.*)", next(stream)))
    return found


@pytest.fixture
def post(embedded_store):
    return Post(embedded_store)


@pytest.mark.parametrize("order", [(0, 1, 2), (2,), (1, 0, 2), (0, 0, 1, 1, 2), (2, 1, 0)])
def test_notices_may_be_lost_repeated_or_out_of_order(post, order):
    stream = post.follow(post.client)
    for _ in range(3):
        post.client.move(HEAT)
    for at in order:
        post.deliver(post.held[at])
    assert revisions(stream, 3) == [2, 3, 4]
    post.client.move(HEAT)
    post.deliver(post.held[3])
    assert revisions(stream, 1) == [5]


def test_a_stream_that_falls_far_behind_loses_nothing(post):
    stream, count = post.follow(post.client), 3 * MAX_QUEUED
    for _ in range(count):
        post.client.move(HEAT)
        post.deliver(post.held.pop())
    assert revisions(stream, count) == list(range(2, 2 + count))


def test_a_removed_device_hears_no_later_entry(post):
    stream = post.follow(post.client.friend())
    assert post.client.send("DELETE", "/devices/d2").status_code == 204
    post.client.move(HEAT)
    for notice in post.held:
        post.deliver(notice)
    assert list(stream) == []


def test_an_entry_is_worded_once_for_each_language_that_asks(post, monkeypatch):
    post.client.move(HEAT)
    asked = [("true", "en"), ("true", "ja"), ("false", "ja")] * 3
    streams = []
    for summary, language in asked:
        path, headers = f"/events?after=0&summary={summary}", {"Accept-Language": language}
        streams.append(iter(post.client.send("GET", path, headers, buffered=False).response))
        assert next(streams[-1]).startswith(b"retry")
        assert revisions(streams[-1], 1) == [1]
    post.client.undo()

    wording = Mock(wraps=worded_entry)
    monkeypatch.setattr("trackers.service.table.worded_entry", wording)
    post.deliver(post.held[-1])
    entries = [json.loads(next(stream).partition(b"data: ")[2]) for stream in streams]
    said = ["Undone: Corrected: Ada: Heat +1", "取り消しました: 修正: Ada: 発熱 +1", None]
    assert [entry.get("summary") for entry in entries] == said * 3
    assert wording.call_count == 2
