"""Random openings with every box, by a player who knows only what the API offers and asks."""

from itertools import islice

import pytest

from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer


@pytest.mark.parametrize("board", ["hellas", "elysium"])
def test_offered_moves_lead_through_the_preludes_and_can_all_be_undone(embedded_http, board):
    phone = TableClient.start(embedded_http, options={"board": board, "prelude": True})
    opening, made = phone.state(), []
    for move in islice(RandomPlayer(phone, board).moves(), 20):
        assert phone.move(move).status_code == 201
        made.append(move["type"])
    assert made[:7].count("play_prelude") == 4
    for _ in made:
        phone.undo()
    assert phone.state() == opening
