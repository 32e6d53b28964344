"""Taking an action space on the season's tile."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import printed_value
from trackers.insecta.engine import rewards, turns
from trackers.insecta.engine.box_questions import ICONS, drawn_tile, printed_grant
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import SeasonTile
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import TakeSpace
from trackers.insecta.model.vocabulary import MOST_SPACES

SPACE = Reason("space")
SPACES = range(1, MOST_SPACES + 1)


def take_space(play: InsectaPlay, move: TakeSpace) -> None:
    turns.begin_turn(play)
    require_free(play, move.space)
    tile = _season_tile(play, move.space)
    _require_space(play, tile, move.space)
    play.set_own("space", move.space, SPACE)
    question = Phrase("icons", {"space": move.space})
    rewards.pay(play, SPACE, printed_grant(play, f"{tile}.spaces.{move.space}", question, ICONS))


def require_free(play: InsectaPlay, space: int) -> None:
    if play.me.space:
        play.report(breach(Rule.SECOND_SPACE, player=play.player))
    for seat, player in play.state.players.items():
        if seat != play.player and player.space == space:
            play.report(breach(Rule.SPACE_TAKEN, player=seat, space=space))


def require_on_tile(play: InsectaPlay, space: int) -> None:
    """As far as the season's tile is known. Nothing is asked."""
    state = play.state
    if state.season_tile and (size := state.season_tile.size):
        play.report(
            *_if_beyond(f"box.season_tiles.{state.season_tiles[state.season]}", size, space)
        )


def _season_tile(play: InsectaPlay, space: int) -> str:
    state, players = play.state, len(play.state.players)
    known = state.box.season_tiles

    def objections(tile: str) -> list[Breach]:
        if tile in known and known[tile].players != players:
            return [breach(Rule.WRONG_FACE, players=players)]
        size = known[tile].size if tile in known else None
        return _if_beyond(f"box.season_tiles.{tile}", size or MOST_SPACES, space)

    return drawn_tile(
        play,
        f"season_tiles.{state.season}",
        Phrase("season_tile", {"season": state.season}),
        stem=state.season,
        blank=SeasonTile(players=players),
        suits=lambda tile: known[tile].players == players,
        objections=objections,
    )


def _require_space(play: InsectaPlay, tile: str, space: int) -> None:
    players, known = len(play.state.players), play.state.season_tile

    def objections(size: int) -> list[Breach]:
        # A size that the table has insisted on is not held against every later move.
        if size < players and not (known and known.size == size):
            return [breach(Rule.TOO_FEW_SPACES, players=players), *_if_beyond(tile, size, space)]
        return _if_beyond(tile, size, space)

    question = Phrase("spaces", {"season": play.state.season})
    printed_value(play, f"{tile}.size", question, SPACES, objections)


def _if_beyond(tile: str, size: int, space: int) -> list[Breach]:
    if space <= size:
        return []
    return [breach(Rule.NO_SUCH_SPACE, Fix(f"{tile}.size", space), size=size)]
