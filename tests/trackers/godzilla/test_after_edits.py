"""Each kaiju still has 30 cards after a correction or an overruled move."""

import pytest

from tests.trackers.godzilla.scenario import adjust, damage, game, move, play
from trackers.core.model.shapes import Malformed


def test_adding_a_card_elsewhere_takes_it_from_the_deck():
    assert game().do(adjust(players__p1__hand=7)).piles("p1") == (7, 23, 0)
    assert game().do(adjust(players__p2__trophies=["p1"])).piles("p1") == (5, 24, 0)
    assert game().do(adjust(players__p1__deck=20)).piles("p1") == (5, 20, 5)
    assert game(p1={"deck": 1}).do(adjust(players__p1__hand=7)).piles("p1") == (7, 0, 23)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"players__p1__deck": 26}, "not_thirty"),
        ({"players__p1__trophies": ["p1"]}, "not_one_of"),
        ({"players__p1__kaiju": "megalon"}, "repeated"),
        ({"lower_event": "armored_assault"}, "repeated"),
        ({"king": "p5"}, "not_one_of"),
    ],
)
def test_an_impossible_correction_is_rejected(edit, code):
    with pytest.raises(Malformed, match=code):
        game().check(adjust(**edit))


def test_a_card_played_from_an_empty_hand_comes_from_the_deck():
    assert game(p1={"hand": 0}).do(play(), anyway=["hand_too_small"]).piles("p1") == (0, 29, 1)
    assert game(p1={"hand": 0, "removed": 30}).breaches(play())[-1] == "no_cards_left"


def test_removing_pending_damage_discards_the_card_without_its_effects():
    table = game().do(play(damage("p2"), attack=1, effects={"draw": 1}), adjust(hits=[]))
    assert table.piles("p1") == (4, 25, 1)


def test_a_trophy_found_after_the_end_reopens_the_scoring():
    table = game(2, phase="finished").do(adjust(players__p2__trophies=["p1"]))
    assert table.phase == "scoring"


def test_later_moves_use_a_corrected_card():
    table = game().do(play(id="roar", momentum=True), adjust(box__cards__roar__cost=2))
    assert table.do(move("play_card", card="roar")).p1.energy == 0
