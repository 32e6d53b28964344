"""Both usual Guardians have Base Draw 3, and -1, +1 and +1 for least lands, most lands and LUC."""

from itertools import permutations

import pytest

from tests.trackers.guardians.scenario import TES_LET, fight, game, side, terrain
from trackers.guardians.cards import PRINTED_CARDS

PTAL, TOOKLE = "ptal_keeper_of_the_balance", "tookle_leader_of_the_many"


def drawn(south=None, north=None, answers=(), **values):
    """From decks of 20, South has drawn 3, and North 4 for the lower Up-card."""
    south, north = ({"deck": 20} | (each or {}) for each in (south, north))
    return game(south, north, phase="settlement", **values).play("end_turn", answers=answers)


def draws(table):
    return table["p1.draw.cards"], table["p2.draw.cards"]


def decks(table):
    return table["p1.deck"], table["p2.deck"]


def test_buster_adds_a_card_once_and_only_after_an_up_number_of_4():
    table = drawn()
    assert table.breaches("use_ability", card="buster_scrimbo") == ["condition_unmet"]
    table.play("use_ability", "p2", card="buster_scrimbo")
    assert (draws(table), decks(table)) == ((3, 5), (17, 15))
    assert table.breaches("use_ability", "p2", card="buster_scrimbo") == ["already_used"]


def test_tookle_draws_one_more_after_a_small_up_card():
    base = PRINTED_CARDS[TOOKLE].base_draw
    assert draws(drawn({"guardian": TOOKLE}, answers=[True])) == (base + 1, 4)
    assert draws(drawn({"guardian": TOOKLE}, answers=[False])) == (base, 4)


def test_ptal_pays_2_to_match_the_enemys_final_draw():
    table = drawn({"guardian": PTAL, "stones": 5}).play("use_ability", "p2", card="buster_scrimbo")
    table.play("use_ability", card=PTAL)
    assert (draws(table), decks(table), table["p1.stones"]) == ((5, 5), (15, 15), 3)


def test_ptal_works_with_counters_too():
    table = game({"guardian": PTAL, "stones": 5}).play("set_tracking", tracking="counters")
    table.play("go_first").play("end_turn").play("use_ability", card=PTAL)
    assert (draws(table), table["p1.stones"]) == ((4, 4), 3)


def test_tes_lets_discarded_up_card_leaves_the_deck():
    table = drawn().play("use_ability", "p2", card=TES_LET)
    assert (draws(table), decks(table)) == ((3, 4), (17, 15))


def test_eisnmir_draws_for_each_enemy_hand_item():
    table = fight(north=side("b3", guardian="eisnmir_master_of_posessions", deck=20))
    table.play("play_card", "p2", card="hammer_of_doom", answers=["b2"])
    table.play("play_card", card="spectres_ward")
    assert table["p2.deck"] == 20
    assert table.play("play_card", card="hammer_of_doom")["p2.deck"] == 19


def test_the_ankh_adds_to_the_next_draw_only():
    table = game({"accessories": ["ankh"]}, phase="settlement").play("use_ability", card="ankh")
    assert table.breaches("use_ability", card="ankh") == ["already_used"]
    assert draws(table.play("end_turn")) == (4, 4)
    assert draws(table.play("up_cards", numbers={"p1": 9, "p2": 4}).play("end_turn")) == (3, 4)


def test_phase_assassin_lowers_the_enemys_draw_to_0_at_least():
    for paid, cards in (3, 1), (6, 0):
        table = drawn().play("play_card", card="phase_assassin", answers=[paid])
        assert (draws(table), table["p2.deck"]) == ((3, cards), 20 - cards)
        assert table["p1.stones"] == 7 - paid


def test_a_card_of_the_draw_needs_a_draw():
    table = game(phase="organise", turn=1)
    assert table.breaches("play_card", card="cuthbert_the_resurrector") == ["wrong_moment"]


def test_grunwald_claims_only_terrain_without_a_shield():
    lands = terrain("p2", "woods", "a3", "b3")
    table = drawn(north=side("b3"), terrain=lands)
    # South holds 4 lands to 2, and North keeps the lower Up-card.
    assert draws(table.play("play_card", card="grunwald_the_usurper")) == (4, 3)
    table = drawn(north=side("b3"), terrain=terrain("p2", "woods", "b3"))
    assert draws(table.play("play_card", card="grunwald_the_usurper")) == (3, 4)


