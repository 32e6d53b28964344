"""Checking, entering and taking back moves."""

from flask_restx import Namespace, Resource

from api.http.operations import served
from trackers.service.operations import moves

routes = Namespace("moves", "Playing", path="/")


@routes.route(moves.options.path)
class PlayerOptions(Resource):
    get = served(moves.options, right="watch")


@routes.route(moves.check.path)
class Checks(Resource):
    post = served(moves.check, right="watch")


@routes.route(moves.enter.path)
class Moves(Resource):
    post = served(moves.enter)


@routes.route(moves.undo.path)
class Undo(Resource):
    post = served(moves.undo)


@routes.route(moves.redo.path)
class Redo(Resource):
    post = served(moves.redo)
