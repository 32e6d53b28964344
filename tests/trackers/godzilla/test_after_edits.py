"""Whatever is corrected or recorded anyway, each kaiju keeps its 30 cards."""

import pytest

from tests.seeds import random_for
from tests.trackers.godzilla.scenario import GODZILLA, KAIJU, adjust, damage, game, move, play
from trackers.core.model.shapes import Malformed, from_json, to_json
from trackers.godzilla.model.box import Effects


def test_a_card_that_turns_up_elsewhere_has_left_the_deck():
    assert game().do(adjust(players__p1__hand=7)).piles("p1") == (7, 23, 0)
    assert game().do(adjust(players__p2__trophies=["p1"])).piles("p1") == (5, 24, 0)
    assert game().do(adjust(players__p1__deck=20)).piles("p1") == (5, 20, 5)
    assert game(p1={"deck": 1}).do(adjust(players__p1__hand=7)).piles("p1") == (7, 0, 23)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"players__p1__deck": 26}, "not_thirty"),
        ({"players__p1__trophies": ["p1"]}, "not_one_of"),
        ({"players__p1__kaiju": "megalon"}, "repeated"),
        ({"lower_event": "armored_assault"}, "repeated"),
        ({"king": "p5"}, "not_one_of"),
    ],
)
def test_a_correction_that_no_table_could_show_is_refused(edit, code):
    with pytest.raises(Malformed, match=code):
        game().check(adjust(**edit))


def test_a_card_played_from_an_empty_hand_was_miscounted_in_the_deck():
    assert game(p1={"hand": 0}).do(play(), anyway=["hand_too_small"]).piles("p1") == (0, 29, 1)
    assert game(p1={"hand": 0, "removed": 30}).breaches(play())[-1] == "no_cards_left"


def test_calling_off_damage_puts_the_card_away_without_its_effects():
    table = game().do(play(damage("p2"), attack=1, effects={"draw": 1}), adjust(hits=[]))
    assert table.piles("p1") == (4, 25, 1)


def test_a_trophy_found_after_the_end_reopens_the_scoring():
    table = game(2, phase="finished").do(adjust(players__p2__trophies=["p1"]))
    assert table.phase == "scoring"


def test_a_corrected_card_counts_from_then_on():
    table = game().do(play(id="roar", momentum=True), adjust(box__cards__roar__cost=2))
    assert table.do(move("play_card", card="roar")).p1.energy == 0


def random_face(random):
    def effects():
        names = random.sample(list(vars(Effects())), 3)
        return {name: type(getattr(Effects, name))(random.randint(1, 3)) for name in names}

    numbers = ("cost", "move", "attack", "range", "defence")
    flags = ("momentum", "enhancement", "several_targets", "head", "barrage")
    return (
        {name: random.choice([0, 0, 1, 4]) for name in numbers}
        | {name: random.random() < 0.4 for name in flags}
        | {"name": "Test", "effects": effects(), "barrage_effects": effects()}
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_cards_played_in_any_way_leave_thirty_each_and_a_valid_state(seed):
    random = random_for(seed)
    cards = {f"c{n}": random_face(random) | {"kaiju": KAIJU[n % 4]} for n in range(24)}
    events = random.sample(list(GODZILLA.catalogue().events), 2)
    table = game(events=events, box={"cards": cards})
    for _ in range(100):
        seat = table.hits[0].target if table.hits else random.choice(sorted(table.players))
        offers = list(GODZILLA.moves_to_try(table.state, seat, random.sample(sorted(cards), 6)))
        if not offers:
            continue
        verdict = table.check(to_json(random.choice(offers)))
        while verdict.question:
            each, answer = to_json(verdict.move), random.choice(verdict.question.answers)
            verdict = table.check(each | {"choices": [*each["choices"], to_json(answer.choice)]})
        if verdict.recordable:
            table.do(to_json(verdict.move), anyway=[breach.code for breach in verdict.breaches])
    assert from_json(GODZILLA.state_type, to_json(table.state)) == table.state
    assert any(player.trophies for player in table.players.values())
