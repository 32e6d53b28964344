"""What a question says of each target: the number now, and after the answer."""

import re
from itertools import combinations

from tests.trackers.mars.scenario import CARDS, game, mat, play, solo, use
from trackers.service.language import words_for


def targets(table, move, field="player"):
    answers = table.check(move).question.answers
    return {
        getattr(answer.choice, field): (answer.target.before, answer.target.after)
        for answer in answers
        if answer.target
    }


def test_a_removal_gives_the_result_of_each_amount():
    table = game(mat(), mat(plants=2), mat(plants=5), mat(plants=8), seats=4)
    assert targets(table, play("asteroid")) == {
        "p2": (2, (1, 0)),
        "p3": (5, (4, 3, 2)),
        "p4": (8, (7, 6, 5)),
    }


def test_lowered_production_stops_at_its_floor():
    table = game(mat(production={"heat": 1}), *[mat(production={"heat": 5})] * 2, seats=3)
    expected = {"p1": (1, (0,)), "p2": (5, (3,)), "p3": (5, (3,))}
    assert targets(table, play("heat_trappers")) == expected


def test_a_card_gives_the_resources_on_it():
    table = game(mat("predators"), mat(holding={"fish": 4, "birds": 1}))
    assert targets(table, use("predators"), "card") == {"fish": (4, (3,)), "birds": (1, (0,))}
    table = game(mat(holding={"fish": 4, "tardigrades": 1}))
    expected = {"fish": (4, (5,)), "tardigrades": (1, (2,))}
    assert targets(table, play("ceos_favorite_project"), "card") == expected


def test_the_neutral_player_has_no_number():
    assert targets(solo(mat(megacredits=6)), play("hired_raiders")) == {"p1": (5, (4, 3, 2))}


def test_a_cards_options_differ_by_more_than_their_small_words():
    def main_words(label):
        return set(re.findall(r"\w+", label.lower())) - {"a", "an", "1", "on", "to", "for"}

    words = words_for("en", "mars")
    pairs = [
        pair
        for card in CARDS
        for pair in combinations(
            [text for code, text in words.items() if code.startswith(f"answer.{card}_")], 2
        )
    ]
    assert len(pairs) > 50
    assert [pair for pair in pairs if main_words(pair[0]) == main_words(pair[1])] == []
