"""The service's replies as HTTP responses, and every error as one of its problems."""

import msgspec
from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import HTTPException

from api.http.accept_language import wanted_language
from api.http.large_bodies import SHORT_BYTES, sent
from api.stores.base import MOST_DEVICES, StoreDown, TooManyDevices
from trackers.service.calls import Reply
from trackers.service.language import Speaker
from trackers.service.problems import EXPECTED, Failure, problem_of

HTTP_CODES = {
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    429: "too_many_requests",
    500: "server_fault",
}


def response_of(reply: Reply) -> Response:
    content, headers = reply.content, {"Cache-Control": "no-store"}
    # The JSON is that of Reply.body, which takes many times as long over a state.
    body = content if isinstance(content, bytes | None) else msgspec.json.encode(content)
    if reply.filename:
        headers["Content-Disposition"] = f"attachment; filename={reply.filename}"
    if reply.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    response = Response(body, reply.status, headers, mimetype=reply.media)
    if reply.lasting:
        response.headers.update({"Cache-Control": "public, no-cache", "Vary": "Accept-Language"})
        response.add_etag()
        response.make_conditional(request)
    if body and len(body) > SHORT_BYTES:
        response.response = sent([body])
    return response


def speaker() -> Speaker:
    found: Speaker = g.call.speaker if "call" in g else Speaker(wanted_language())
    return found


def handle_problems(app: Flask) -> None:
    for kind in EXPECTED:
        app.register_error_handler(kind, _problem)
    app.register_error_handler(
        TooManyDevices, lambda _: _problem(Failure(409, "too_many_devices", most=MOST_DEVICES))
    )
    app.register_error_handler(StoreDown, _store_down)
    app.register_error_handler(HTTPException, _http)


def _problem(error: Exception) -> Response:
    return response_of(Reply.of(problem_of(error, speaker())))


def _store_down(error: StoreDown) -> Response:
    current_app.logger.error("The store failed: %s", error)
    return _problem(Failure(503, "store_down"))


def _http(error: HTTPException) -> Response:
    status = error.code or 500
    response = _problem(Failure(status, HTTP_CODES.get(status, "bad_request")))
    response.headers.extend((k, v) for k, v in error.get_headers() if k in ("Allow", "Retry-After"))
    return response
