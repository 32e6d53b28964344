"""The operations that need no table."""

from functools import cache
from typing import Any

from trackers.core.game import Catalogue, Game
from trackers.core.model.score import Score
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import within
from trackers.core.partial_check import Partial, judge_partial, start_partial
from trackers.service.calls import Call, Reply, operation
from trackers.service.language import Translator
from trackers.service.replies import GameId, Games, ListedGame, PositionCheck, Words
from trackers.service.requests import PositionCheckRequest
from trackers.service.spreadsheet import score_csv
from trackers.service.wording import breaches_with_text, build_check


@operation("GET", "/games", "GameList", {200: Games})
def list_games(call: Call) -> Games:
    """List the games"""
    return Games(
        tuple(_describe_game(game, call.host.language) for game in call.host.games.values())
    )


@operation("GET", "/games/<game>/cards", "Cards", {200: Catalogue, 304: None})
def cards(call: Call, game: Game[Any]) -> Reply:
    """Get a game's cards and boards"""
    return Reply(200, _catalogue_of(game), is_cacheable=True)


@operation("GET", "/games/<game>/words", "GameWords", {200: Words, 304: None})
def words(call: Call, game: Game[Any]) -> Reply:
    """Get a game's terms and sentences, in the language of Accept-Language"""
    return Reply(200, Words(call.host.language, call.translator.words), is_cacheable=True)


@operation(
    "POST",
    "/games/<game>/checks",
    "PositionChecks",
    {200: PositionCheck},
    body=PositionCheckRequest,
    is_slow=lambda body: body.partial,
)
def check_position(call: Call, game: Game[Any], body: PositionCheckRequest) -> PositionCheck:
    """Judge one move in a position, with no table"""
    if body.partial:
        options, position = body.options or game.options_type(), body.position or {}
        state = start_partial(game, body.players, options, position)
        with within("move"):
            result = judge_partial(game, options, position, state, body.move)
    else:
        state = body.opening(game)
        with within("move"):
            result = Partial(game.judge(state, body.move), (), {})
    translator = Translator(call.host.language, game, result.verdict.state)
    return PositionCheck(
        **vars(build_check(result.verdict, translator, body.anyway)),
        state=result.verdict.state,
        unchecked=breaches_with_text(result.unchecked, translator),
        supposed=result.supposed,
    )


@operation("POST", "/games/<game>/scores", "SheetScores", {200: Score}, body=Sheet)
def score_sheet(call: Call, game: Game[Any], body: Sheet) -> Score:
    """Score a finished game that was not tracked"""
    return game.score_sheet(body)


@operation("POST", "/games/<game>/scores.csv", "SheetFile", {200: "text/csv"}, body=Sheet)
def sheet_file(call: Call, game: Game[Any], body: Sheet) -> Reply:
    """Score an untracked game, as CSV"""
    names = {f"p{n}": player.name.strip() for n, player in enumerate(body.players, 1)}
    sheet = score_csv(game.score_sheet(body), names, call.translator)
    return Reply(200, sheet, "text/csv", f"{game.id}.csv")


@cache
def _catalogue_of(game: Game[Any]) -> Catalogue:
    return game.published_catalogue()


def _describe_game(game: Game[Any], language: str) -> ListedGame:
    name = Translator(language, game).translate("game.name")
    return ListedGame(GameId(game.id), name, game.seats[0], game.seats[-1])
