"""A TCP proxy between two of a test's own processes, which can drop one reply."""

import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class TcpProxy(ThreadingTCPServer):
    """Forwards the next request that contains `drop_reply_to`, then disconnects its sender."""

    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.target, self.port = target, self.server_address[1]
        self.drop_reply_to, self.dropped = None, []


class Forwarder(BaseRequestHandler):
    def handle(self):
        proxy, client, drops_reply = self.server, self.request, False
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", proxy.target.port)) as upstream,
        ):
            while data := (sender := select.select([client, upstream], [], [])[0][0]).recv(65536):
                if sender is upstream and drops_reply:
                    proxy.dropped.append(data)
                    return
                if sender is client and proxy.drop_reply_to and proxy.drop_reply_to in data:
                    proxy.drop_reply_to, drops_reply = None, True
                (upstream if sender is client else client).sendall(data)


@contextmanager
def proxy_to(process):
    with TcpProxy(process) as proxy:
        Thread(target=proxy.serve_forever, args=(0.02,)).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
