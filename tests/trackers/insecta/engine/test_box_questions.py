"""Each printed value is asked for once, when it is first needed."""

import pytest

from tests.trackers.insecta.scenario import ANA, BOX, DRAWN, Table, claiming, drawn, grant, value
from trackers.core.model.shapes import to_json

RESEARCHERS_ONLY = {"researchers": BOX["researchers"]}
TILE = "box.season_tiles.spring_summer_1"


def answers(verdict):
    return {answer.choice: answer.breaches for answer in verdict.question.answers}


def test_a_season_tiles_size_and_icons_are_asked_for_once():
    table = Table.at_the_start(None, RESEARCHERS_ONLY)
    assert table.asks("take_space", space=2) == "spaces"
    size = value(f"{TILE}.size", 4)
    assert table.asks("take_space", space=2, choices=[size]) == "icons"
    table.do("take_space", space=2, choices=[size, grant(f"{TILE}.spaces.2", travel=2, medal=1)])
    assert table.actions() == {"travel": 2, "medal": 1}
    table.do("end_turn")
    assert table.asks("take_space", space=1) == "icons"

    next_game = Table.at_the_start(None, to_json(table.state.box))
    next_game.do("take_space", space=2, choices=[drawn("spring_summer_1")])
    assert next_game.actions() == {"travel": 2, "medal": 1}


def test_a_tile_has_a_space_for_every_player():
    table = Table.at_the_start(None, RESEARCHERS_ONLY)
    sizes = {
        choice.value: breaches
        for choice, breaches in answers(table.judge("take_space", space=1)).items()
    }
    assert (sizes[2], sizes[3]) == (("too_few_spaces",), ())


def test_tiles_from_an_earlier_game_are_offered_but_not_assumed():
    tiles = BOX["season_tiles"] | {"for_two": {"players": 2}}
    table = Table.at_the_start(
        {"season_tiles": {"autumn_winter": "b"}}, BOX | {"season_tiles": tiles}
    )
    listed = [choice.id for choice in answers(table.judge("take_space", space=2))]
    assert listed == ["a", "spring_summer_1"]
    table.do("take_space", space=2, choices=[drawn("a")])
    assert table.asks("claim_medal", medal="1") == "ladder"


def test_an_arrow_is_asked_for_once_in_each_direction():
    table = Table.on_space(3, {"actions": {"travel": 1}})
    assert table.asks("travel", camp="asia_b") is None
    assert table.asks("travel", camp="europe_b") == "arrow"
    table.do("travel", camp="europe_b", choices=[value("box.arrows.asia_europe", True)])
    assert table.state.box.arrows == {"asia_europe": True}
    assert table.asks("travel", camp="asia_a") == "arrow"


def test_only_the_bonuses_being_paid_are_asked_for():
    table, ladder = Table.on_space(2), "box.ladders.new"
    choices = [drawn("new"), value(f"{ladder}.size", 3)]
    choices += [value(f"{ladder}.numbers.{step}", n) for step, n in enumerate((3, 5, 8), 1)]
    choices += claiming(4, "1")["choices"]
    assert table.asks("claim_medal", medal="2", choices=choices) == "bonus"
    table.do("claim_medal", medal="2", choices=[*choices, grant(f"{ladder}.bonuses.1", points=7)])
    assert (table[ANA].track, list(table.state.box.ladders["new"].bonuses)) == (7, ["1"])


def claim_with_answers(table, *answers):
    """Answers a claim's questions in order, and returns their subjects."""
    choices = [drawn("new")]
    for answer in answers:
        verdict = table.judge("claim_medal", medal="2", choices=choices)
        assert not verdict.breaches
        subject = verdict.question.answers[0].choice.subject
        is_grant = isinstance(answer, dict)
        choices.append(grant(subject, **answer) if is_grant else value(subject, answer))
    table.do("claim_medal", medal="2", choices=choices)
    return [choice["subject"].removeprefix("box.ladders.new.") for choice in choices[1:]]


def test_a_claim_asks_only_about_the_steps_that_it_pays():
    table = Table.on_space(2, {"actions": {"medal": 2}})
    first = claim_with_answers(table, 3, 3, "1", {"points": 2})
    assert first == ["achieved", "numbers.1", "marker", "bonuses.1"]
    assert claim_with_answers(table, 5, 5, {"points": 4}) == ["achieved", "numbers.2", "bonuses.2"]
    assert (table[ANA].medals, table[ANA].track) == ({"2": 2}, 6)


@pytest.mark.parametrize(("next_number", "size"), [(6, None), ("none", 1)])
def test_a_claim_above_the_known_steps_asks_for_the_next_step(next_number, size):
    table = Table.on_space(2)
    claim_with_answers(table, 4, 3, next_number, "1", {"points": 2})
    assert (table[ANA].medals, table.state.box.ladders["new"].size) == ({"2": 1}, size)


def test_a_claim_below_a_new_ladder_is_a_breach():
    choices = [drawn("new"), value("achieved", 2), value("box.ladders.new.numbers.1", 3)]
    assert Table.on_space(2).breaches("claim_medal", medal="2", choices=choices) == ["below_ladder"]


def test_a_ladders_numbers_must_increase():
    choices = [drawn("new"), value("box.ladders.new.size", 2)]
    choices += [value(f"box.ladders.new.numbers.{step}", 4) for step in (1, 2)]
    assert Table.on_space(2).breaches("claim_medal", medal="2", choices=choices) == [
        "not_an_answer"
    ]


def test_fragments_score_from_1_to_9_and_more_never_score_less():
    position = DRAWN | {"players": {ANA: {"fragments": 2}}}
    table = Table.at_the_start(position, BOX | {"fragments": {"1": 3, "3": 6}})
    listed = answers(table.judge("value_fragments"))
    assert [choice.value for choice in listed] == list(range(1, 10))
    assert [choice.value for choice, breaches in listed.items() if not breaches] == [3, 4, 5, 6]
    assert set(listed.values()) == {(), ("fragments_out_of_order",)}


def test_points_for_a_new_fragment_count_are_asked_for_at_once():
    table = Table.on_space(2, {"fragments": 1})
    claim = claiming(4, "1")
    assert table.asks("claim_medal", **claim) == "fragment_points"
    table.do("claim_medal", medal="1", choices=[*claim["choices"], value("box.fragments.2", 5)])
    assert table[ANA].score == 1 + 2 + 5


def test_later_moves_use_a_corrected_value():
    table = Table.at_the_start()
    table.adjust("box.season_tiles.a.spaces.3", {"medal": 2})
    table.do("take_space", space=3)
    assert table.actions() == {"medal": 2}


def test_a_season_tile_shows_the_face_for_the_number_of_players():
    table = Table.at_the_start(
        None, BOX | {"season_tiles": {"3": {"players": 3}, "2": {"players": 2}}}
    )
    assert table.breaches("take_space", space=1, choices=[drawn("3")]) == []
    assert table.breaches("take_space", space=1, choices=[drawn("2")]) == ["wrong_face"]


def test_the_two_seasons_have_different_tiles():
    table = Table.at_the_start({"season_tiles": {"autumn_winter": "b"}})
    assert table.breaches("take_space", space=1, choices=[drawn("a")]) == []
    assert table.breaches("take_space", space=1, choices=[drawn("b")]) == ["already_in_play"]


def test_each_medal_has_a_ladder_of_its_own():
    table = Table.on_space(2)
    assert table.breaches("claim_medal", medal="1", choices=[drawn("x")]) == []
    assert table.breaches("claim_medal", medal="2", choices=[drawn("x")]) == ["already_in_play"]
