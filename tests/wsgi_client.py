"""A client for tests that make thousands of requests. It is lighter than Flask's test client.

A request still passes through the whole WSGI app. The client has no cookies or redirects.
"""

from dataclasses import dataclass
from io import BytesIO
from json import dumps
from typing import Any, NamedTuple
from urllib.parse import urlencode

import msgspec
from werkzeug.test import create_environ, run_wsgi_app

DEFAULT_ENVIRON = create_environ() | {"REMOTE_ADDR": "127.0.0.1"}


class SentRequest(NamedTuple):
    method: str
    path: str
    query: str
    json: Any


@dataclass
class WsgiResponse:
    request: SentRequest
    status_code: int
    mimetype: str
    data: bytes

    @property
    def is_json(self):
        return self.mimetype.endswith("json")

    @property
    def json(self):
        return msgspec.json.decode(self.data)

    @property
    def text(self):
        return self.data.decode()


class WsgiClient:
    def __init__(self, application):
        self.application = application

    def open(self, url, method, headers=(), query_string=None, json=None, data=b"", **_):
        """Any body is sent as JSON."""
        path, _, query = url.partition("?")
        request = SentRequest(method, path, urlencode(query_string or {}) or query, json)
        # Flask's test client also sorts the keys.
        body = data if json is None else dumps(json, sort_keys=True)
        environ = _environ_for(request, headers, body.encode() if isinstance(body, str) else body)
        chunks, status, reply_headers = run_wsgi_app(self.application, environ, buffered=True)
        mimetype = reply_headers.get("Content-Type", "").partition(";")[0]
        return WsgiResponse(request, int(status[:3]), mimetype, b"".join(chunks))

    def get(self, url, **options):
        return self.open(url, "GET", **options)

    def post(self, url, **options):
        return self.open(url, "POST", **options)


def _environ_for(request, headers, body):
    environ = DEFAULT_ENVIRON | {
        "REQUEST_METHOD": request.method,
        "PATH_INFO": request.path,
        "QUERY_STRING": request.query,
        "wsgi.input": BytesIO(body),
    }
    if body:
        environ |= {"CONTENT_TYPE": "application/json", "CONTENT_LENGTH": str(len(body))}
    for name, value in dict(headers).items():
        environ[f"HTTP_{name.upper().replace('-', '_')}"] = value
    return environ
