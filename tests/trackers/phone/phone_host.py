"""A client for the phone's host. It does the worker's job, with a dict in place of IndexedDB."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from json import dumps, loads
from pathlib import Path
from subprocess import PIPE, Popen
from urllib.parse import urlencode

from tests.client import API
from tests.processes import ROOT
from tests.trackers.service.memory_host import NOW, ServiceClient, ServiceResponse
from trackers.phone.worker_api import RequestHandler


def in_this_python():
    handler = RequestHandler()
    return lambda question, body: handler.ask(dumps(question), body)


@contextmanager
def under_pyodide():
    command = "node", Path(__file__).with_name("pyodide.mjs"), ROOT / "trackers"
    with Popen(command, stdin=PIPE, stdout=PIPE) as node:

        def ask(question, body):
            node.stdin.write(dumps(question | {"body": b64encode(body).decode()}).encode() + b"\n")
            node.stdin.flush()
            return node.stdout.readline()

        yield ask


@dataclass
class PhoneHostClient:
    """Every third request reads its table from storage, as after a reload or another tab's move."""

    ask: Callable = field(default_factory=in_this_python)
    logs: dict = field(default_factory=dict)
    open_log: dict | None = None
    count: int = 0

    def open(self, url, method, headers=(), query_string=None, json=None, data=b"", **_):
        url = url.removeprefix(API) + (f"?{urlencode(query_string)}" if query_string else "")
        table_match = re.match(r"/tables/([^/?]+)", url)
        new_id = f"{len(self.logs):016x}"
        language = dict(headers).get("Accept-Language", "en")
        question = {"method": method, "url": url, "language": language, "now": NOW, "newId": new_id}
        self.count += 1
        if stored := table_match and self.logs.get(table_match[1]):
            is_open = stored is self.open_log and self.count % 3
            question |= {"held": True} if is_open else {"stored": stored}
        answer = loads(self.ask(question, data if json is None else dumps(json).encode()))
        if write := answer["write"]:
            stored = self.logs.setdefault(answer["table"], {"entries": []})
            earlier = stored["entries"][: write["revision"] - len(write["entries"])]
            for name in "moved", "transfer":
                stored.pop(name, None)
            stored |= write | {"entries": earlier + write["entries"]}
        if answer["table"]:
            self.open_log = stored
        return ServiceResponse(answer["status"], answer["media"], answer["body"].encode())

    get, post = ServiceClient.get, ServiceClient.post
