"""Guardians at the `counters` depth: only stones, Shields and lands."""

import pytest

from tests.trackers.guardians.scenario import (
    GUARDIANS,
    RAK_NAM,
    TES_LET,
    Table,
    fight,
    game,
    side,
    terrain,
)
from trackers.core.model.shapes import Malformed, to_json
from trackers.guardians.setup import GuardiansOptions


class CountersTable(Table):
    def __init__(self, south=RAK_NAM, north=TES_LET):
        players = {"p1": {"guardian": south}, "p2": {"guardian": north}}
        options = GuardiansOptions(tracking="counters")
        self.state = GUARDIANS.start(["South", "North"], options, {"players": players})

    def add(self, counter, by, player="p1", **rest):
        return self.play("count", player, counter=counter, by=by, **rest)


def for_both_players(table, key):
    return table[f"p1.{key}"], table[f"p2.{key}"]


def switch_to_counters(table):
    return table.play("set_tracking", tracking="counters")


def test_the_guardian_is_asked_for_only_when_its_stones_or_its_draw_are_needed():
    table = CountersTable(None, None).add("lands", 1).add("shields_captured", 1).play("go_first")
    assert table.asks("count", counter="stones", by=-1) == "guardian"
    assert table.add("stones", -1, answers=[RAK_NAM]).stones == (6, None)
    assert table.adjust("players.p2.stones", 4).asks("end_turn") == "guardian"
    assert table.play("end_turn", answers=[TES_LET]).stones == (6, 4)
    assert table.breaches("count", counter="stones", by=-7) == ["below_floor"]


def test_a_gained_stone_is_added_to_the_guardians_starting_stones():
    assert CountersTable(None, None).add("stones", 1, answers=[RAK_NAM]).stones == (7 + 1, None)


def test_a_correction_that_removes_the_sheets_winner_reopens_the_game():
    table = CountersTable().add("lands", 3)
    table.play("hand_in_sheet", sheet=to_json(GUARDIANS.counter_rules.sheet(table.state)))
    table.adjust("players.p1.lands", 5)
    assert (table["sheet"], table["phase"], for_both_players(table, "lands")) == (
        None,
        "organise",
        (5, 1),
    )


def test_gaining_a_land_takes_one_from_the_enemy():
    table = CountersTable()
    assert for_both_players(table.add("lands", 2), "lands") == (5, 1)
    assert for_both_players(table.add("lands", -1), "lands") == (4, 2)
    assert table.breaches("count", counter="lands", by=3) == ["above_limit"]
    assert for_both_players(table.adjust("players.p2.lands", 5), "lands") == (1, 5)
    edits = [{"op": "set", "key": f"players.{seat}.lands", "value": 4} for seat in ("p1", "p2")]
    with pytest.raises(Malformed):
        table.play("adjust", edits=edits)


def test_the_draw_depends_on_lands_and_on_who_went_second():
    table = CountersTable().add("lands", 1).play("go_first", "p2").play("end_turn")
    assert (for_both_players(table, "draw.cards"), table["turn"]) == ((5, 2), 2)
    assert table.add("lands", -1).asks("end_turn") == "lower_up_card"
    assert table.breaches("up_cards", numbers={"p1": 6, "p2": 6}) == ["up_cards_tie"]
    assert table.play("up_cards", numbers={"p1": 6, "p2": 12})["first_player"] == "p2"
    assert for_both_players(table.play("end_turn"), "draw.cards") == (4, 3)
    assert table.asks("end_turn") == "lower_up_card"


def test_a_draw_that_depends_on_the_board_asks_for_the_count():
    table = CountersTable("finn_swamp_king", "khutek_protector_of_the_fallen").add(
        "shields_captured", 2
    )
    assert table.play("go_first").asks("end_turn") == "own_swamps"
    assert for_both_players(table.play("end_turn", answers=[3]), "draw.cards") == (2 + 3, 2 + 2)
    table = CountersTable("vek_nadra_master_of_disciples").play("go_first")
    assert table.play("end_turn", answers=[1])["p1.draw.cards"] == 2 + 1


def test_six_lands_win_only_as_the_turn_ends():
    table = CountersTable(None, None).add("lands", 3)
    assert table.winners == ()
    assert (table.play("end_turn").winners, table["ending"]) == (("p1",), "lands")
    assert table.adjust("players.p1.lands", 5).winners == ()


def test_a_fifth_shield_wins_at_once_and_two_in_one_combat_are_a_draw():
    table = CountersTable().add("lands", 3).add("shields_captured", 5, "p2")
    assert (table.winners, table["phase"]) == (("p2",), "finished")
    for is_draw, winners in (True, ("p1", "p2")), (False, ("p1",)):
        table = CountersTable().add("shields_captured", 4, "p2")
        assert table.add("shields_captured", 5, answers=[is_draw]).winners == winners


def test_the_sheet_is_prefilled_and_accepts_a_defeated_guardian():
    table = CountersTable().add("lands", 1).add("shields_captured", 2, "p2")
    sheet = to_json(GUARDIANS.counter_rules.sheet(table.state))
    assert [(p["lands"], p["shields_captured"]) for p in sheet["players"]] == [(4, 0), (2, 2)]
    sheet["players"][0]["guardian_defeated"] = True
    assert GUARDIANS.score_as_played(table.play("hand_in_sheet", sheet=sheet).state).winners == (
        "p2",
    )


def test_switching_to_counters_in_combat_closes_the_match_up_and_the_defender_keeps_the_land():
    table = fight(terrain=terrain("p1", "swamp", "a3")).match("vampire", "wild_nymph")
    switch_to_counters(table.play("channel", "p2", fighter="f2"))
    assert (for_both_players(table, "lands"), table.stones, table["combat"]) == (
        (4, 2),
        (7, 6 - 1 - 2),
        None,
    )
    assert table.shown("combat_left") == [{"space": "b3"}]
    assert for_both_players(table.play("end_turn"), "draw.cards") == (3 + 1, 3 - 1 + 1)


def test_old_or_missing_up_cards_do_not_decide_the_draw():
    assert switch_to_counters(game(phase="organise")).asks("end_turn") == "lower_up_card"
    assert switch_to_counters(game(side("b2", up_card=None))).asks("end_turn") == "lower_up_card"
    assert (
        switch_to_counters(game(side("b2")))
        .play("go_first", "p2")
        .play("end_turn")["p1.draw.up_card"]
        == 1
    )


def test_switching_to_full_tracking_keeps_the_land_counters_until_the_board_agrees():
    table = CountersTable().add("lands", 1).add("stones", -2).play("go_first").play("end_turn")
    table.play("set_tracking", tracking="full")
    assert (table["phase"], table["turn"], table["backfilling"]) == ("organise", 2, True)
    assert (table.stones, table.lands, for_both_players(table, "lands")) == ((5, 6), (3, 3), (4, 2))
    table.adjust("terrain.a3", {"owner": "p1", "card": "swamp"})
    assert (table.lands, for_both_players(table, "lands")) == ((4, 2), (None, None))
