"""Each kaiju's own ability, and the refresh phase in which two of them act."""

import pytest

from tests.trackers.godzilla.scenario import (
    block,
    damage,
    empty,
    game,
    move,
    new_game,
    opponent,
    passes,
    play,
    space,
    special,
    take,
    throw,
    value,
    walk,
)

BARRAGE = {"barrage": True, "barrage_effects": {"damage": 3}, "effects": {"gain_energy": 5}}


def refresh(*choices, **fields):
    return move("refresh", *choices, **fields)


def test_godzillas_special_throw_reaches_two_spaces():
    assert game().allows(special("throw", *throw("tank", *empty(2))))
    assert game().breaches(special("throw", *throw("tank", *empty(3)))) == ["too_far"]


def test_megalons_special_throw_has_momentum():
    table = game(turn="p2").do(special("throw", *throw("tank", space()), by="p2"))
    assert (table.active_player, table.momentum) == ("p2", True)


def test_mothra_moves_two_spaces_in_a_line_where_the_others_move_one():
    table = game(turn="p3")
    assert table.allows(special("move", walk(2), by="p3"))
    assert table.breaches(special("move", walk(3), by="p3")) == ["too_far"]
    assert table.breaches(special("move", walk(2, straight=False), by="p3")) == ["not_straight"]
    assert game().breaches(special("move", walk(2))) == ["too_far"]


def test_mothra_alone_gains_energy_in_place_of_throwing():
    table = game(turn="p3")
    assert table.after(special("energy", by="p3")).p3.energy == 3
    assert table.breaches(special("throw", by="p3")) == ["not_on_mat"]
    assert game().breaches(special("energy")) == ["not_on_mat"]


def test_all_of_mothras_attacks_have_range():
    table = game(turn="p3")
    assert table.allows(play(damage("p1"), by="p3", attack=1, range=1))
    assert table.breaches(play(damage("p1"), by="p3", attack=1)) == ["mothra_needs_range"]


def test_a_head_icon_raises_the_awakening_as_far_as_3():
    table = game(turn="p4")
    head = play(by="p4", head=True, momentum=True)
    assert [table.do(head).awakening for _ in range(4)] == [1, 2, 3, 3]
    assert game(turn="p4").do(special("move", by="p4")).awakening == 0


def test_a_head_icon_counts_on_a_defence_too():
    table = game().do(play(damage("p4"), attack=1), block(by="p4", defence=1, head=True))
    assert table.awakening == 1


def test_the_starting_awakening_is_asked_for_when_it_first_matters():
    table = new_game(king="p4")
    assert table.asks(play(by="p4", head=True)) == "awakening_start"
    assert table.do(play(value("box.awakening_start", 1), by="p4", head=True)).awakening == 2


def test_a_move_that_gave_the_starting_awakening_stands_after_an_earlier_head_icon():
    head = play(value("box.awakening_start", 1), by="p4", head=True, momentum=True)
    assert new_game(king="p4").do(head, head).awakening == 3


def test_king_ghidorahs_second_special_action_is_what_the_table_first_uses():
    table = game(turn="p4", box={"special_momentum": {"king_ghidorah_effect": True}})
    hurl = special("throw", *throw("tank", space()), by="p4")
    draw = special("effect", by="p4", effects={"draw": 2})
    assert table.after(hurl, *passes("p1", "p2", "p3")).breaches(draw) == ["not_on_mat"]
    assert table.do(draw, special("effect", by="p4")).piles("p4") == (7, 21, 2)
    assert table.breaches(hurl) == ["not_on_mat"]
    assert game().breaches(special("effect")) == ["not_on_mat"]


def test_below_awakening_3_a_barrage_card_has_its_ordinary_effects():
    table = game(turn="p4", awakening=2).do(play(by="p4", **BARRAGE))
    assert (table.p4.energy, table.hits, table.awakening) == (7, (), 2)


def test_the_table_says_whether_a_cards_own_head_icon_sets_off_its_barrage():
    def third_head(*choices):
        return play(*choices, by="p4", head=True, **BARRAGE)

    table = game(turn="p4", awakening=2)
    assert table.asks(third_head()) == "barrage_already"
    late = table.after(third_head(value("barrage", False)))
    assert (late.p4.energy, late.hits, late.awakening) == (7, (), 3)
    early = table.after(third_head(value("barrage", True), opponent("p1"), value("awakening", 3)))
    assert (early.p4.energy, len(early.hits)) == (2, 1)


@pytest.mark.parametrize(("kept", "turn"), [(True, "p4"), (False, "p1")])
def test_the_table_says_whether_a_barrage_keeps_its_cards_momentum(kept, turn):
    answers = opponent("p1"), value("awakening", 0), value("momentum", kept)
    table = game(turn="p4", awakening=3).do(play(*answers, by="p4", momentum=True, **BARRAGE))
    assert table.active_player == turn


def test_at_awakening_3_only_the_barrage_happens_and_it_may_win_several_trophies():
    table = game(turn="p4", awakening=3)
    table.do(play(opponent("p1"), value("awakening", 0), by="p4", **BARRAGE))
    assert table.breaches(take(4, by="p1")) == ["too_many_trophies"]
    table.do(take(2, by="p1"))
    assert (table.p4.energy, table.p4.trophies, table.awakening) == (2, ("p1", "p1"), 0)
    assert table.active_player == "p1"


def test_a_barrage_that_was_left_empty_is_asked_for_when_it_first_happens():
    table = game(2, kaiju=["king_ghidorah", "mothra"], awakening=3)
    assert table.asks(play(barrage=True)) == "barrage_effects"
    read = {"kind": "barrage", "effects": {"damage": 4}}
    table.do(play(read, value("awakening", 3), id="storm", barrage=True))
    assert [hit.damage for hit in table.hits] == [4]
    table.do(take(), *passes("p2"))
    assert table.asks(move("play_card", card="storm")) == "awakening_now"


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


def test_megalon_puts_back_one_discard_which_may_be_one_he_has_just_made():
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


def test_mothra_destroys_a_building_of_each_size_for_all_but_their_energy():
    table = game(phase="refresh").do(refresh(by="p3", destroyed=["small_building", "power_plant"]))
    assert (table.p3.energy, table.p3.hand, table.destroyed.small_building) == (2, 6, 1)


@pytest.mark.parametrize("pieces", [["tower", "radar_dish"], ["small_building"] * 2, ["tank"]])
def test_mothra_destroys_no_more_than_that(pieces):
    table = game(phase="refresh")
    assert table.breaches(refresh(by="p3", destroyed=pieces)) == ["one_of_each_building"]


def test_nobody_else_destroys_buildings_when_refreshing():
    assert game(phase="refresh").breaches(refresh(destroyed=["tower"])) == ["only_mothra"]
