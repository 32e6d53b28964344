"""The one route that sets or reads a cookie."""

from datetime import timedelta
from urllib.parse import urlsplit

from flask import Response, request
from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.operations import operation
from api.http.responses import to_response
from api.resources.shapes import Recovered, RecoveryRequest
from api.tables.cookie_recovery import recover_boxes, recover_tables
from api.tables.recovery_cookie import Cookie
from trackers.service.calls import Reply
from trackers.service.problems import Failure

routes = Namespace("recoveries", "Getting a browser's tables back", path="/")

COOKIE = "tablekeeper"
# The longest that browsers allow. Each visit renews it.
LIFETIME = timedelta(days=400)
DEFAULT_PORTS = {"http": 80, "https": 443}


@routes.route("/recoveries/<port>")
class Recoveries(Resource):
    @operation({200: Recovered}, body=RecoveryRequest)
    def post(self, port: str, body: RecoveryRequest) -> Response:
        """Save a browser's tables in a cookie, and return those that it has lost

        Only for a page of this server. `port` is that of the page's address.
        """
        if not _is_own_page(port):
            raise Failure(403, "own_pages_only")
        tables, received = context().tables, request.cookies.get(COOKIE, "")
        old = Cookie.parse(received, without=body.removed)
        new, recovered = recover_tables(tables, old, body.tokens)
        boxes = tuple(recover_boxes(tables, old.claims)) if body.boxes else ()
        response = to_response(Reply(200, Recovered(recovered, boxes)))
        is_secure = str(request.origin).startswith("https:")
        cookie = new.value(is_secure=is_secure)
        if not (received or cookie):
            return response
        response.set_cookie(
            COOKIE,
            cookie,
            max_age=LIFETIME if cookie else 0,
            # Cookies ignore ports, so the path hides this one from other servers on the host.
            path=request.path,
            secure=is_secure,
            httponly=True,
            samesite="Strict",
        )
        return response


def _is_own_page(port: str) -> bool:
    """SameSite would admit a page on another port. No page can forge these two headers."""
    try:
        origin = urlsplit(request.origin or "")
        if port != str(origin.port or DEFAULT_PORTS[origin.scheme]):
            return False
    except (KeyError, ValueError):
        return False
    # A proxy may have changed Host, but browsers send Sec-Fetch-Site only to secure addresses.
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return origin.netloc in (request.host, urlsplit(context().public_url or "").netloc)
