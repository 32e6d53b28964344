"""Amending the past, and moving a whole game in and out."""

from flask_restx import Namespace, Resource

from api.http.operations import served
from api.http.rate_limits import IMPORTS
from trackers.service.operations import recovery

routes = Namespace("recovery", "When the table and the books disagree", path="/")


@routes.route(recovery.history.path)
class TableHistory(Resource):
    get = served(recovery.history, right="watch")


@routes.route(recovery.steps.path)
class TableSteps(Resource):
    get = served(recovery.steps, right="watch")


@routes.route(recovery.amend.path)
class Amendments(Resource):
    post = served(recovery.amend)


@routes.route(recovery.export_game.path)
class Export(Resource):
    get = served(recovery.export_game, right="watch")


@routes.route(recovery.import_game.path)
class Imports(Resource):
    post = served(recovery.import_game, starts=IMPORTS)
