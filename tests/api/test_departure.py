"""A game that has moved house leaves a copy that can be read, and takes nothing."""

from tests.api.samples import problem, project, under_way


def test_a_departed_table_takes_no_entry_until_its_creator_reopens_it(http):
    phone = under_way(http)
    friend = phone.friend()
    assert phone.move(project(), id="early").status_code == 201
    export = phone.get("/export").json
    assert problem(friend.send("PUT", "/departure")) == (403, "creator_only")

    assert [phone.send("PUT", "/departure").status_code for _ in range(2)] == [204, 204]
    assert friend.get().json["epoch"] == "moved"
    for reply in friend.move(project()), friend.move(project(), epoch="0"), friend.undo():
        assert problem(reply) == (409, "moved")
    assert phone.move(project(), id="early").status_code == 200
    assert friend.get("/export").json == export

    assert problem(friend.send("DELETE", "/departure")) == (403, "creator_only")
    assert phone.send("DELETE", "/departure").status_code == 204
    assert friend.move(project(), epoch="0").status_code == 201


def test_reopening_a_table_that_never_left_changes_nothing(http):
    phone = under_way(http)
    before = phone.get().json
    assert phone.send("DELETE", "/departure").status_code == 204
    assert phone.get().json == before
