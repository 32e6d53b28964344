"""Moves go before options on a busy server."""

from socket import socketpair

import gevent

from tests.client import TableClient
from trackers.mars.game import Mars

WRITABLE = 2


def test_options_wait_for_a_move_that_arrives_just_after_them(embedded_http):
    client = TableClient.start(embedded_http)
    options = gevent.spawn(client.get, "/options", player="p1")
    move = gevent.spawn(client.move, Mars.example_move)
    assert move.get().status_code == 201
    assert options.get().json["revision"] == 1


def test_options_are_answered_even_if_the_server_is_never_idle(embedded_http):
    client = TableClient.start(embedded_http)
    options = gevent.spawn(client.get, "/options", player="p1")
    # An empty socket is always writable, so the event loop always has an event.
    socket, peer = socketpair()
    with socket, peer, gevent.get_hub().loop.io(socket.fileno(), WRITABLE) as events:
        events.start(lambda: None)
        assert options.get(timeout=10).status_code == 200
        events.stop()
