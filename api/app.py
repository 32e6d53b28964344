"""Builds the Flask app."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from flask import Blueprint, Flask, Response, request
from flask_restx import Api
from werkzeug.routing import PathConverter

from api.http.context import Context, context
from api.http.middleware import DOCS_PAGE, PREFIX, Middleware, docs_policy
from api.http.rate_limits import Throttle
from api.http.responses import register_error_handlers, to_response
from api.http.schemas import Schemas
from api.http.settings import Hosting
from api.openapi import DocumentCache
from api.resources import namespaces
from api.stores.base import Store
from api.tables.manager import Tables
from api.tables.streams import EventStreams
from trackers.core.game import Game
from trackers.core.model.shapes import Json
from trackers.registry import GAMES
from trackers.service.calls import Reply, find_game

YEAR_SECONDS = 365 * 24 * 60 * 60


class OutsideApi(PathConverter):
    """Keeps the app's files off API paths, where they would mix up 404 and 405."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


class RestApi(Api):
    """flask-restx routes requests and shows the docs. We handle errors and build the document."""

    def __init__(self, blueprint: Blueprint, describe: Callable[[str], Json]) -> None:
        self._describe = describe
        super().__init__(blueprint, title="Tablekeeper", doc=DOCS_PAGE)

    @property
    def __schema__(self) -> Json:
        # The Swagger UI that restx bundles cannot read OpenAPI 3.1.
        return self._describe("3.0.3")

    def render_doc(self) -> Response:
        page = super().render_doc()
        return Response(page, headers={"Content-Security-Policy": docs_policy(page)})

    def error_router(self, flask_handler: Callable[[Exception], Any], error: Exception) -> Any:
        return flask_handler(error)


def create_app(
    store: Store,
    *,
    games: Sequence[Game[Any]] = GAMES,
    bound_to: str = "127.0.0.1",
    public_url: str | None = None,
    hosting: Hosting | None = None,
) -> Flask:
    hosting = hosting or Hosting()
    app = Flask("api", static_folder=None)
    app.static_folder = "static"
    app.url_map.converters["outside_api"] = OutsideApi
    app.url_map.merge_slashes = False
    app.config["SWAGGER_UI_DOC_EXPANSION"] = "list"
    tables = Tables(store, games)
    schemas = {game.id: Schemas([game]) for game in games}
    app.extensions["tablekeeper"] = Context(
        tables, EventStreams(tables), schemas, Throttle(store), bound_to, public_url, hosting
    )

    documents = DocumentCache()
    blueprint = Blueprint("v1", __name__, url_prefix=PREFIX)

    @blueprint.get("/openapi.json")
    @blueprint.get("/games/<game>/openapi.json")
    def openapi(game: str | None = None) -> Response:
        described = [find_game(game, context().tables.games)] if game else games
        return to_response(Reply(200, documents.build(described), is_cacheable=True))

    api = RestApi(blueprint, partial(documents.build, games))
    for namespace in namespaces(games):
        api.add_namespace(namespace)
    app.register_blueprint(blueprint)
    register_error_handlers(app)

    @app.get("/")
    @app.get("/<outside_api:file>")
    def phone_app(file: str = "index.html") -> Response:
        if not file.startswith("assets/"):
            return app.send_static_file(file)
        # The build writes a .gz beside each asset. Flask sets its type and Content-Encoding.
        response = app.send_static_file(f"{file}.gz" if request.accept_encodings["gzip"] else file)
        response.vary.add("Accept-Encoding")
        # An asset's name includes a hash of its content.
        response.headers["Cache-Control"] = f"public, max-age={YEAR_SECONDS}, immutable"
        return response

    @app.get("/healthz")
    def health() -> Response:
        context().tables.store.ping()
        return to_response(Reply(200, {"status": "ok"}))

    app.wsgi_app = Middleware(app.wsgi_app, hosting)  # type: ignore[method-assign]
    return app
