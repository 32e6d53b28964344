"""`options` includes every legal move."""

import pytest

from tests.trackers.insecta.scenario import ANA, GAME, LETTER, Table
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.vocabulary import CAMPS, RESEARCHERS

EVERY_MOVE = [
    *({"type": "choose_researcher", "researcher": researcher} for researcher in RESEARCHERS),
    *({"type": "take_space", "space": space} for space in range(1, 5)),
    *({"type": "travel", "camp": camp} for camp in CAMPS),
    *(
        {"type": "take_letter", "seal": seal, "source": source}
        for seal in ("red", "blue")
        for source in ("deck", "display")
    ),
    *({"type": "collect", "magnifier": magnifier} for magnifier in (None, 2, 3)),
    *({"type": "place", "pile": pile} for pile in (*CAMPS, "letters")),
    *({"type": "score_letter", "cell": cell} for cell in ("0,0", "1,1")),
    *({"type": "claim_medal", "medal": medal} for medal in "123"),
    *({"type": "use_power", "power": power} for power in "123"),
    {"type": "end_turn"},
]
PIECES = {
    "collection": {"0,0": LETTER, "1,1": LETTER | {"points": 2}},
    "held": {"asia_a": 1},
    "powers": {"1": "ready", "2": "used"},
    "actions": {"blue_seal": 1},
}
WAIVED = (
    Rule.RESEARCHER_CHOSEN,
    Rule.SPACE_FIRST,
    Rule.SECOND_SPACE,
    Rule.NO_ACTION,
    Rule.NO_MEDAL_ACTION,
    Rule.BLUE_SEAL_DRAWS,
    Rule.TILE_NOT_HELD,
    Rule.LETTER_SCORED,
    Rule.POWER_COVERED,
    Rule.POWER_USED,
)


def assert_legal_moves_are_offered(table):
    moves = [GAME.read_move({"player": ANA, **move}) for move in EVERY_MOVE]
    legal = [move for move in moves if not GAME.judge(table.state, move).breaches]
    offered = list(GAME.moves_to_try(table.state, ANA, ()))
    assert legal
    assert [move for move in legal if move not in offered] == []


def test_a_player_may_end_their_turn_rather_than_place_a_tile_that_fits():
    table = Table.on_space(1)
    table.do("collect", magnifier=3)
    offers = GAME.options(table.state, ANA)
    assert {offer.move.type for offer in offers if not offer.breaches} == {"place", "end_turn"}


@pytest.mark.parametrize("space", range(1, 5))
def test_every_legal_move_of_a_turn_is_offered(space):
    assert_legal_moves_are_offered(Table.on_space(space, PIECES))


@pytest.mark.parametrize("space", [None, 1])
@pytest.mark.parametrize("rule", WAIVED)
def test_moves_that_a_house_rule_allows_are_offered(rule, space):
    table = Table.on_space(1, PIECES)
    table.adjust(f"players.{ANA}.space", space)
    table.do("house_rule", code=rule.value)
    assert_legal_moves_are_offered(table)
