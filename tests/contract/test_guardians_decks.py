"""Six real decks of Guardians play whole games against each other."""

import pytest

from tests.client import TableClient
from tests.contract.players.deck_player import DeckPlayer
from tests.contract.support import NAMES
from tests.contract.test_random_games import assert_played_as_previewed
from tests.trackers.guardians.real_decks import DECKS
from tests.trackers.service.memory_host import ServiceClient

PAIRS = list(zip(list(DECKS)[:3], list(DECKS)[3:], strict=True))


@pytest.mark.parametrize(("south", "north"), PAIRS)
def test_two_decks_play_to_the_end_and_the_game_is_read_back(south, north):
    decks = {"p1": DECKS[south], "p2": DECKS[north]}
    phone = TableClient.start(ServiceClient(), "guardians", NAMES[:2])
    opening = phone.state()
    assert_played_as_previewed(phone, DeckPlayer(phone, f"{south} {north}", decks))

    moves = [entry["move"] for entry in phone.log()]
    assert {"match_up", "play_card"} <= {move["type"] for move in moves}
    for seat, card in (pair for move in moves for pair in cards_in(move)):
        assert card in decks[seat]

    copy = TableClient.importing(phone.http, phone.get("/export").data)
    assert copy.state() == phone.state()
    for _ in moves:
        copy.undo()
    assert copy.state() == opening


def cards_in(move):
    for field in "card", "bearer", "guardian", "vice":
        if move.get(field):
            yield move["player"], move[field]
    if move["type"] in ("match_up", "command_cards"):
        yield from (move.get("creatures") or move["cards"]).items()
