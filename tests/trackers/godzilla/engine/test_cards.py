"""Paying for cards, the box, special actions, moving and the short list of effects."""

import pytest

from tests.trackers.godzilla.scenario import (
    GODZILLA,
    NO_ATTACK,
    block,
    damage,
    declare,
    empty,
    game,
    move,
    new_game,
    opponent,
    play,
    space,
    special,
    throw,
    value,
    walk,
)
from trackers.core.model.shapes import Malformed


def test_a_card_costs_its_energy_and_goes_to_the_discards():
    table = game()
    assert table.breaches(play(cost=3)) == ["not_enough_energy"]
    assert (table.do(play(cost=2)).p1.energy, table.piles("p1")) == (0, (4, 25, 1))


def test_a_face_is_given_once_and_then_the_box_has_it():
    table = game().do(play(id="roar", cost=1, momentum=True), move("play_card", card="roar"))
    assert table.p1.energy == 0
    assert table.breaches(play(id="roar", cost=0)) == ["not_enough_energy"]


def test_a_card_that_is_not_in_the_box_needs_its_face():
    with pytest.raises(Malformed, match="not_in_box"):
        game().check(move("play_card", card="roar"))


def test_of_a_named_card_only_the_unknown_values_are_asked():
    table, asked, choices = game(), [], []
    while (code := table.asks(move("play_card", *choices, card="tail_slide"))) != "attack":
        asked.append(code.removeprefix("printed_"))
        choices.append(table.answers(move("play_card", *choices, card="tail_slide"))[0])
    assert asked == ["cost", "move", "range", "momentum", "enhancement", "defence"]
    table.do(move("play_card", *choices, NO_ATTACK, card="tail_slide"))
    assert table.box.cards["tail_slide"].attack == 3


def test_a_kaiju_plays_only_its_own_cards():
    assert game().breaches(play(kaiju="megalon")) == ["not_your_card"]


def test_a_card_that_only_defends_cannot_be_played_on_a_turn():
    assert game().breaches(play(defence=2)) == ["only_a_defence"]
    assert "only_a_defence" in GODZILLA.assumed_rules
    assert game().allows(play(walk(1), move=1, defence=2))


def test_a_card_read_for_a_turn_is_asked_for_its_defence_when_it_first_defends():
    table = game(2).do(play(walk(1), id="dodge", move=1, read_for="turn"))
    table.do(play(damage("p1"), by="p2", attack=2))
    assert (
        table.asks(move("defend", card="dodge")),
        table.breaches(move("defend", card="dodge")),
    ) == ("printed_defence", [])
    assert table.breaches(move("defend", value("face.defence", 0), card="dodge")) == [
        "not_a_defence"
    ]
    face = table.do(move("defend", value("face.defence", 2), card="dodge")).box.cards["dodge"]
    assert (face.move, face.defence, face.read_for, table.p1.deck) == (1, 2, None, 25)


def test_a_card_read_for_a_defence_is_asked_for_the_rest_when_it_is_first_played():
    table = game(2).do(
        play(damage("p2"), attack=1), block(id="shell", defence=2, read_for="defence")
    )
    values = {"move": 2, "attack": 0, "momentum": True, "enhancement": False}
    read = [value(f"face.{name}", each) for name, each in values.items()]
    bare = move("play_card", by="p2", card="shell")
    assert (table.asks(bare), table.breaches(bare)) == ("printed_move", [])
    whole = move("play_card", *read, walk(2), by="p2", card="shell")
    # The second is as in a replay, when the box has the values already.
    assert table.do(whole, whole).box.cards["shell"].move == 2


def test_an_enhancement_stays_in_play_until_it_is_discarded():
    table = game()
    assert table.breaches(declare(discarding="aura")) == ["no_such_enhancement"]
    table.do(*[play(id="aura", enhancement=True, momentum=True)] * 2)
    assert (table.p1.enhancements, table.piles("p1")) == (("aura", "aura"), (3, 25, 0))
    table.do(declare(discarding="aura", gain_energy=3))
    assert (table.p1.enhancements, table.p1.discards, table.p1.energy) == (("aura",), 1, 5)


