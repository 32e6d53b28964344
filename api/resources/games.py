"""Routes that need no table."""

from typing import Any

from flask import Response, request
from flask_restx import Namespace, Resource

from api.language import Speaker, catalogue, wanted_language
from api.replies import GameId, Games, ListedGame, Words
from api.routing import operation, reply
from api.services import services
from trackers.core.game import Catalogue, Game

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


def _listed(game: Game[Any]) -> ListedGame:
    name = Speaker(wanted_language(), game).say("game.name")
    return ListedGame(GameId(game.id), name, game.seats[0], game.seats[-1])
