"""Ladders, their bonuses, and the powers that a claim uncovers."""

import pytest

from tests.client import Phone
from tests.trackers.insecta.scenario import (
    ANA,
    BEN,
    BOX,
    LADDER,
    Table,
    claiming,
    grant,
    value,
    workings,
)

POWER = "box.researchers.merian.powers.1"


def with_a_power():
    return Table.on_space(2, {"powers": {"1": "ready"}})


@pytest.mark.parametrize(("achieved", "step"), [(2, 1), (3, 1), (4, 2), (9, 4), (10, 5), (24, 5)])
def test_an_achievement_counts_as_the_highest_number_that_it_reaches(achieved, step):
    even = LADDER | {"numbers": {str(at): 2 * at for at in range(1, 6)}}
    table = Table.on_space(2, box=BOX | {"ladders": {"x": even}})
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


def test_a_bonus_action_is_for_this_turn():
    table = Table.on_space(2)
    table.do("claim_medal", **claiming(5, "1"))
    assert table.breaches("travel", camp="asia_b") == []
    table.do("end_turn")
    assert table.actions() == {}


def test_a_table_may_make_claims_free_and_still_check_other_icons():
    table = Table.on_space(1)
    table.do("house_rule", code="no_medal_action")
    table.do("claim_medal", **claiming(2, "1"))
    assert table.breaches("collect") == ["no_action"]


def test_the_table_may_state_another_payout():
    table = Table.on_space(2)
    choices = [*claiming(3, "1")["choices"], grant("bonus", points=1)]
    table.do("claim_medal", medal="1", other_bonus=True, choices=choices)
    assert (table[ANA].medals, table[ANA].track) == ({"1": 2}, 1)


def test_a_first_claim_lifts_a_marker_that_is_still_there():
    table = Table.on_space(2, {"powers": {"1": "used"}})
    assert table.asks("claim_medal", **claiming(2)) == "marker"
    assert table.breaches("claim_medal", **claiming(2, "1")) == ["not_an_answer"]
    table.adjust(f"players.{ANA}.powers.3", "ready")
    table.do("claim_medal", **claiming(2))
    assert table[ANA].powers["2"] == "ready"


def test_a_power_works_once_it_is_uncovered_and_only_once():
    table = with_a_power()
    assert table.breaches("use_power", power="2") == ["power_covered"]
    table.do("use_power", power="1", choices=[grant(POWER, collect=1)])
    assert table.actions() == {"medal": 1, "collect": 1}
    assert table.breaches("use_power", power="1") == ["power_used"]


def test_a_power_keeps_for_a_later_turn_of_its_owner():
    table = with_a_power()
    table.do("end_turn")
    assert table.breaches("use_power", by=ANA, power="1") == ["out_of_turn"]
    table.turns(3, 4)
    table.do("take_space", space=1)
    assert table.breaches("use_power", by=ANA, power="1") == []


@pytest.mark.parametrize(
    ("powers", "turn", "code"),
    [
        ({}, ANA, "power_covered"),
        ({"1": "used"}, ANA, "power_used"),
        ({"1": "ready"}, BEN, "out_of_turn"),
    ],
)
def test_a_refusal_about_a_power_says_that_it_is_our_reading(embedded_http, powers, turn, code):
    own = {"researcher": "merian", "space": 1, "powers": powers}
    position = {"phase": "play", "active_player": turn, "players": {ANA: own}}
    phone = Phone.start(embedded_http, "insecta", position=position)
    [breach] = phone.check({"type": "use_power", "player": ANA, "power": "1"}).json["breaches"]
    assert (breach["code"], breach["assumed"]) == (code, True)


def test_a_search_takes_an_insect_from_afar():
    table = with_a_power()
    table.adjust("stacks.oceania_a", 0)
    search = grant(POWER, searches=["oceania"])
    empty = [search, value("search", "a")]
    assert table.breaches("use_power", power="1", choices=empty) == ["stack_empty"]
    verdict = table.do("use_power", power="1", choices=[search, value("search", "b")])
    assert workings(verdict, "search") == [{"camp": "oceania_b"}]
    assert (table[ANA].held, table[ANA].camp) == ({"oceania_b": 1}, "asia_a")
    assert table.state.stacks["oceania_b"] == 6


def test_an_effect_that_we_cannot_track_is_handed_to_the_players():
    verdict = with_a_power().do("use_power", power="1", choices=[grant(POWER, note="Swap two")])
    assert workings(verdict, "by_hand") == [{"note": "Swap two"}]


def test_a_player_entered_midway_needs_a_researcher_and_a_pawn():
    own = {"space": 1, "powers": {"1": "ready"}, "actions": {"collect": 1}}
    table = Table({"phase": "play", "players": {ANA: own}})
    assert table.breaches("use_power", power="1") == ["no_researcher"]
    assert table.breaches("collect") == ["no_pawn"]


def test_an_achievement_stands_when_the_ladder_turns_out_to_end_below_it():
    tall = LADDER | {"size": None, "numbers": {str(at): 5 * at for at in range(1, 6)}}
    table = Table.on_space(2, box=BOX | {"ladders": {"x": tall}})
    claim = claiming(26, "1")
    claim["choices"] = [*claim["choices"], value("box.ladders.x.numbers.6", "none")]
    table.do("claim_medal", **claim)
    assert table[ANA].medals == {"1": 5}
