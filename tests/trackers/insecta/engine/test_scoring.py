"""The end of the game, and the score."""

import pytest

from tests.trackers.insecta.scenario import (
    ANA,
    BEN,
    CHO,
    DRAWN,
    GAME,
    Table,
    collection,
    placing,
    value,
)
from trackers.core.model.shapes import Malformed, from_json

ELEVEN_OF_EACH = collection("LiLiLi", "iLiLiL", "LiLiLi", "iLiL..")
TWELVE_LETTERS = ELEVEN_OF_EACH | {"5,3": {"kind": "letter", "points": 2}}


def after_a_round(**own):
    table = Table.at_the_start(DRAWN | {"players": {ANA: own}})
    table.turns(1, 2, 3)
    return table


def score_sheet(*players):
    named = [{"name": f"Player {index}", **player} for index, player in enumerate(players)]
    return GAME.score_sheet(from_json(GAME.sheet_type, {"players": named}))


def test_a_twelfth_letter_ends_the_game_face_up_or_down_but_eleven_of_each_do_not():
    assert not after_a_round(collection=ELEVEN_OF_EACH).score().final
    assert after_a_round(collection=TWELVE_LETTERS).score().final


def test_an_unplaced_twelfth_tile_does_not_end_the_game():
    assert after_a_round(collection=ELEVEN_OF_EACH, held={"letters": 1}).state.round == 2


def test_face_up_letters_neither_pay_nor_cost():
    assert after_a_round(collection=TWELVE_LETTERS, track=2).score().scores[ANA]["total"] == 2


def test_five_continents_pay_once_however_many_sets_there_are():
    names = ["africa", "america", "asia", "europe", "oceania"] * 2
    tiles = {f"{x},{x % 2}": {"kind": "insect", "continent": name} for x, name in enumerate(names)}
    assert after_a_round(collection=tiles).score().scores[ANA]["continents"] == 5


def test_the_running_score_follows_moves_and_corrections():
    table = Table.on_space(3)
    table.do("collect")
    table.do("place", **placing("asia_a", "0,0", favourite=True))
    assert table[ANA].score == 2
    table.adjust(f"players.{ANA}.track", 5)
    assert table[ANA].score == 7


def test_the_score_is_not_final_while_fragments_have_no_value():
    table = after_a_round(collection=TWELVE_LETTERS, fragments=3)
    assert (table.state.phase, table.score().final) == ("scoring", False)
    table.do("value_fragments", by=ANA, choices=[value("box.fragments.3", 6)])
    assert (table.score().winners, table[ANA].score) == ((ANA,), 6)


def test_a_letter_forgotten_at_the_end_can_be_recorded_anyway():
    table = after_a_round(collection=TWELVE_LETTERS)
    points = [value("points", 4)]
    table.do("score_letter", by=ANA, cell="0,0", choices=points, anyway=["wrong_phase"])
    assert table.score().winners == (ANA,)


def test_tie_winner_applies_only_in_a_tie_for_first():
    table = after_a_round(collection=TWELVE_LETTERS)
    table.adjust("tie_winner", BEN)
    assert table.score().winners == (BEN,)
    assert [ground.code for ground in table.score().grounds] == ["tie_named"]
    table.adjust(f"players.{CHO}.track", 1)
    assert table.score().winners == (CHO,)


def test_a_sheet_is_scored_from_counts():
    score = score_sheet(
        {"track": 31, "favourites": 4, "continents": 5, "fragment_points": 4},
        {"track": 36, "favourites": 3, "continents": 4},
        {"track": 30, "favourites": 2, "continents": 5, "fragment_points": 9},
    )
    assert [parts["total"] for parts in score.scores.values()] == [48, 42, 48]
    assert (score.final, score.winners) == (True, (ANA, CHO))
    assert [ground.code for ground in score.grounds] == ["tie_stands"]


@pytest.mark.parametrize(
    ("favourites", "continents", "total"),
    [(12, 5, 24 + 5), (12, 1, 24), (1, 5, 2 + 5), (0, 5, 5), (0, 0, 0)],
)
def test_a_sheet_accepts_any_collection_of_up_to_twelve_insects(favourites, continents, total):
    """No source links favourites to continents, and a game can end with letters only."""
    figures = {"track": 0, "favourites": favourites, "continents": continents}
    assert score_sheet(figures, figures).scores[ANA]["total"] == total


@pytest.mark.parametrize(
    ("figures", "field"),
    [
        ({"track": -1}, "track"),
        ({"favourites": 13, "continents": 5}, "favourites"),
        ({"continents": 6}, "continents"),
        ({"favourites": 1, "continents": 0}, "continents"),
        ({"fragment_points": 10}, "fragment_points"),
    ],
)
def test_an_impossible_sheet_is_rejected_with_the_field_name(figures, field):
    with pytest.raises(Malformed) as error:
        score_sheet({"track": 0}, {"track": 0} | figures)
    assert error.value.field == f"players.1.{field}"
