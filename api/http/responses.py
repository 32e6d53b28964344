"""Turns the service's replies, and every error, into HTTP responses."""

import msgspec
from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import HTTPException

from api.http.accept_language import request_language
from api.http.large_bodies import SHORT_BYTES, send_in_pieces
from api.stores.base import MAX_DEVICES, StoreDown, TooManyDevices
from trackers.service.calls import Reply
from trackers.service.language import Translator
from trackers.service.problems import EXPECTED, Failure, to_problem

HTTP_CODES = {
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    429: "too_many_requests",
    500: "server_fault",
}


def to_response(reply: Reply) -> Response:
    content, headers = reply.content, {"Cache-Control": "no-store"}
    # The same JSON as Reply.body, but many times faster for a state.
    body = content if isinstance(content, bytes | None) else msgspec.json.encode(content)
    if reply.filename:
        headers["Content-Disposition"] = f"attachment; filename={reply.filename}"
    if reply.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    response = Response(body, reply.status, headers, mimetype=reply.media)
    if reply.is_cacheable:
        response.headers.update({"Cache-Control": "public, no-cache", "Vary": "Accept-Language"})
        response.add_etag()
        response.make_conditional(request)
    if body and len(body) > SHORT_BYTES:
        response.response = send_in_pieces([body])
    return response


def translator() -> Translator:
    found: Translator = g.call.translator if "call" in g else Translator(request_language())
    return found


def register_error_handlers(app: Flask) -> None:
    for kind in EXPECTED:
        app.register_error_handler(kind, _problem)
    app.register_error_handler(
        TooManyDevices, lambda _: _problem(Failure(409, "too_many_devices", most=MAX_DEVICES))
    )
    app.register_error_handler(StoreDown, _store_down)
    app.register_error_handler(HTTPException, _http_error)


def _problem(error: Exception) -> Response:
    return to_response(Reply.from_problem(to_problem(error, translator())))


def _store_down(error: StoreDown) -> Response:
    current_app.logger.error("The store failed: %s", error)
    return _problem(Failure(503, "store_down"))


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = _problem(Failure(status, HTTP_CODES.get(status, "bad_request")))
    response.headers.extend((k, v) for k, v in error.get_headers() if k in ("Allow", "Retry-After"))
    return response
