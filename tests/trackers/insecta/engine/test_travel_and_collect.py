"""Travelling and collecting, and the icon that each action needs."""

import pytest

from tests.trackers.insecta.scenario import ANA, BOX, GIVE_BACK, Table, placing


def with_arrows(**arrows):
    return Table.on_space(3, box=BOX | {"arrows": arrows})


@pytest.mark.parametrize(
    ("move", "fields", "space", "breach"),
    [
        ("travel", {"camp": "asia_b"}, 3, "no_action"),
        ("collect", {}, 3, "no_action"),
        ("collect", {"magnifier": 3}, 1, "no_action"),
        ("take_letter", {"seal": "red"}, 4, "no_action"),
        ("take_letter", {"seal": "blue"}, 4, "no_action"),
        ("claim_medal", {"medal": "1"}, 2, "no_medal_action"),
    ],
)
def test_an_action_needs_its_own_icon(move, fields, space, breach):
    for other in range(1, 5):
        assert Table.on_space(other).breaches(move, **fields) == [breach] * (other != space)


def test_the_two_magnifiers_are_different_icons():
    assert Table.on_space(1).breaches("collect", magnifier=2) == ["no_action"]


def test_travel_to_the_current_camp_is_a_breach():
    assert with_arrows().breaches("travel", camp="asia_a") == ["already_there"]


@pytest.mark.parametrize("camp", ["africa_a", "africa_b"])
def test_an_arrow_leads_to_either_camp_even_a_shared_or_empty_one(camp):
    table = with_arrows(asia_africa=True)
    table.adjust("stacks.africa_b", 0)
    table.do("travel", camp=camp)
    assert table[ANA].camp == camp


def test_another_continent_needs_one_arrow_that_points_there():
    arrows = {"asia_africa": True, "africa_europe": True, "oceania_asia": True}
    table = with_arrows(**arrows, asia_europe=False, asia_oceania=False)
    assert table.breaches("travel", camp="europe_a") == ["no_arrow"]
    assert table.breaches("travel", camp="oceania_a") == ["against_the_arrow"]


def test_an_empty_stack_gives_nothing():
    table = Table.on_space(3)
    table.adjust("stacks.asia_a", 1)
    assert table.breaches("collect") == []
    table.adjust("stacks.asia_a", 0)
    assert table.breaches("collect") == ["stack_empty"]


def test_an_insect_keeps_its_origin_when_the_pawn_travels():
    table = with_arrows(asia_africa=True)
    table.do("collect")
    table.do("travel", camp="africa_b")
    placed_count = table.judge("place", **placing("asia_a", "0,0")).state
    assert placed_count.players[ANA].collection["0,0"].continent == "asia"
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.stacks["asia_a"], table.state.stacks["africa_b"]) == (8, 7)
