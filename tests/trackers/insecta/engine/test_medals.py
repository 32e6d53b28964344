"""Claiming medals, and the bonuses of their ladders."""

import pytest

from tests.trackers.insecta.scenario import ANA, BEN, BOX, LADDER, Table, claiming, grant, value


@pytest.mark.parametrize(("achieved", "step"), [(2, 1), (3, 1), (4, 2), (9, 4), (10, 5), (24, 5)])
def test_a_claim_reaches_the_highest_step_not_above_its_number(achieved, step):
    even_ladder = LADDER | {"numbers": {str(index): 2 * index for index in range(1, 6)}}
    table = Table.on_space(2, box=BOX | {"ladders": {"x": even_ladder}})
    table.do("claim_medal", **claiming(achieved, "1"))
    assert table[ANA].medals == {"1": step}


def test_a_marker_never_moves_down_or_is_paid_twice():
    table = Table.on_space(2, {"medals": {"1": 3}})
    table.do("claim_medal", anyway=["not_higher"], **claiming(2))
    assert (table[ANA].medals, table[ANA].track) == ({"1": 3}, 0)


def test_an_upgrade_costs_a_medal_action():
    table = Table.on_space(2)
    table.do("claim_medal", **claiming(2, "1"))
    assert table.breaches("claim_medal", **claiming(3)) == ["no_medal_action"]


def test_players_on_one_step_are_each_paid_in_full():
    table = Table.on_space(2)
    table.adjust(f"players.{BEN}.medals.1", 2)
    table.do("claim_medal", **claiming(3, "1"))
    assert table[ANA].track == 1 + 2


def test_a_bonus_action_is_lost_when_the_turn_ends():
    table = Table.on_space(2)
    table.do("claim_medal", **claiming(5, "1"))
    assert table.breaches("travel", camp="asia_b") == []
    table.do("end_turn")
    assert table.actions() == {}


def test_a_house_rule_can_make_only_medal_claims_free():
    table = Table.on_space(1)
    table.do("house_rule", code="no_medal_action")
    table.do("claim_medal", **claiming(2, "1"))
    assert table.breaches("collect") == ["no_action"]


def test_other_bonus_replaces_the_steps_bonuses():
    table = Table.on_space(2)
    choices = [*claiming(3, "1")["choices"], grant("bonus", points=1)]
    table.do("claim_medal", medal="1", other_bonus=True, choices=choices)
    assert (table[ANA].medals, table[ANA].track) == ({"1": 2}, 1)


def test_a_first_claim_uncovers_a_covered_power():
    table = Table.on_space(2, {"powers": {"1": "used"}})
    assert table.asks("claim_medal", **claiming(2)) == "marker"
    assert table.breaches("claim_medal", **claiming(2, "1")) == ["not_an_answer"]
    table.adjust(f"players.{ANA}.powers.3", "ready")
    table.do("claim_medal", **claiming(2))
    assert table[ANA].powers["2"] == "ready"


def test_a_claim_above_the_top_step_reaches_the_top_step():
    tall_ladder = LADDER | {
        "size": None,
        "numbers": {str(index): 5 * index for index in range(1, 6)},
    }
    table = Table.on_space(2, box=BOX | {"ladders": {"x": tall_ladder}})
    claim = claiming(26, "1")
    claim["choices"] = [*claim["choices"], value("box.ladders.x.numbers.6", "none")]
    table.do("claim_medal", **claim)
    assert table[ANA].medals == {"1": 5}
