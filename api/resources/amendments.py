"""Amending the past, and moving a whole game in and out."""

from flask_restx import Namespace, Resource

from api.http.operations import served
from api.http.rate_limits import IMPORTS
from trackers.service.operations import amendments

routes = Namespace("recovery", "When the table and the books disagree", path="/")


@routes.route(amendments.history.path)
class TableHistory(Resource):
    get = served(amendments.history, right="watch")


@routes.route(amendments.steps.path)
class TableSteps(Resource):
    get = served(amendments.steps, right="watch")


@routes.route(amendments.amend.path)
class Amendments(Resource):
    post = served(amendments.amend)


@routes.route(amendments.export_game.path)
class Export(Resource):
    get = served(amendments.export_game, right="watch")


@routes.route(amendments.import_game.path)
class Imports(Resource):
    post = served(amendments.import_game, starts=IMPORTS)