def test_a_special_action_costs_a_card_and_no_energy():
    table = game(p1={"energy": 0}).do(special("move"))
    assert (table.p1.energy, table.piles("p1")) == (0, (4, 25, 1))


def test_what_we_do_not_know_of_a_special_action_is_asked_once():
    table = new_game(2, kaiju=["king_ghidorah", "mothra"])
    momentum = value("box.special_momentum.king_ghidorah_throw", True)
    assert table.asks(special("throw")) == "special_momentum"
    assert table.asks(special("throw", momentum)) == "special_reach"
    reach = value("box.special_reach.king_ghidorah_throw", 1)
    table.do(special("throw", momentum, reach, *throw("p2", space())))
    assert table.allows(special("throw", *throw("p2", space())))
    assert table.breaches(special("throw", *throw("p2", *empty(2)))) == ["too_far"]


def test_a_move_goes_up_to_its_value_in_any_direction():
    assert game().allows(play(walk(0), move=3))
    assert game().allows(play(walk(3, straight=False), move=3))
    assert game().breaches(play(walk(4), move=3)) == ["too_far"]


def test_a_move_may_cross_a_large_building_but_not_stop_on_it():
    def meeting(distance, *spared):
        return play(walk(2), space(of="move", distance=distance, spared=list(spared)), move=2)

    assert game().allows(meeting(1, "tower"))
    assert game().allows(meeting(2, "small_building", "tank"))
    assert game().breaches(meeting(2, "tower")) == ["on_large_building"]


def test_moving_destroys_nothing():
    trample = play(walk(1), space("tank", of="move", distance=1), move=1)
    assert game().breaches(trample) == ["move_destroys_nothing"]


@pytest.mark.parametrize(
    ("effect", "piles"),
    [
        ({"draw": 2}, (7, 20, 3)),
        ({"discard": 2}, (3, 22, 5)),
        ({"discard": 9}, (0, 22, 8)),
        ({"take_back": 1}, (6, 22, 2)),
        ({"put_on_deck": 9}, (5, 25, 0)),
    ],
)
def test_an_effect_moves_cards_as_far_as_there_are_any(effect, piles):
    table = game(p1={"discards": 3}).do(declare(**effect))
    assert (table.piles("p1"), table.active_player) == (piles, "p1")


def test_a_hostile_effect_falls_on_one_opponent_or_on_each():
    table = game(3, p2={"enhancements": ["aura"]})
    one = table.after(declare(opponent("p2"), drain=3, force_discard=1, strip=1))
    assert (one.p2.energy, one.p2.hand, one.p2.enhancements, one.p3.energy) == (0, 4, (), 2)
    each = table.after(declare(drain=1, each_opponent=True))
    assert [player.energy for player in each.players.values()] == [2, 1, 1]
    assert table.breaches(declare(opponent("p1"), drain=1)) == ["not_an_opponent"]


def test_an_effect_that_destroys_gives_the_usual_reward():
    tower, nothing = {"kind": "destroy", "piece": "tower"}, {"kind": "destroy"}
    assert game().do(declare(tower, nothing, destroy=3)).p1.energy == 6


def test_a_card_is_not_shuffled_into_the_deck_by_its_own_draw():
    table = game(p1={"deck": 0, "discards": 25}).do(play(effects={"draw": 1}))
    assert table.piles("p1") == (5, 24, 1)


def test_a_deck_that_runs_out_is_reshuffled_at_once():
    table = game(p1={"deck": 2, "discards": 23})
    assert table.after(declare(draw=1)).piles("p1") == (6, 1, 23)
    assert table.after(declare(draw=2)).piles("p1") == (7, 23, 0)
    assert table.after(declare(draw=3)).piles("p1") == (8, 22, 0)
    assert game(p1={"hand": 29}).do(declare(draw=3)).piles("p1") == (30, 0, 0)


def test_energy_has_no_cap_unless_the_table_enters_one():
    assert game().do(declare(gain_energy=20)).p1.energy == 22
    assert game(box={"energy_cap": 10}).do(declare(gain_energy=20)).p1.energy == 10
