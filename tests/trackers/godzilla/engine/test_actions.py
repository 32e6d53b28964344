"""Special actions, and King Ghidorah's awakening and Barrage."""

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


def test_only_mothra_has_the_energy_action_and_she_cannot_throw():
    table = game(turn="p3")
    assert table.after(special("energy", by="p3")).p3.energy == 3
    assert table.breaches(special("throw", by="p3")) == ["not_on_mat"]
    assert game().breaches(special("energy")) == ["not_on_mat"]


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


def test_a_move_may_repeat_the_starting_awakening():
    head = play(value("box.awakening_start", 1), by="p4", head=True, momentum=True)
    assert new_game(king="p4").do(head, head).awakening == 3


def test_first_use_sets_king_ghidorahs_second_special_action():
    table = game(turn="p4", box={"special_momentum": {"king_ghidorah_effect": True}})
    throw_move = special("throw", *throw("tank", space()), by="p4")
    draw = special("effect", by="p4", effects={"draw": 2})
    assert table.after(throw_move, *passes("p1", "p2", "p3")).breaches(draw) == ["not_on_mat"]
    assert table.do(draw, special("effect", by="p4")).piles("p4") == (7, 21, 2)
    assert table.breaches(throw_move) == ["not_on_mat"]
    assert game().breaches(special("effect")) == ["not_on_mat"]


def test_below_awakening_3_a_barrage_card_has_its_ordinary_effects():
    table = game(turn="p4", awakening=2).do(play(by="p4", **BARRAGE))
    assert (table.p4.energy, table.hits, table.awakening) == (7, (), 2)


def test_players_are_asked_whether_a_cards_own_head_icon_starts_its_barrage():
    def third_head(*choices):
        return play(*choices, by="p4", head=True, **BARRAGE)

    table = game(turn="p4", awakening=2)
    assert table.asks(third_head()) == "barrage_already"
    late = table.after(third_head(value("barrage", False)))
    assert (late.p4.energy, late.hits, late.awakening) == (7, (), 3)
    early = table.after(third_head(value("barrage", True), opponent("p1"), value("awakening", 3)))
    assert (early.p4.energy, len(early.hits)) == (2, 1)


@pytest.mark.parametrize(("has_momentum", "turn"), [(True, "p4"), (False, "p1")])
def test_players_are_asked_whether_a_barrage_keeps_momentum(has_momentum, turn):
    answers = opponent("p1"), value("awakening", 0), value("momentum", has_momentum)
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
    barrage_choice = {"kind": "barrage", "effects": {"damage": 4}}
    table.do(play(barrage_choice, value("awakening", 3), id="storm", barrage=True))
    assert [hit.damage for hit in table.hits] == [4]
    table.do(take(), *passes("p2"))
    assert table.asks(move("play_card", card="storm")) == "awakening_now"


def test_a_special_action_costs_a_card_and_no_energy():
    table = game(p1={"energy": 0}).do(special("move"))
    assert (table.p1.energy, table.piles("p1")) == (0, (4, 25, 1))


def test_unknown_values_of_a_special_action_are_asked_for_once():
    table = new_game(2, kaiju=["king_ghidorah", "mothra"])
    momentum = value("box.special_momentum.king_ghidorah_throw", True)
    assert table.asks(special("throw")) == "special_momentum"
    assert table.asks(special("throw", momentum)) == "special_reach"
    reach = value("box.special_reach.king_ghidorah_throw", 1)
    table.do(special("throw", momentum, reach, *throw("p2", space())))
    assert table.allows(special("throw", *throw("p2", space())))
    assert table.breaches(special("throw", *throw("p2", *empty(2)))) == ["too_far"]
