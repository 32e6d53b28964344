"""Travel, collecting and letters."""

import pytest

from tests.trackers.insecta.scenario import (
    ANA,
    BOX,
    GIVE_BACK,
    LETTER,
    Table,
    collection,
    placing,
    value,
)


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


def test_travel_must_go_somewhere():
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


def test_an_insect_belongs_to_the_stack_it_came_from_wherever_the_pawn_goes():
    table = with_arrows(asia_africa=True)
    table.do("collect")
    table.do("travel", camp="africa_b")
    placed = table.judge("place", **placing("asia_a", "0,0")).state
    assert placed.players[ANA].collection["0,0"].continent == "asia"
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.stacks["asia_a"], table.state.stacks["africa_b"]) == (8, 7)


def test_a_blue_seal_never_takes_from_the_display():
    assert Table.on_space(4).breaches("take_letter", seal="blue", source="display") == [
        "blue_seal_draws"
    ]


def test_an_empty_deck_gives_nothing_and_does_not_refill_the_display():
    table = Table.on_space(4, deck=0)
    assert table.breaches("take_letter", seal="blue") == ["deck_empty"]
    assert table.breaches("take_letter", seal="red") == ["deck_empty"]
    assert table.judge("take_letter", seal="red", source="display").state.display == 3
    table.adjust("display", 0)
    assert table.breaches("take_letter", seal="red", source="display") == ["display_empty"]


def test_a_deck_that_nobody_counted_is_not_tracked():
    table = Table.on_space(4)
    table.do("take_letter", seal="red", source="display")
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.deck, table.state.display) == (None, 4)


def test_only_a_placed_letter_of_ones_own_can_be_scored_and_it_costs_no_action():
    table = Table.on_space(3, {"collection": collection("iL")})
    table.adjust("players.p2.collection.0,1", LETTER)
    for cell in "0,0", "0,1":
        assert table.breaches("score_letter", cell=cell) == ["no_letter_there"]
    table.do("score_letter", cell="1,0", choices=[value("points", 3)])
    assert (table[ANA].track, table.actions()) == (3, {"travel": 1, "collect": 1})
