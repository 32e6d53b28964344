"""The refresh phase, with Megalon's and Mothra's abilities."""

import pytest

from tests.trackers.godzilla.scenario import game, move, value


def refresh(*choices, **fields):
    return move("refresh", *choices, **fields)


@pytest.mark.parametrize(
    ("king", "hand", "discard", "after"),
    [("p2", 2, 0, 5), ("p2", 4, 4, 5), ("p1", 2, 1, 6), ("p2", 7, 0, 7), ("p1", 6, 0, 6)],
)
def test_a_hand_is_filled_to_5_and_the_kings_to_6(king, hand, discard, after):
    table = game(phase="refresh", king=king, p1={"hand": hand}).do(refresh(discard=discard))
    assert (table.p1.hand, table.p1.discards) == (after, discard)


def test_a_player_may_draw_fewer_but_not_more():
    table = game(phase="refresh", king="p2", p1={"hand": 2})
    assert table.after(refresh(draw=1)).p1.hand == 3
    assert table.breaches(refresh(draw=4)) == ["draws_too_many"]


def test_a_player_refreshes_once_and_discards_only_what_they_hold():
    table = game(phase="refresh")
    assert table.breaches(refresh(discard=6)) == ["hand_too_small"]
    assert table.do(refresh(discard=5)).breaches(refresh()) == ["already_refreshed"]


def test_megalon_puts_back_one_discard_after_discarding():
    table = game(phase="refresh")
    assert table.after(refresh(value("recall", 1), by="p2", discard=1)).piles("p2") == (5, 25, 0)
    assert table.breaches(refresh(value("recall", 1), by="p2")) == ["too_few_discards"]
    assert table.breaches(refresh(value("recall", 2), by="p2", discard=2)) == [
        "megalon_recalls_one"
    ]
    assert table.breaches(refresh(value("recall", 1), discard=1)) == ["choice_not_asked"]


def test_megalon_is_asked_only_about_discards_that_he_has():
    table = game(phase="refresh")
    assert table.allows(refresh(by="p2"))
    assert len(table.check(refresh(by="p2", discard=1)).question.answers) == len([0, 1])


def test_mothra_destroys_one_building_of_each_size_and_gains_no_energy():
    table = game(phase="refresh").do(refresh(by="p3", destroyed=["small_building", "power_plant"]))
    assert (table.p3.energy, table.p3.hand, table.destroyed.small_building) == (2, 6, 1)


@pytest.mark.parametrize("pieces", [["tower", "radar_dish"], ["small_building"] * 2, ["tank"]])
def test_mothra_destroys_at_most_one_small_and_one_large_building(pieces):
    table = game(phase="refresh")
    assert table.breaches(refresh(by="p3", destroyed=pieces)) == ["one_of_each_building"]


def test_nobody_else_destroys_buildings_when_refreshing():
    assert game(phase="refresh").breaches(refresh(destroyed=["tower"])) == ["only_mothra"]
