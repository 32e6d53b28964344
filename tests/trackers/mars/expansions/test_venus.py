"""Venus Next: the track, the World Government, solo games and scoring."""

import pytest

from tests.trackers.mars.samples.venus import govern, governing, venus
from tests.trackers.mars.scenario import (
    MARS,
    TERRAFORMED,
    adjust,
    claim,
    game,
    game_with,
    mat,
    new_game,
    play,
    project,
    put,
)
from trackers.core.model.shapes import Malformed, from_json

SCRAP = project("air_scrapping")


def test_8_percent_draws_a_card_and_16_gives_another_rating():
    assert venus(venus=6).do(SCRAP).p1.hand == 6
    table = venus(venus=14).do(play("giant_solar_shade"))
    assert (table.venus, table.p1.terraform_rating) == (20, 24)


def test_air_scrapping_at_the_maximum_is_legal_and_earns_nothing():
    table = venus(mat(corporation="aphrodite"), venus=30).do(SCRAP)
    assert (table.venus, table.p1.terraform_rating, table.p1.stock.megacredits) == (30, 20, 85)


def test_a_table_without_the_expansion_has_none_of_it():
    table = game()
    assert table.venus is None
    assert table.breaches(SCRAP) == ["project_not_in_this_game"]
    assert table.everyone_passes().phase == "research"


def test_the_first_player_of_the_generation_just_played_governs_after_production():
    table = venus(first_player="p2").everyone_passes()
    assert (table.phase, table.active_player, table.generation) == ("world_government", "p2", 1)
    assert table.p1.stock.megacredits == 120
    assert table.breaches(govern("venus")) == ["out_of_turn"]
    table.do(govern("venus", by="p2"))
    assert (table.phase, table.first_player, table.venus) == ("research", "p1", 2)


def test_the_variant_leaves_the_world_government_out():
    table = game_with(options={"venus": True, "world_government": False})
    assert table.everyone_passes().phase == "research"


def test_a_correction_can_take_the_world_government_out_while_it_waits():
    assert governing().do(adjust(("set", "world_government", False))).phase == "research"


@pytest.mark.parametrize(
    ("parameter", "level"), [("venus", 6), ("venus", 14), ("temperature", -26)]
)
def test_nobody_earns_the_world_governments_rating_or_bonus(parameter, level):
    table = governing(**{parameter: level})
    assert table.after(govern(parameter)).p1 == table.p1


def test_the_world_governments_chain_ocean_pays_only_triggers_for_anyone():
    table = governing(mat(), mat("arctic_algae"), oxygen=7, temperature=-2)
    after = table.after(govern("oxygen", put("ocean", "A2")))
    assert (after.oxygen, after.temperature, after.oceans) == (8, 0, 1)
    assert (after.p1, after.p2.stock.plants) == (table.p1, 2)


def test_aphrodite_is_paid_for_the_world_governments_step():
    table = governing(mat(), mat(corporation="aphrodite")).do(govern("venus"))
    assert table.p2.stock.megacredits == 102


def test_venus_is_no_end_condition_and_the_last_generation_has_no_world_government():
    assert venus(**TERRAFORMED).everyone_passes().phase == "finished"


def test_a_last_goal_that_the_world_government_reaches_leaves_a_generation_to_play():
    assert governing(**TERRAFORMED | {"oxygen": 13}).do(govern("oxygen")).phase == "research"


def test_with_all_four_at_the_maximum_the_world_government_does_nothing():
    table = venus(seats=1, venus=30, **TERRAFORMED)
    assert table.everyone_passes().phase == "research"


@pytest.mark.parametrize(("level", "winners"), [(28, ()), (30, ("p1",))])
def test_a_solo_game_needs_venus_too_and_gets_no_last_step(level, winners):
    table = venus(seats=1, generation=14, venus=level, **TERRAFORMED).everyone_passes()
    assert (table.phase, tuple(table.score().winners)) == ("finished", winners)


def test_a_solo_game_cannot_leave_the_world_government_out():
    with pytest.raises(Malformed):
        new_game(1, venus=True, world_government=False)


def test_hoverlord_counts_the_floaters_on_a_corporation():
    def holding(count):
        return venus(mat(corporation="celestic", holding={"celestic": count, "dirigibles": 3}))

    assert holding(4).allows(claim("hoverlord"))
    assert holding(3).breaches(claim("hoverlord")) == ["milestone_not_reached"]


def test_venuphile_counts_no_wild_tags():
    table = venus(mat("dirigibles"), mat(tags={"wild": 2}), awards={"venuphile": "p2"})
    assert table.points("awards") == [5, 0]


def test_a_sheet_scores_hoverlord_venuphile_and_a_corporations_floaters():
    cards = {"celestic": {"resources": 7}}
    ada = {"corporation": "celestic", "cards": cards, "milestones": ["hoverlord"]}
    players = [
        {"name": "Ada", "terraform_rating": 30} | ada,
        {"name": "Ben", "terraform_rating": 30, "award_figures": {"venuphile": 2}},
    ]
    sheet = from_json(MARS.sheet_type, {"venus": True, "awards": ["venuphile"], "players": players})
    assert [parts["total"] for parts in MARS.score_sheet(sheet).scores.values()] == [37, 35]
