"""Readers of error replies, which are problem documents."""


def status_and_code(reply):
    """The status and code of a reply that must be a problem document."""
    assert reply.mimetype == "application/problem+json", reply.get_data()
    assert reply.json["status"] == reply.status_code
    assert reply.json["detail"]
    assert not reply.json["title"].startswith("status.")
    return reply.status_code, reply.json["code"]


def field_errors(reply):
    """The error code of each field in a 400 reply."""
    assert status_and_code(reply) == (400, "malformed")
    return {error["field"]: error["code"] for error in reply.json["errors"]}
