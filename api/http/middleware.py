"""Runs for every request: forwarded addresses, security headers and the request log.

This is plain WSGI, since Flask's hooks would cost each move several times as much.
"""

import hashlib
import os
import re
import sys
import time
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from api.http.addresses import parse_address
from api.http.rules_digest import RULES_HEADER
from api.http.settings import Hosting, Network
from api.tables.access import TABLE_ID

PREFIX = "/api/v1"
DOCS_PAGE = "/docs"

DENY_ALL = "default-src 'none'; frame-ancestors 'none'"
# The QR codes are data: images.
OWN_FILES = (
    f"{DENY_ALL}; base-uri 'none'; form-action 'none'; connect-src 'self'; img-src 'self' data:"
)
# A phone runs the rules as WebAssembly. This does not allow eval of scripts.
APP_POLICY = (
    f"{OWN_FILES}; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; manifest-src 'self'"
)

NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
API_HEADERS = [NO_SNIFFING, RULES_HEADER, ("Content-Security-Policy", DENY_ALL)]
PAGE_HEADERS = [
    NO_SNIFFING,
    ("Referrer-Policy", "no-referrer"),
    ("X-Frame-Options", "DENY"),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
]
APP_HEADERS = [*PAGE_HEADERS, ("Content-Security-Policy", APP_POLICY)]
HTTPS_ONLY = ("Strict-Transport-Security", "max-age=31536000")


def docs_policy(page: str) -> str:
    """The interactive docs have an inline script and inline styles."""
    scripts = re.findall(r'<script type="text/javascript">(.*?)</script>', page, re.DOTALL)
    hashes = (b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts)
    inline = " ".join(f"'sha256-{each}'" for each in hashes)
    return (
        f"{OWN_FILES}; script-src 'self' {inline}; style-src 'self' 'unsafe-inline';"
        " font-src 'self'"
    )


class Middleware:
    def __init__(self, app: WSGIApplication, hosting: Hosting) -> None:
        self._app, self._hosting = app, hosting

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        if self._hosting.proxies:
            _follow_proxies(environ, self._hosting.proxies)

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            headers = headers + _headers_for(environ["PATH_INFO"])
            if environ["wsgi.url_scheme"] == "https":
                headers.append(HTTPS_ONLY)
            if self._hosting.log_requests:
                _log(environ, status, time.perf_counter() - started)
            return start_response(status, headers, *error)

        return self._app(environ, start)


def _headers_for(path: str) -> list[tuple[str, str]]:
    if not path.startswith(PREFIX):
        return APP_HEADERS
    return PAGE_HEADERS if path == PREFIX + DOCS_PAGE else API_HEADERS


@lru_cache(maxsize=1024)
def _is_proxy(text: str, proxies: tuple[Network, ...]) -> bool:
    address = parse_address(text)
    return address is not None and any(address in network for network in proxies)


def _follow_proxies(environ: WSGIEnvironment, proxies: tuple[Network, ...]) -> None:
    """Each proxy appends its client's address. Addresses before a trusted proxy's may be forged."""
    if not _is_proxy(environ["REMOTE_ADDR"], proxies):
        return
    if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
        environ["wsgi.url_scheme"] = "https"
    hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
    while hops and (address := parse_address(hops.pop())):
        environ["REMOTE_ADDR"] = str(address).partition("%")[0]
        if not _is_proxy(environ["REMOTE_ADDR"], proxies):
            return


def _log(environ: WSGIEnvironment, status: str, seconds: float) -> None:
    """Log the route, not the path: a client may put anything in the path, even its token."""
    request = environ["werkzeug.request"]
    route = request.url_rule.rule if request.url_rule else "-"
    table = (request.view_args or {}).get("id", "")
    if TABLE_ID.fullmatch(table):
        route = route.replace("<id>", table)
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    line = f"{environ['REMOTE_ADDR']} {request.method} {route}"
    # A full disk or a closed pipe must not fail a move that is already stored.
    with suppress(OSError):
        os.write(
            sys.stdout.fileno(), f"{now} {line} {status[:3]} {seconds * 1000:.1f}ms\n".encode()
        )
