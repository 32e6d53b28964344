"""Milestones and awards."""

import pytest

from tests.trackers.mars.scenario import (
    claim,
    fund,
    game,
    mat,
    sell,
    tiles,
)
from tests.trackers.mars.words import assert_translated

SPACES = "ganymede_colony", "C4", "G3"


@pytest.mark.parametrize(
    ("milestone", "needs", "having"),
    [
        ("terraformer", 35, lambda n: game(mat(terraform_rating=n))),
        ("mayor", 3, lambda n: game(tiles=tiles("city", "p1", *SPACES[:n]))),
        ("gardener", 3, lambda n: game(tiles=tiles("greenery", "p1", *["A1", "A3", "C4"][:n]))),
        ("builder", 8, lambda n: game(mat(tags={"building": n}))),
        ("planner", 16, lambda n: game(mat(hand=n))),
    ],
)
def test_a_milestone_that_you_have_reached_costs_eight_and_scores_five(milestone, needs, having):
    assert having(needs - 1).breaches(claim(milestone)) == ["milestone_not_reached"]
    table = having(needs).do(claim(milestone))
    assert (table.p1.stock.megacredits, table.points("milestones")) == (92, [5, 0])


def test_a_milestone_is_kept_when_its_condition_no_longer_holds():
    assert game(mat(hand=16)).do(claim("planner"), sell(16)).points("milestones") == [5, 0]


def test_three_milestones_are_claimed_once_each_and_one_player_may_have_several():
    table = game(mat(hand=16, terraform_rating=35), milestones={"mayor": "p1", "builder": "p1"})
    assert table.do(claim("planner")).points("milestones") == [15, 0]
    assert table.breaches(claim("planner")) == ["milestone_claimed"]
    assert table.breaches(claim("terraformer")) == ["milestones_full"]


def test_three_awards_are_funded_once_each_for_8_14_and_20():
    table = game(mat(), mat(passed=True))
    left = [table.do(fund(a)).p1.stock.megacredits for a in ("miner", "banker", "landlord")]
    assert left == [92, 78, 58]
    assert table.breaches(fund("miner")) == ["award_funded"]
    assert table.breaches(fund("scientist")) == ["awards_full"]


@pytest.mark.parametrize(
    ("heats", "points"),
    [
        ((1, 3, 2), [0, 5, 2]),
        ((3, 3, 2), [5, 5, 0]),
        ((3, 2, 2, 1), [5, 2, 2, 0]),
        ((2, 3), [0, 5]),
        ((2, 2), [5, 5]),
        ((1, 0, 0), [5, 2, 2]),
        ((0, 0, 0), [5, 5, 5]),
    ],
)
def test_an_award_gives_five_and_two_but_no_second_place_after_a_tie_or_for_two(heats, points):
    table = game(*(mat(heat=heat) for heat in heats), awards={"thermalist": "p1"})
    assert table.points("awards") == points


@pytest.mark.parametrize(
    ("award", "first", "second"),
    [
        (
            "banker",
            mat(production={"megacredits": -1}),
            mat(production={"megacredits": -2}, terraform_rating=40),
        ),
        ("scientist", mat(corporation="inventrix"), mat("special_design", "invention_contest")),
        ("miner", mat(steel=2, titanium=2), mat(titanium=3, production={"steel": 9})),
        ("thermalist", mat(heat=1), mat(production={"heat": 9})),
    ],
)
def test_each_award_has_its_measure_whoever_funded_it(award, first, second):
    assert game(first, second, awards={award: "p2"}).points("awards") == [5, 0]
    assert game(first, second).points("awards") == [0, 0]


def test_landlord_counts_special_tiles_and_cities_off_mars_but_no_claim():
    own = tiles("city", "p1", "ganymede_colony") | tiles("lava_flows", "p1", "B2")
    table = game(
        tiles=own | tiles("city", "p2", "C4"), claims={"G3": "p2"}, awards={"landlord": "p2"}
    )
    assert table.points("awards") == [5, 0]


def test_a_claim_that_ends_a_rivals_turn_warns_only_if_it_costs_them_a_milestone():
    def cautions(rival, **values):
        table = game(rival, mat(hand=16), **values).do(sell())
        verdict = table.check(claim("planner", by="p2"))
        assert verdict.ruling() == "legal"
        for caution in verdict.cautions:
            assert_translated("caution", caution)
        return [
            (caution.facts["player"], caution.facts["milestone"]) for caution in verdict.cautions
        ]

    two_claimed = {"milestones": {"mayor": "p2", "gardener": "p2"}}
    assert cautions(mat(hand=17)) == [("p1", "planner")]
    assert cautions(mat(terraform_rating=35), **two_claimed) == [("p1", "terraformer")]
    assert cautions(mat(terraform_rating=35)) == []
    assert cautions(mat(hand=17, megacredits=6)) == []
    assert cautions(mat(), **two_claimed) == []
    assert game(mat(hand=17)).do(sell()).check(sell(by="p2")).cautions == ()
