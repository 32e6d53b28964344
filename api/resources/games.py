"""Routes that need no table."""

from typing import Any

from flask import Response, request
from flask_restx import Namespace, Resource

from api.http.accept_language import wanted_language
from api.http.context import services
from api.http.operations import download, operation, reply
from api.http.problems import field, speaker
from trackers.core.game import Catalogue, Game, Sheet
from trackers.core.score import Score
from trackers.service.language import Speaker, catalogue
from trackers.service.replies import CheckedPosition, GameId, Games, ListedGame, Words, check_of
from trackers.service.requests import PositionCheckRequest
from trackers.service.spreadsheet import score_csv

routes = Namespace("games", "The games and their printed facts", path="/")


def cacheable(content: object) -> Response:
    response = reply(content)
    response.headers.update({"Cache-Control": "public, no-cache", "Vary": "Accept-Language"})
    response.add_etag()
    response.make_conditional(request)
    return response


@routes.route("/games")
class GameList(Resource):
    @operation({200: Games})
    def get(self) -> Games:
        """List the games"""
        return Games(tuple(_listed(game) for game in services().tables.games.values()))


@routes.route("/games/<game>/cards")
class Cards(Resource):
    @operation({200: Catalogue, 304: None})
    def get(self, game: Game[Any]) -> Response:
        """Get a game's cards and boards"""
        return cacheable(game.catalogue())


@routes.route("/games/<game>/words")
class GameWords(Resource):
    @operation({200: Words, 304: None})
    def get(self, game: Game[Any]) -> Response:
        """Get a game's terms and sentences, in the language of Accept-Language"""
        language = wanted_language()
        return cacheable(Words(language, catalogue(language, game.id)))


@routes.route("/games/<game>/checks")
class PositionChecks(Resource):
    @operation({200: CheckedPosition}, body=PositionCheckRequest)
    def post(self, game: Game[Any], body: PositionCheckRequest) -> CheckedPosition:
        """Judge one move in a position, with no table"""
        state = body.opening(game)
        with field("move"):
            verdict = game.judge(state, body.move)
        check = check_of(verdict, Speaker(wanted_language(), game, verdict.state), body.anyway)
        return CheckedPosition(**vars(check), state=verdict.state)


@routes.route("/games/<game>/scores")
class SheetScores(Resource):
    @operation({200: Score}, body=Sheet)
    def post(self, game: Game[Any], body: Sheet) -> Score:
        """Score a finished game that was not tracked"""
        return game.score_sheet(body)


@routes.route("/games/<game>/scores.csv")
class SheetFile(Resource):
    @operation({200: "text/csv"}, body=Sheet)
    def post(self, game: Game[Any], body: Sheet) -> Response:
        """Score such a game for a spreadsheet"""
        names = {f"p{n}": player.name.strip() for n, player in enumerate(body.players, 1)}
        sheet = score_csv(game.score_sheet(body), names, speaker())
        return download(sheet, f"{game.id}.csv", "text/csv")


def _listed(game: Game[Any]) -> ListedGame:
    name = Speaker(wanted_language(), game).say("game.name")
    return ListedGame(GameId(game.id), name, game.seats[0], game.seats[-1])
