"""Taking an action space on the season's tile."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import printed_value
from trackers.insecta.engine import rewards, turns
from trackers.insecta.engine.box_questions import ICONS, drawn_tile_key, printed_grant
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import SeasonTile
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import TakeSpace
from trackers.insecta.model.vocabulary import MAX_SPACES

SPACE = Reason("space")
SPACES = range(1, MAX_SPACES + 1)


def take_space(play: InsectaPlay, move: TakeSpace) -> None:
    turns.begin_turn(play)
    require_free_space(play, move.space)
    tile = _season_tile_key(play, move.space)
    _check_tile_size(play, tile, move.space)
    play.set_own("space", move.space, SPACE)
    question = Phrase("icons", {"space": move.space})
    rewards.pay(play, SPACE, printed_grant(play, f"{tile}.spaces.{move.space}", question, ICONS))


def require_free_space(play: InsectaPlay, space: int) -> None:
    if play.me.space:
        play.report(breach(Rule.SECOND_SPACE, player=play.player))
    for seat, player in play.state.players.items():
        if seat != play.player and player.space == space:
            play.report(breach(Rule.SPACE_TAKEN, player=seat, space=space))


def require_space_on_tile(play: InsectaPlay, space: int) -> None:
    """Checks only if the tile's size is known. Asks nothing."""
    state = play.state
    if state.season_tile and (size := state.season_tile.size):
        key = f"box.season_tiles.{state.season_tiles[state.season]}"
        play.report(*_off_tile_breaches(key, size, space))


def _season_tile_key(play: InsectaPlay, space: int) -> str:
    state, player_count = play.state, len(play.state.players)
    box_tiles = state.box.season_tiles

    def check_tile(tile: str) -> list[Breach]:
        if tile in box_tiles and box_tiles[tile].players != player_count:
            return [breach(Rule.WRONG_FACE, players=player_count)]
        size = box_tiles[tile].size if tile in box_tiles else None
        return _off_tile_breaches(f"box.season_tiles.{tile}", size or MAX_SPACES, space)

    return drawn_tile_key(
        play,
        f"season_tiles.{state.season}",
        Phrase("season_tile", {"season": state.season}),
        id_prefix=state.season,
        empty_tile=SeasonTile(players=player_count),
        is_listed=lambda tile: box_tiles[tile].players == player_count,
        check=check_tile,
    )


def _check_tile_size(play: InsectaPlay, tile: str, space: int) -> None:
    player_count, box_tile = len(play.state.players), play.state.season_tile

    def check_size(size: int) -> list[Breach]:
        # Once a size is recorded anyway, later moves do not report it again.
        if size < player_count and not (box_tile and box_tile.size == size):
            too_few = breach(Rule.TOO_FEW_SPACES, players=player_count)
            return [too_few, *_off_tile_breaches(tile, size, space)]
        return _off_tile_breaches(tile, size, space)

    question = Phrase("spaces", {"season": play.state.season})
    printed_value(play, f"{tile}.size", question, SPACES, check_size)


def _off_tile_breaches(tile: str, size: int, space: int) -> list[Breach]:
    if space <= size:
        return []
    return [breach(Rule.NO_SUCH_SPACE, Fix(f"{tile}.size", space), size=size)]
