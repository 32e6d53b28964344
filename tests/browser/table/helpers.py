"""Helpers that play through the API, where no screen is under test."""

from tests.api.server_client import ServerClient
from tests.client import TableClient
from tests.trackers.mars.scenario import buy, move


def creator_of(server, table):
    """The device that created this table. It has no page, so it never goes offline."""
    return TableClient(ServerClient(server), table["id"], table["token"])


def generation(first, second):
    """In Mars, both pass, and buy nothing for the next."""
    return move("pass", by=first), move("pass", by=second), buy(0, by=first), buy(0, by=second)
