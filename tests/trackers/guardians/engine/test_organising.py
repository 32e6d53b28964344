"""Setting up, stones, the first phase of a turn, and the draw."""

import pytest

from tests.trackers.guardians.scenario import RAK_NAM, TES_LET, Table, fight, game, side, terrain

RUBBLE = {"a1": {"rubble": True}}


def organising(*sides, **values):
    return game(*sides, phase="organise", **values)


def test_play_begins_with_printed_stones_three_lands_each_and_no_draw():
    table = Table().play("set_up", guardian=RAK_NAM, stronghold="khnumian")
    assert table["phase"] == "setup"
    assert table.breaches("set_up") == ["already_set_up"]
    table.play("set_up", "p2", answers=[TES_LET, "sabu_amantek"])
    assert (table["phase"], table["p1.stones"], table["p2.stones"]) == ("organise", 7, 6)
    assert (table.lands, table["p1.draw"]) == ((3, 3), None)


def test_a_mulligan_costs_a_stone_and_is_taken_once():
    table = organising(turn=1).play("mulligan")
    assert table["p1.stones"] == 6
    assert table.breaches("mulligan") == ["mulligan_taken"]


def test_a_mulligan_is_only_for_an_opening_hand_with_no_shield():
    assert organising(turn=2).breaches("mulligan") == ["mulligan_too_late"]
    assert organising(side("a1"), turn=1).breaches("mulligan") == ["mulligan_too_late"]


def test_stones_cannot_be_overspent_and_do_not_refill():
    table = game({"stones": 1}).play("spend_stones").play("end_turn")
    (breach,) = table.judge("spend_stones").breaches
    assert (breach.code, breach.fix.key) == ("not_enough_stones", "players.p1.stones")
    table.play("spend_stones", count=2, anyway=["not_enough_stones"])
    assert (table["p1.stones"], table.last.changes[0].shortfall) == (0, 2)


@pytest.mark.parametrize("move", ["place_shield", "garrison"])
def test_pieces_enter_only_on_their_owners_intact_strongholds(move):
    table = organising(strongholds=RUBBLE)
    assert table.breaches(move, space="b1") == table.breaches(move, "p2", space="b4") == []
    assert table.breaches(move, space="b2") == ["not_your_stronghold"]
    assert table.breaches(move, space="b4") == ["not_your_stronghold"]
    assert table.breaches(move, space="a1") == ["rubble"]
    assert organising(None, side("b1")).breaches(move, space="b1") == ["enemy_there"]
    assert game(side("a2")).breaches(move, space="b1") == ["wrong_phase"]


def test_a_player_has_one_shield_on_a_space():
    assert organising(side("a1")).breaches("place_shield", space="a1") == ["shield_there"]


def test_a_player_has_one_standard_bearer():
    table = organising().play("place_shield", space="a1", shield="bearer")
    assert table.breaches("place_shield", space="b1", shield="bearer") == ["second_bearer"]
    assert table.breaches("place_shield", "p2", space="b4", shield="bearer") == []


def test_only_a_stack_on_its_stronghold_can_be_taken_back_and_is_not_captured():
    table = organising(side("a1", "a2")).play("take_back_shield", space="a1")
    assert (list(table["p1.stacks"]), table["p2.shields_captured"]) == (["a2"], 0)
    assert table.breaches("take_back_shield", space="a2") == ["no_taking_back"]
    assert table.breaches("take_back_shield", space="b1") == ["no_shield"]


def test_an_upgrade_goes_on_the_players_own_free_end_stronghold():
    table = organising().play("attach", space="a1", card="alarm_bells")
    assert table["strongholds.a1.upgrade"] == "alarm_bells"
    for space, code in {
        "a1": "already_upgraded",
        "b1": "ends_only",
        "a4": "not_your_stronghold",
        "a2": "no_stronghold",
    }.items():
        assert table.breaches("attach", space=space, card="teleport_tower") == [code]


def test_a_downgrade_goes_on_an_enemy_end_stronghold_with_no_upgrade():
    table = organising(strongholds={"c4": {"upgrade": "alarm_bells"}})
    for space, code in {"a1": "downgrade_own", "b4": "ends_only", "c4": "already_upgraded"}.items():
        assert table.breaches("attach", space=space, card="snake_pit") == [code]
    assert table.play("attach", space="a4", card="snake_pit")["strongholds.a4.downgrade"]


@pytest.mark.parametrize(("numbers", "first"), [([9, 4], "p1"), ([-3, 0], "p2")])
def test_the_higher_up_card_goes_first(numbers, first):
    table = organising(side("a1"), side("a4")).play("up_cards", answers=numbers)
    assert (table["phase"], table["active_player"]) == ("movement", first)


def test_tied_up_cards_are_a_breach_and_ask_who_starts():
    table, tie = organising(side("a1"), side("a4")), {"p1": 7, "p2": 7}
    assert table.asks("up_cards", numbers=tie) == "first_player"
    table.play("up_cards", numbers=tie, answers=["p2"], anyway=["up_cards_tie"])
    assert table["active_player"] == "p2"


def test_the_draw_uses_each_guardians_own_modifiers():
    finn = {"guardian": "finn_swamp_king", "up_card": 9}
    thak = {"guardian": "thak_steady_hand", "up_card": 2}
    table = game(finn, thak, terrain=terrain("p1", "swamp", "a3")).play("end_turn")
    terms = {"base": 2, "lands": 0, "up_card": 0, "abilities": 1, "from_discards": 0}
    assert table["p1.draw"] == terms | {"cards": 3}
    assert table["p2.draw"] == terms | {"base": 3, "up_card": 1, "abilities": 0, "cards": 4}


def test_ending_a_turn_with_unknown_up_cards_asks_whose_was_lower():
    table = game({"up_card": None}).play("end_turn", answers=["p1"])
    assert (table["p1.draw.cards"], table["p2.draw.cards"]) == (4, 3)


def test_a_draw_is_never_below_zero():
    miser = {"name": "Miser", "kind": "guardian", "least_lands": -2, "base_draw": 1}
    table = game(box={"cards": {RAK_NAM: miser}}, terrain=terrain("p2", "swamp", "a2"))
    assert table.play("end_turn")["p1.draw.cards"] == 0


def test_an_empty_deck_draws_nothing_and_does_not_lose():
    assert Table().play("set_up", answers=[RAK_NAM, "khnumian"], deck=55)["p1.deck"] == 43
    table = game({"deck": 2}, {"deck": 0}).play("end_turn")
    assert (table["p1.draw.cards"], table["p1.deck"], table["p2.draw.cards"]) == (2, 0, 0)
    assert table.winners == ()


def test_a_new_turn_readies_shields_flights_and_channelers():
    table = fight(south=side("b2", has_flown=True)).match("zombie", "axeman")
    table.play("channel", fighter="f1", channeler="shadow_of_ashes", space="a1")
    table.play("combat_outcome", holder="p2").play("stay", "p2", space="b3").play("end_turn")
    assert table["p1.stacks.b2"] == game(side("b2"))["p1.stacks.b2"]
    assert (table["turn"], table["p1.has_flown"], table["p1.channelers"]) == (3, False, [])
