"""Undo, redo and reading the log."""

import pytest

from tests.api.problems import field_errors, status_and_code
from tests.api.samples import project, start_with_corporations
from tests.client import TableClient


@pytest.fixture
def client(http):
    return start_with_corporations(http)


def test_undo_and_redo_are_entries_that_restore_the_state(client):
    before, after = client.state(), client.move(project()).json["state"]
    undone, redone = client.undo(), client.redo()
    assert (undone.status_code, undone.json["state"]) == (201, before)
    assert (redone.status_code, redone.json["state"]) == (201, after)
    steps = [(entry["revision"], entry["kind"], entry["target"]) for entry in client.log()[2:]]
    assert steps == [(3, "move", None), (4, "undo", 3), (5, "redo", 3)]


def test_a_new_move_clears_redo_and_undo_skips_undone_moves(client):
    client.move(project())
    client.undo()
    client.move(project("asteroid"))
    assert status_and_code(client.redo()) == (409, "nothing_to_redo")
    assert [client.undo().json["entry"]["target"] for _ in range(3)] == [5, 2, 1]
    assert status_and_code(client.undo()) == (409, "nothing_to_undo")
    assert [client.redo().json["entry"]["target"] for _ in range(3)] == [1, 2, 5]
    assert status_and_code(client.redo()) == (409, "nothing_to_redo")


@pytest.mark.parametrize("path", ["/undo", "/redo"])
def test_undo_and_redo_are_stale_after_any_entry_even_the_devices_own(client, path):
    client.undo()
    assert status_and_code(client.write(path, seen=2)) == (409, "stale")
    assert field_errors(client.write(path)) == {"seen": "required"}


@pytest.mark.parametrize("path", ["/undo", "/redo"])
def test_a_retried_undo_or_redo_is_applied_once(client, path):
    client.undo()
    first, again = (client.write(path, id="once", seen=3) for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)


def test_the_log_comes_in_pages(client):
    for _ in range(3):
        client.move(project(), anyway=["out_of_turn"])

    def page(**query):
        found = client.get("/log", **query).json
        return [entry["revision"] for entry in found["entries"]], found["next"]

    assert page() == ([1, 2, 3, 4, 5], None)
    assert page(limit=2) == ([1, 2], 2)
    assert page(after=3, limit=2) == ([4, 5], None)
    assert page(after=5) == page(after=99) == ([], None)


@pytest.mark.parametrize("after", ["-1", "1.0", "one", "", "9" * 5000], ids=lambda text: text[:4])
@pytest.mark.parametrize("path", ["/log", "/events"])
def test_after_must_be_a_revision(embedded_http, path, after):
    assert list(field_errors(TableClient.start(embedded_http).get(path, after=after))) == ["after"]
