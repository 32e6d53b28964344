"""The options and the opening state."""

import pytest

from tests.trackers.insecta.scenario import GAME, Table
from trackers.core.model.shapes import Malformed


def test_the_medal_colours_option_is_stored():
    assert Table(medal_colours=["red", None, "red"]).state.medal_colours == ("red", None, "red")


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_needs_two_to_four_players(players):
    with pytest.raises(Malformed, match="list_length"):
        GAME.start("ABCDE"[:players], GAME.options_type())


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_round_goes_in_the_order_entered(players):
    state = GAME.start("ABCD"[:players], GAME.options_type())
    assert [player.last_space for player in state.players.values()] == [1, 2, 3, 4][:players]
