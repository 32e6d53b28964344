"""Watch links, and what a table's creator can do about other devices."""

import pytest

from tests.api.remote import Remote, events
from tests.api.samples import problem, project, under_way
from tests.api.test_tables import TABLE_ROUTES, join
from tests.client import Phone
from tests.processes import Server

READS = (
    "",
    "/log",
    "/events",
    "/history",
    "/score",
    "/score.csv",
    "/earnings",
    "/export",
    "/options",
)
OPEN_TO_WATCHERS = {("POST", "/checks"), *(("GET", path) for path in READS)}


def watcher(phone):
    return Phone(phone.http, phone.table, phone.post("/watchers").json["token"])


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_watcher_reads_and_never_writes_or_sees_the_code(http, method, path):
    phone = under_way(http)
    code = phone.get("/invitation").json["code"]
    body = {"move": project()} if path == "/checks" else {"id": "a", "seen": 2}
    reply = watcher(phone).send(method, path, json=body, query_string={"player": "p1"})
    assert reply.status_code == (200 if (method, path) in OPEN_TO_WATCHERS else 403)
    if path != "/events":
        assert code.replace("-", "") not in reply.text.replace("-", "")
    reply.close()
    assert phone.revision() == 2


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_removed_device_is_a_stranger(http, method, path):
    phone = under_way(http)
    friend = phone.friend()
    assert phone.send("DELETE", "/devices/d2").status_code == 204
    assert problem(friend.send(method, path)) == (404, "no_such_table")


def test_a_removed_devices_stream_ends(place):
    with Server(**place) as server:
        phone = under_way(Remote(server))
        with events(watcher(phone), "?after=1") as stream:
            assert next(stream)["revision"] == 2
            phone.send("DELETE", "/devices/w2")
            phone.move(project())
            assert list(stream) == []


def test_only_the_creator_removes_a_device_and_never_itself(http):
    phone = under_way(http)
    friend = phone.friend()
    watcher(phone)
    assert friend.get("/devices").json["devices"] == ["d1", "d2", "w3"]
    assert problem(friend.send("DELETE", "/devices/w3")) == (403, "creator_only")
    assert problem(phone.send("DELETE", "/devices/d1")) == (409, "creator_stays")
    assert problem(phone.send("DELETE", "/devices/d9")) == (404, "no_such_device")


def test_a_new_code_shuts_the_old_one_and_keeps_those_who_joined(http):
    phone = under_way(http)
    friend, old = phone.friend(), phone.get("/invitation").json["code"]
    assert problem(friend.post("/invitation")) == (403, "creator_only")
    new = phone.post("/invitation").json["code"]
    assert problem(join(http, old)) == (404, "no_such_code")
    assert join(http, new).status_code == 201
    assert friend.revision() == 2
