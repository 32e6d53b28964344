"""A stream delivers each entry once and in order, even if the store's notices go wrong."""

import json
import re
from unittest.mock import Mock

import pytest

from api.app import create_app
from api.tables.streams import MAX_QUEUED
from tests.client import TableClient
from trackers.service.wording import entry_with_text

HEAT = {"type": "adjust", "edits": [{"op": "shift", "key": "players.p1.stock.heat", "value": 1}]}


class NoticeInterceptor:
    """Intercepts the store's notices, so that a test can deliver them in any order."""

    def __init__(self, store):
        self.pending, listen = [], store.listen
        store.listen = lambda listener: setattr(self, "deliver", listener)
        self.client = TableClient.start(create_app(store).test_client())
        listen(self.pending.append)

    def open_stream(self, client):
        """A stream that has caught up with one entry, and waits for the next."""
        self.client.move(HEAT)
        stream = iter(client.send("GET", "/events?after=0", buffered=False).response)
        assert next(stream).startswith(b"retry")
        assert revisions(stream, 1) == [1]
        self.pending.clear()
        return stream


def revisions(stream, count):
    """Read at least `count` events. One chunk may hold several."""
    found = []
    while len(found) < count:
        found += (json.loads(data)["revision"] for data in re.findall(rb"data: (.*)", next(stream)))
    return found


@pytest.fixture
def notices(embedded_store):
    return NoticeInterceptor(embedded_store)


@pytest.mark.parametrize("order", [(0, 1, 2), (2,), (1, 0, 2), (0, 0, 1, 1, 2), (2, 1, 0)])
def test_notices_may_be_lost_repeated_or_out_of_order(notices, order):
    stream = notices.open_stream(notices.client)
    for _ in range(3):
        notices.client.move(HEAT)
    for index in order:
        notices.deliver(notices.pending[index])
    assert revisions(stream, 3) == [2, 3, 4]
    notices.client.move(HEAT)
    notices.deliver(notices.pending[3])
    assert revisions(stream, 1) == [5]


def test_a_stream_that_falls_far_behind_loses_nothing(notices):
    stream, count = notices.open_stream(notices.client), 3 * MAX_QUEUED
    for _ in range(count):
        notices.client.move(HEAT)
        notices.deliver(notices.pending.pop())
    assert revisions(stream, count) == list(range(2, 2 + count))


def test_a_removed_device_receives_no_later_entry(notices):
    stream = notices.open_stream(notices.client.friend())
    assert notices.client.send("DELETE", "/devices/d2").status_code == 204
    notices.client.move(HEAT)
    for notice in notices.pending:
        notices.deliver(notice)
    assert list(stream) == []


def test_an_entry_is_formatted_once_for_each_language(notices, monkeypatch):
    notices.client.move(HEAT)
    requests = [("true", "en"), ("true", "ja"), ("false", "ja")] * 3
    streams = []
    for summary, language in requests:
        path, headers = f"/events?after=0&summary={summary}", {"Accept-Language": language}
        streams.append(iter(notices.client.send("GET", path, headers, buffered=False).response))
        assert next(streams[-1]).startswith(b"retry")
        assert revisions(streams[-1], 1) == [1]
    notices.client.undo()

    format_entry = Mock(wraps=entry_with_text)
    monkeypatch.setattr("trackers.service.table.entry_with_text", format_entry)
    notices.deliver(notices.pending[-1])
    entries = [json.loads(next(stream).partition(b"data: ")[2]) for stream in streams]
    summaries = ["Undone: Corrected: Ada: Heat +1", "取り消しました: 修正: Ada: 発熱 +1", None]
    assert [entry.get("summary") for entry in entries] == summaries * 3
    assert format_entry.call_count == 2


def test_the_text_of_a_reply_is_reused_only_in_its_language(notices, monkeypatch):
    notices.client.move(HEAT)

    def open_stream(language):
        path, headers = "/events?after=0&status=true", {"Accept-Language": language}
        stream = iter(notices.client.send("GET", path, headers, buffered=False).response)
        assert next(stream).startswith(b"retry")
        assert revisions(stream, 1) == [1]
        return stream

    streams = [open_stream(language) for language in ("en", "ja", "en")]
    format_entry = Mock(wraps=entry_with_text)
    monkeypatch.setattr("trackers.service.table.entry_with_text", format_entry)
    notices.client.move(HEAT)
    notices.deliver(notices.pending[-1])
    entries = [json.loads(next(stream).partition(b"data: ")[2]) for stream in streams]
    assert [call.args[1].language for call in format_entry.call_args_list] == ["en", "ja"]
    assert entries[1]["summary"] == "修正: Ada: 発熱 +1"
    status = notices.client.get().json["table_status"]
    assert entries[0] == entries[2] == notices.client.log()[1] | {"table_status": status}
