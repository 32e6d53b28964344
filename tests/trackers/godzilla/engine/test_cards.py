"""Paying for cards, and saving their faces in the box."""

import pytest

from tests.trackers.godzilla.scenario import (
    GODZILLA,
    NO_ATTACK,
    block,
    damage,
    game,
    move,
    play,
    value,
    walk,
)
from trackers.core.model.shapes import Malformed


def test_a_card_costs_its_energy_and_goes_to_the_discards():
    table = game()
    assert table.breaches(play(cost=3)) == ["not_enough_energy"]
    assert (table.do(play(cost=2)).p1.energy, table.piles("p1")) == (0, (4, 25, 1))


def test_a_face_is_saved_in_the_box_on_first_play():
    table = game().do(play(id="roar", cost=1, momentum=True), move("play_card", card="roar"))
    assert table.p1.energy == 0
    assert table.breaches(play(id="roar", cost=0)) == ["not_enough_energy"]


def test_a_card_that_is_not_in_the_box_needs_its_face():
    with pytest.raises(Malformed, match="not_in_box"):
        game().check(move("play_card", card="roar"))


def test_only_the_unknown_values_of_a_named_card_are_asked_for():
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


def test_a_card_first_played_on_a_turn_is_later_asked_for_its_defence():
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


def test_a_card_first_played_in_defence_is_later_asked_for_its_turn_values():
    table = game(2).do(
        play(damage("p2"), attack=1), block(id="shell", defence=2, read_for="defence")
    )
    values = {"move": 2, "attack": 0, "momentum": True, "enhancement": False}
    answers = [value(f"face.{name}", answer) for name, answer in values.items()]
    without_answers = move("play_card", by="p2", card="shell")
    assert (table.asks(without_answers), table.breaches(without_answers)) == ("printed_move", [])
    with_answers = move("play_card", *answers, walk(2), by="p2", card="shell")
    # The second move is like a replay: the box already has its values.
    assert table.do(with_answers, with_answers).box.cards["shell"].move == 2


def test_all_of_mothras_attacks_have_range():
    table = game(turn="p3")
    assert table.allows(play(damage("p1"), by="p3", attack=1, range=1))
    assert table.breaches(play(damage("p1"), by="p3", attack=1)) == ["mothra_needs_range"]
