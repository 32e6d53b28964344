"""Researchers, their starting camps and their powers."""

import pytest

from tests.client import TableClient
from tests.trackers.insecta.scenario import ANA, BEN, BOX, Table, grant, value, workings


@pytest.mark.parametrize("everyone_has_chosen", [False, True])
def test_correcting_the_starting_continent_moves_the_pawn(everyone_has_chosen):
    table = Table.at_the_start() if everyone_has_chosen else Table(box=BOX)
    if not everyone_has_chosen:
        table.do("choose_researcher", by=ANA, researcher="merian")
    edit = {"op": "set", "key": "box.researchers.merian.start", "value": "oceania"}
    table.do("adjust", edits=[edit])
    assert table[ANA].camp == "oceania_a"
    table.adjust(f"players.{ANA}.researcher", "pfeiffer")
    assert table[ANA].camp == "europe_a"


def test_correcting_the_starting_continent_leaves_a_pawn_that_has_travelled():
    table = Table.on_space(3)
    table.do("travel", camp="asia_b")
    table.adjust("box.researchers.merian.start", "oceania")
    assert table[ANA].camp == "asia_b"


POWER = "box.researchers.merian.powers.1"


def with_a_power():
    return Table.on_space(2, {"powers": {"1": "ready"}})


def test_a_power_works_once_it_is_uncovered_and_only_once():
    table = with_a_power()
    assert table.breaches("use_power", power="2") == ["power_covered"]
    table.do("use_power", power="1", choices=[grant(POWER, collect=1)])
    assert table.actions() == {"medal": 1, "collect": 1}
    assert table.breaches("use_power", power="1") == ["power_used"]


def test_a_power_can_be_used_in_a_later_turn_of_its_owner():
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
def test_breaches_about_powers_are_marked_as_assumed(embedded_http, powers, turn, code):
    own = {"researcher": "merian", "space": 1, "powers": powers}
    position = {"phase": "play", "active_player": turn, "players": {ANA: own}}
    phone = TableClient.start(embedded_http, "insecta", position=position)
    [breach] = phone.check({"type": "use_power", "player": ANA, "power": "1"}).json["breaches"]
    assert (breach["code"], breach["assumed"]) == (code, True)


def test_a_search_takes_an_insect_from_another_continent():
    table = with_a_power()
    table.adjust("stacks.oceania_a", 0)
    search = grant(POWER, searches=["oceania"])
    empty = [search, value("search", "a")]
    assert table.breaches("use_power", power="1", choices=empty) == ["stack_empty"]
    verdict = table.do("use_power", power="1", choices=[search, value("search", "b")])
    assert workings(verdict, "search") == [{"camp": "oceania_b"}]
    assert (table[ANA].held, table[ANA].camp) == ({"oceania_b": 1}, "asia_a")
    assert table.state.stacks["oceania_b"] == 6


def test_an_untracked_effect_is_shown_as_a_note():
    verdict = with_a_power().do("use_power", power="1", choices=[grant(POWER, note="Swap two")])
    assert workings(verdict, "by_hand") == [{"note": "Swap two"}]


def test_a_player_entered_midway_needs_a_researcher_and_a_pawn():
    own = {"space": 1, "powers": {"1": "ready"}, "actions": {"collect": 1}}
    table = Table({"phase": "play", "players": {ANA: own}})
    assert table.breaches("use_power", power="1") == ["no_researcher"]
    assert table.breaches("collect") == ["no_pawn"]


def test_each_player_takes_one_researcher_that_nobody_else_has():
    table = Table()
    start = value("box.researchers.merian.start", "oceania")
    table.do("choose_researcher", by=BEN, researcher="merian", choices=[start])
    assert table[BEN].camp == "oceania_a"
    assert table.breaches("choose_researcher", by=ANA, researcher="merian") == ["researcher_taken"]
    assert table.breaches("choose_researcher", by=ANA, researcher="daumont") == []
    assert table.breaches("choose_researcher", by=BEN, researcher="daumont") == [
        "researcher_chosen"
    ]


def test_play_waits_for_every_researcher():
    assert Table().breaches("take_space", by=ANA, space=1) == ["wrong_phase"]


def test_choosing_a_researcher_midway_does_not_move_the_pawn():
    table = Table({"phase": "play", "players": {ANA: {"camp": "europe_b"}}})
    start = value("box.researchers.merian.start", "asia")
    table.do("choose_researcher", researcher="merian", choices=[start])
    assert table[ANA].camp == "europe_b"
