"""Imports that are large, or that arrive slowly."""

from functools import partial
from io import BytesIO

import gevent
import pytest

from api.http.large_bodies import UPLOADS, Upload
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import start_with_corporations
from tests.api.server_client import ServerClient
from tests.client import API, TableClient
from tests.processes import Server
from trackers.service.parsing import MAX_BYTES, MAX_CONTAINERS


def test_an_import_of_empty_lists_is_refused_before_it_is_parsed(embedded_http):
    data = "[" + "[]," * MAX_CONTAINERS
    reply = embedded_http.post(f"{API}/imports", data=data, content_type="application/json")
    assert field_errors(reply) == {"": "too_many_nests"}


@pytest.mark.slow
def test_a_large_import_gives_the_same_result_as_a_small_one(tmp_path):
    with Server(data=tmp_path) as server:
        http = ServerClient(server)
        export = start_with_corporations(http).get("/export").data
        assert (
            TableClient.importing(http, export.ljust(MAX_BYTES + 1)).get("/export").data == export
        )
        altered = export.replace(b'"revision":2', b'"revision":"2"').ljust(MAX_BYTES + 1)
        reply = http.post(f"{API}/imports", data=altered, content_type="application/json")
        assert field_errors(reply) == {"entries.1.revision": "not_an_integer"}
        assert "Traceback" not in server.output


class StalledUpload(BytesIO):
    """An upload that stops just short of its end."""

    def readinto(self, buffer):
        if self.tell() + len(buffer) >= len(self.getbuffer()):
            gevent.sleep(5)
        return super().readinto(buffer)


def test_a_stalled_import_times_out(embedded_http, monkeypatch):
    monkeypatch.setattr("api.http.large_bodies.UPLOAD_SECONDS", 0.05)
    post = partial(embedded_http.post, f"{API}/imports", content_type="application/json")
    assert status_and_code(post(input_stream=StalledUpload(b" " * MAX_BYTES))) == (
        400,
        "bad_request",
    )
    assert not UPLOADS.sizes


def test_a_fully_received_import_is_not_dropped_for_a_new_one(embedded_http, monkeypatch):
    export = start_with_corporations(embedded_http).get("/export").data.ljust(MAX_BYTES)
    post = partial(embedded_http.post, f"{API}/imports", content_type="application/json")
    monkeypatch.setattr(UPLOADS, "max_bytes", MAX_BYTES)
    monkeypatch.setattr(UPLOADS, "stall_seconds", 0)
    with Upload() as upload:
        upload.read(BytesIO(export), MAX_BYTES)
        assert status_and_code(post(data=export)) == (429, "too_many_requests")
    assert post(data=export).status_code == 201
