"""Routes that need no table."""

from flask_restx import Namespace, Resource

from api.http.operations import served
from trackers.service.operations import games

routes = Namespace("games", "The games and their printed facts", path="/")


@routes.route(games.list_games.path)
class GameList(Resource):
    get = served(games.list_games)


@routes.route(games.cards.path)
class Cards(Resource):
    get = served(games.cards)


@routes.route(games.words.path)
class GameWords(Resource):
    get = served(games.words)


@routes.route(games.check_position.path)
class PositionChecks(Resource):
    post = served(games.check_position)


@routes.route(games.score_sheet.path)
class SheetScores(Resource):
    post = served(games.score_sheet)


@routes.route(games.sheet_file.path)
class SheetFile(Resource):
    post = served(games.sheet_file)
