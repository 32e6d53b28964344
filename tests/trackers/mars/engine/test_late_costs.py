"""Costs that the move's own tile or colony may pay (M84). Only places that pay are offered."""

import pytest

from tests.seeds import random_for
from tests.trackers.mars.scenario import (
    DISCARD,
    game_with,
    mat,
    option,
    play,
    prelude,
    put,
    tiles,
)
from trackers.core.model.shapes import to_json

COLONIES = {"colonies": True, "colony_tiles": ["callisto", "ceres", "europa", "io", "luna"]}
PLAY_ANYWAY = option("project_eden", "play")


def cimmeria(*mats, **values):
    return game_with(*mats, options=COLONIES | {"board": "terra_cimmeria"}, **values)


def prelude_phase(*mats, **values):
    return game_with(*mats, options={"prelude_2": True}, phase="prelude", **values)


def colony(id):
    return {"kind": "build_colony", "colony": id}


@pytest.mark.parametrize("cities", [("C2", "D4"), ("B2", "C4"), ("B3", "D4")])
def test_urbanized_area_with_no_energy_goes_only_where_it_builds_on_callisto(cities):
    on_map = tiles("city", "p2", *cities)
    powered = cimmeria(mat(production={"energy": 1}), tiles=on_map)
    assert powered.spaces(play("urbanized_area")) > {"C3"}

    table = cimmeria(tiles=on_map)
    assert table.allows(play("urbanized_area"))
    assert table.filled_in(play("urbanized_area"))["choices"] == [
        put("city", "C3"),
        colony("callisto"),
    ]
    assert table.do(play("urbanized_area")).p1.production.energy == 0


def test_a_card_that_no_space_can_pay_for_may_be_recorded_on_any_of_them():
    table = game_with(tiles=tiles("city", "p2", "B3", "C5"))
    assert table.breaches(play("urbanized_area")) == ["production_too_low"]
    assert table.spaces(play("urbanized_area")) == {"B4", "C4"}


def test_a_cost_that_every_space_covers_rules_out_none():
    poor = cimmeria(mat(production={"energy": 1, "megacredits": -4}))
    rich = cimmeria(mat(production={"energy": 1}))
    assert poor.spaces(play("immigrant_city")) == rich.spaces(play("immigrant_city"))


def test_project_eden_offers_only_spaces_that_can_still_draw_enough():
    # On Tharsis the ocean areas A4 and B6 draw 1 and 2 cards, and the land C1, H3 and H4 one each.
    table = prelude_phase(mat(hand=0))
    assert table.spaces(prelude("project_eden", PLAY_ANYWAY)) == {"A4", "B6"}
    ocean = put("ocean", "A4")
    assert table.spaces(prelude("project_eden", PLAY_ANYWAY, ocean)) == {"C1", "H3", "H4"}
    greenery = put("greenery", "C1")
    assert table.spaces(prelude("project_eden", PLAY_ANYWAY, ocean, greenery)) == {"H3", "H4"}
    table.do(prelude("project_eden", PLAY_ANYWAY, ocean, greenery, put("city", "H3")))
    assert table.p1.hand == 0


def test_project_edens_city_must_leave_a_space_where_its_greenery_draws_a_card():
    table = prelude_phase(mat(hand=0), tiles=tiles("greenery", "p1", "A1"))
    cities = table.spaces(prelude("project_eden", PLAY_ANYWAY, put("ocean", "B6")))
    assert {"C1", "C2", "H2"} <= cities
    assert not {"A3", "E9"} & cities


@pytest.mark.parametrize("hand", [0, 1, 2])
def test_project_eden_may_be_discarded_whenever_the_hand_is_short(hand):
    table = prelude_phase(mat(hand=hand), tiles=tiles("ocean", None, "A2"))
    assert table.answers(prelude("project_eden")) == [DISCARD, PLAY_ANYWAY]
    assert table.do(prelude("project_eden", DISCARD)).p1.stock.megacredits == 100 + 15


def test_project_eden_is_discarded_automatically_where_no_spaces_draw_enough():
    table = prelude_phase(mat(hand=0), tiles=tiles("ocean", None, "A4", "B6"))
    assert table.do(prelude("project_eden")).p1.stock.megacredits == 100 + 15


@pytest.mark.parametrize("board", ["tharsis", "hellas", "elysium", "terra_cimmeria"])
@pytest.mark.parametrize("hand", [0, 2])
def test_no_answer_that_project_eden_offers_leads_to_a_refusal(board, hand):
    options = COLONIES | {"board": board, "prelude_2": True}
    table = game_with(mat(hand=hand), options=options, phase="prelude")
    pick = random_for(f"{board}{hand}").choice
    move = prelude("project_eden")
    while (verdict := table.check(move)).question:
        legal = [
            to_json(answer.choice) for answer in verdict.question.answers if not answer.breaches
        ]
        answer = pick([choice for choice in legal if choice != DISCARD])
        move = prelude("project_eden", *to_json(verdict.move.choices), answer)
    assert (verdict.breaches, verdict.state.oxygen) == ((), 1)
