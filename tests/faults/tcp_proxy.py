"""A wire between two of a test's own processes, on which one reply can be lost."""

import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Relay(ThreadingTCPServer):
    """The next request that holds `lose_reply_to` arrives, and its sender is then cut off."""

    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Passage)
        self.target, self.port = target, self.server_address[1]
        self.lose_reply_to, self.lost = None, []


class Passage(BaseRequestHandler):
    def handle(self):
        relay, near, doomed = self.server, self.request, False
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target.port)) as far:
            while data := (sender := select.select([near, far], [], [])[0][0]).recv(65536):
                if sender is far and doomed:
                    relay.lost.append(data)
                    return
                if sender is near and relay.lose_reply_to and relay.lose_reply_to in data:
                    relay.lose_reply_to, doomed = None, True
                (far if sender is near else near).sendall(data)


@contextmanager
def proxy_to(process):
    with Relay(process) as relay:
        Thread(target=relay.serve_forever, args=(0.02,)).start()
        try:
            yield relay
        finally:
            relay.shutdown()