def test_planes_of_entropy_replaces_the_whole_draw_as_far_as_the_deck_goes():
    table = drawn().play("play_card", "p2", card="planes_of_entropy", answers=[2])
    assert (draws(table), decks(table)) == ((3, 2), (17, 18))
    table = drawn({"deck": 4}).play("play_card", card="planes_of_entropy", answers=[6])
    assert (draws(table), decks(table)) == ((4, 4), (0, 16))


# Each is a move's type, player, card and answers.
GRUNWALD = "play_card", "p1", "grunwald_the_usurper", []
CUTHBERT = "play_card", "p2", "cuthbert_the_resurrector", []
SOUTH_COPIES = "use_ability", "p1", PTAL, []
NORTH_ROLLS_2 = "play_card", "p2", "planes_of_entropy", [2]
NORTH_GAINS_1 = "use_ability", "p2", "buster_scrimbo", []
NORTH_LOSES_4 = "play_card", "p1", "phase_assassin", [4]
SOUTH_LOSES_1 = "play_card", "p2", "phase_assassin", [1]


@pytest.mark.parametrize(
    ("moves", "expected_draws", "expected_decks"),
    [
        ([NORTH_ROLLS_2, GRUNWALD], (3, 2), (17, 18)),
        ([NORTH_ROLLS_2, NORTH_GAINS_1, NORTH_LOSES_4], (3, 2), (17, 18)),
        ([SOUTH_COPIES, GRUNWALD, SOUTH_LOSES_1], (3, 3), (17, 17)),
        ([SOUTH_COPIES, NORTH_GAINS_1], (5, 5), (15, 15)),
        ([SOUTH_COPIES, NORTH_ROLLS_2], (2, 2), (18, 18)),
        ([CUTHBERT, NORTH_LOSES_4], (3, 0), (17, 20)),
        ([CUTHBERT, NORTH_LOSES_4, NORTH_ROLLS_2], (3, 2), (17, 19)),
    ],
)
def test_the_order_of_entry_does_not_change_the_draw(moves, expected_draws, expected_decks):
    """P'Tal has Base Draw 3 and no bonus for most lands. Grunwald leaves North 2 lands."""
    for order in permutations(moves):
        table = drawn({"guardian": PTAL, "stones": 9}, terrain=terrain("p2", "woods", "a3"))
        for type, player, card, answers in order:
            table.play(type, player, card=card, answers=answers)
        assert (draws(table), decks(table)) == (expected_draws, expected_decks), order


def test_a_modifier_says_that_it_does_not_change_a_replaced_draw():
    table = drawn().play("play_card", card="planes_of_entropy", answers=[2])
    table.play("play_card", card="grunwald_the_usurper")
    assert table.shown("draw_replaced") == [{"card": "grunwald_the_usurper", "player": "p1"}]


def test_two_ptals_that_copy_each_other_draw_alike():
    ptal = {"guardian": PTAL, "stones": 5}
    table = drawn(ptal, ptal).play("use_ability", card=PTAL).play("use_ability", "p2", card=PTAL)
    assert draws(table) == (4, 4)


def test_cuthbert_spares_the_deck_a_card():
    table = drawn().play("play_card", card="cuthbert_the_resurrector")
    assert (draws(table), decks(table)) == ((3, 4), (18, 16))
    table = drawn({"deck": 1}).play("play_card", card="cuthbert_the_resurrector")
    assert (table["p1.draw.cards"], table["p1.deck"]) == (2, 0)


def test_a_search_asks_only_if_that_deck_is_counted():
    assert decks(drawn().play("play_card", card="assassin_of_shadow", answers=[1])) == (17, 15)
    assert drawn(north={"deck": None}).asks("play_card", card="assassin_of_shadow") is None


def test_sebek_takes_a_spell_from_the_deck():
    table = fight(south=side("b2", deck=20))
    table.play("command_cards", cards={"p1": "sebek_queen_of_magicians"})
    assert table["p1.deck"] == 20
    table.play("use_ability", card="sebek_queen_of_magicians", answers=[1])
    assert table["p1.deck"] == 19


def test_chickenhead_takes_gold_and_stays_the_up_card():
    table = game(side("b1"), side("b4", deck=20))
    table.play("use_ability", "p2", card="chickenhead_mccracken", answers=[3])
    assert (table["p2.deck"], table["p2.up_card"]) == (17, 4)


def test_the_rosetta_stone_returns_5_cards_for_a_stone():
    table = game({"deck": 2}, phase="settlement")
    table.play("play_card", card="rosetta_stone", answers=[5])
    assert (table["p1.deck"], table["p1.stones"]) == (7, 6)
