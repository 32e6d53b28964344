"""Guardians with only its stones, Shields and lands kept."""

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


class Counted(Table):
    def __init__(self, south=RAK_NAM, north=TES_LET):
        players = {"p1": {"guardian": south}, "p2": {"guardian": north}}
        options = GuardiansOptions(tracking="counters")
        self.state = GUARDIANS.start(["South", "North"], options, {"players": players})

    def add(self, counter, by, player="p1", **rest):
        return self.play("count", player, counter=counter, by=by, **rest)


def both(table, key):
    return table[f"p1.{key}"], table[f"p2.{key}"]


def dropped(table):
    return table.play("set_tracking", tracking="counters")


def test_the_guardian_is_asked_for_only_when_its_stones_or_its_draw_are_needed():
    table = Counted(None, None).add("lands", 1).add("shields_captured", 1).play("go_first")
    assert table.asks("count", counter="stones", by=-1) == "guardian"
    assert table.add("stones", -1, answers=[RAK_NAM]).stones == (6, None)
    assert table.adjust("players.p2.stones", 4).asks("end_turn") == "guardian"
    assert table.play("end_turn", answers=[TES_LET]).stones == (6, 4)
    assert table.breaches("count", counter="stones", by=-7) == ["below_floor"]


def test_a_stone_gained_is_added_to_those_that_the_guardian_starts_with():
    assert Counted(None, None).add("stones", 1, answers=[RAK_NAM]).stones == (7 + 1, None)


def test_a_sheet_that_a_correction_leaves_without_a_winner_reopens_the_game():
    table = Counted().add("lands", 3)
    table.play("hand_in_sheet", sheet=to_json(GUARDIANS.counter_rules.sheet(table.state)))
    table.adjust("players.p1.lands", 5)
    assert (table["sheet"], table["phase"], both(table, "lands")) == (None, "organise", (5, 1))


def test_a_land_that_one_gains_the_other_loses():
    table = Counted()
    assert both(table.add("lands", 2), "lands") == (5, 1)
    assert both(table.add("lands", -1), "lands") == (4, 2)
    assert table.breaches("count", counter="lands", by=3) == ["above_limit"]
    assert both(table.adjust("players.p2.lands", 5), "lands") == (1, 5)
    edits = [{"op": "set", "key": f"players.{seat}.lands", "value": 4} for seat in ("p1", "p2")]
    with pytest.raises(Malformed):
        table.play("adjust", edits=edits)


def test_the_draw_goes_by_lands_and_by_who_went_second():
    table = Counted().add("lands", 1).play("go_first", "p2").play("end_turn")
    assert (both(table, "draw.cards"), table["turn"]) == ((5, 2), 2)
    assert table.add("lands", -1).asks("end_turn") == "lower_up_card"
    assert table.breaches("up_cards", numbers={"p1": 6, "p2": 6}) == ["up_cards_tie"]
    assert table.play("up_cards", numbers={"p1": 6, "p2": 12})["first_player"] == "p2"
    assert both(table.play("end_turn"), "draw.cards") == (4, 3)
    assert table.asks("end_turn") == "lower_up_card"


def test_a_guardian_that_draws_by_the_board_asks_for_what_lies_there():
    table = Counted("finn_swamp_king", "khutek_protector_of_the_fallen").add("shields_captured", 2)
    assert table.play("go_first").asks("end_turn") == "own_swamps"
    assert both(table.play("end_turn", answers=[3]), "draw.cards") == (2 + 3, 2 + 2)
    table = Counted("vek_nadra_master_of_disciples").play("go_first")
    assert table.play("end_turn", answers=[1])["p1.draw.cards"] == 2 + 1


def test_six_lands_win_only_as_the_turn_ends():
    table = Counted(None, None).add("lands", 3)
    assert table.winners == ()
    assert (table.play("end_turn").winners, table["ending"]) == (("p1",), "lands")
    assert table.adjust("players.p1.lands", 5).winners == ()


def test_a_fifth_shield_wins_at_once_and_two_in_one_combat_are_a_draw():
    table = Counted().add("lands", 3).add("shields_captured", 5, "p2")
    assert (table.winners, table["phase"]) == (("p2",), "finished")
    for is_draw, winners in (True, ("p1", "p2")), (False, ("p1",)):
        table = Counted().add("shields_captured", 4, "p2")
        assert table.add("shields_captured", 5, answers=[is_draw]).winners == winners


def test_the_sheet_is_filled_in_and_takes_a_fallen_guardian():
    table = Counted().add("lands", 1).add("shields_captured", 2, "p2")
    sheet = to_json(GUARDIANS.counter_rules.sheet(table.state))
    assert [(p["lands"], p["shields_captured"]) for p in sheet["players"]] == [(4, 0), (2, 2)]
    sheet["players"][0]["guardian_defeated"] = True
    assert GUARDIANS.score_as_played(table.play("hand_in_sheet", sheet=sheet).state).winners == (
        "p2",
    )


def test_in_mid_combat_the_defender_keeps_the_land_and_the_match_up_is_paid_for():
    table = fight(terrain=terrain("p1", "swamp", "a3")).match("vampire", "wild_nymph")
    dropped(table.play("channel", "p2", fighter="f2"))
    assert (both(table, "lands"), table.stones, table["combat"]) == ((4, 2), (7, 6 - 1 - 2), None)
    assert table.shown("combat_left") == [{"space": "b3"}]
    assert both(table.play("end_turn"), "draw.cards") == (3 + 1, 3 - 1 + 1)


def test_up_cards_of_an_earlier_turn_or_of_none_do_not_decide_the_draw():
    assert dropped(game(phase="organise")).asks("end_turn") == "lower_up_card"
    assert dropped(game(side("b2", up_card=None))).asks("end_turn") == "lower_up_card"
    assert dropped(game(side("b2"))).play("go_first", "p2").play("end_turn")["p1.draw.up_card"] == 1


def test_going_on_in_full_keeps_the_counted_lands_until_the_board_agrees():
    table = Counted().add("lands", 1).add("stones", -2).play("go_first").play("end_turn")
    table.play("set_tracking", tracking="full")
    assert (table["phase"], table["turn"], table["backfilling"]) == ("organise", 2, True)
    assert (table.stones, table.lands, both(table, "lands")) == ((5, 6), (3, 3), (4, 2))
    table.adjust("terrain.a3", {"owner": "p1", "card": "swamp"})
    assert (table.lands, both(table, "lands")) == ((4, 2), (None, None))
