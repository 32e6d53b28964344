"""Freely chosen (M201) and unlisted milestones and awards, and the players' standings in them."""

import pytest

from tests.trackers.mars.scenario import (
    MARS,
    TERRAFORMED,
    adjust,
    build,
    claim,
    fund,
    game_with,
    mat,
    move,
    new_game,
    project,
    tiles,
)
from tests.trackers.mars.words import ENGLISH, JAPANESE
from trackers.core.model.shapes import Malformed, from_json

LISTED = {entry.id: entry for entry in MARS.catalogue().honours}


def with_only(id, *mats, options=None, **values):
    return game_with(*mats, options={f"{LISTED[id].kind}s": [id]} | (options or {}), **values)


def standing(table, id):
    return next(standing for standing in MARS.standings(table.state) if standing.source == id)


def own(kind, *spaces):
    return tiles(kind, "p1", *spaces)


PRODUCTION = {"megacredits": -2, "steel": 1, "titanium": 2, "plants": 4, "energy": 8, "heat": 16}
PRODUCER = mat(production=PRODUCTION)
HOLDER = mat(holding={"birds": 2, "fish": 1, "ants": 4, "security_fleet": 8, "physics_complex": 0})
# Mine costs 4, Algae and Birds 10, Trees 13 and Capital 26. Virus is an event.
CARDS = mat("mine", "algae", "birds", "trees", "capital", "virus", "nuclear_zone")
TAGS = mat(tags={"earth": 3, "jovian": 1, "wild": 1})
# On Tharsis: A1, B1 and C1 are at the edge, and B2, C1 and D1 are volcanic.
BOARD = (
    own("greenery", "A1", "B1", "C2", "G4")
    | own("capital", "C4")
    | own("city", "phobos_space_haven")
    | tiles("ocean", None, "A2")
    | tiles("nuclear_zone", "p2", "G5")
)


@pytest.mark.parametrize(
    ("id", "player", "figure"),
    [
        ("metallurgist", PRODUCER, 3),
        ("engineer", PRODUCER, 24),
        ("producer", PRODUCER, 29),
        ("mogul", PRODUCER, 31),
        ("manufacturer", PRODUCER, 17),
        ("farmer", HOLDER, 7),
        ("trader", HOLDER, 3),
        ("collector", HOLDER, 1 + 3),
        ("incorporator", CARDS, 4),
        ("sponsor", CARDS, 1),
        ("philantropist", CARDS, 3),
        ("administrator", mat("land_claim", "research_coordination", "mine"), 2),
        ("terran", TAGS, 4),
        ("investor", TAGS, 3),
        ("traveller", TAGS, 4),
        ("planetologist", TAGS, 2 + 1 + 1),
        ("coastguard", mat(), 1),
        ("highlander", mat(), 5),
        ("suburbian", mat(), 2),
        ("geologist", mat(), 3),
        ("manager", mat(), 1),
        ("founder", mat(), 1),
        ("landscaper", mat(), 3),
        ("landshaper", mat(), 3),
        ("metropolist", mat(), 2),
    ],
)
def test_what_each_milestone_and_award_counts(id, player, figure):
    table = with_only(id, player, options={"venus": True}, tiles=BOARD)
    assert standing(table, id).figures["p1"] == figure


def test_each_milestone_and_award_has_a_name_and_a_description_in_both_languages():
    for words in (ENGLISH, JAPANESE):
        for id, listed in LISTED.items():
            assert {f"{listed.kind}.{id}", f"counts.{id}"} <= words.keys()


def test_chosen_milestones_replace_the_maps_and_venus_adds_its_own():
    table = new_game(milestones=["mayor", "thawer"], venus=True)
    milestones_and_awards = table.rulebook.milestones_and_awards(table.state)
    assert list(milestones_and_awards.milestones) == ["mayor", "thawer", "hoverlord"]
    assert "banker" in milestones_and_awards.awards


@pytest.mark.parametrize(
    ("options", "field", "code"),
    [
        ({"milestones": ["banker"]}, "options.milestones.0", "not_one_of"),
        ({"awards": ["mogul", "mogul"]}, "options.awards.1", "repeated"),
        ({"awards": ["constructor"]}, "options.awards.0", "needs_box"),
        ({"seats": 1, "awards": ["mogul"]}, "options.awards", "not_in_solo"),
    ],
)
def test_an_invalid_selection_is_rejected_and_its_field_is_named(options, field, code):
    with pytest.raises(Malformed) as refusal:
        new_game(**options)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_a_correction_changes_the_choice_but_cannot_drop_one_that_is_taken():
    table = game_with().do(adjust(("set", "chosen_awards", ["mogul"])), fund("mogul"))
    for edit in ("remove", "chosen_awards"), ("set", "chosen_awards", ["mogul", "king"]):
        with pytest.raises(Malformed):
            table.check(adjust(edit))


def test_briber_costs_20_and_has_no_requirement():
    assert with_only("briber").do(claim("briber")).p1.stock.megacredits == 80


@pytest.mark.parametrize(("money", "reached"), [(9, False), (10, True)])
def test_merchant_counts_what_is_left_after_paying(money, reached):
    goods = dict.fromkeys(["steel", "titanium", "plants", "energy", "heat"], 2)
    table = with_only("merchant", mat(megacredits=money, **goods))
    assert table.allows(claim("merchant")) == reached
    assert standing(table, "merchant").ahead == (("p1",) if reached else ())


def test_thawer_and_hydrologist_count_bonus_steps_but_not_the_world_government():
    options = {"milestones": ["thawer", "hydrologist"], "venus": True}
    table = game_with(options=options, oxygen=7).do(build("greenery", "G3"), project("asteroid"))
    table.do(build("ocean", "A2", by="p2"), move("end_turn", by="p2")).everyone_passes()
    table.do(move("world_government", parameter="temperature"))
    assert standing(table, "thawer").figures == {"p1": 2, "p2": 0}
    assert standing(table, "hydrologist").figures == {"p1": 0, "p2": 1}


def test_the_standing_names_who_has_reached_a_milestone_and_who_leads_an_award():
    table = game_with(mat(hand=16, heat=2), mat(hand=17, heat=2), mat(), seats=3)
    planner = standing(table, "planner")
    assert (planner.ahead, planner.needs) == (("p1", "p2"), 16)
    assert standing(table, "thermalist").ahead == ("p1", "p2")


def test_an_unlisted_milestone_is_an_action_that_costs_8_scores_5_and_is_claimed_once():
    table = game_with().do(move("claim_unlisted_milestone", name="Minimalist"))
    assert (table.actions_taken, table.p1.stock.megacredits) == (1, 92)
    assert table.points("milestones") == [5, 0]
    again = move("claim_unlisted_milestone", name=" minimalist")
    assert table.breaches(again) == ["milestone_claimed"]


def test_an_unlisted_award_keeps_the_score_open_until_everyone_has_a_figure():
    table = game_with(**TERRAFORMED).do(fund("miner"), move("fund_unlisted_award", name="Curator"))
    assert table.p1.stock.megacredits == 100 - 8 - 14
    (id,) = table.unlisted_awards
    table.everyone_passes().do(adjust(("set", f"unlisted_awards.{id}.figures.p1", 3)))
    assert (table.phase, table.score().final, table.points("awards")) == ("finished", False, [5, 5])
    table.do(adjust(("set", f"unlisted_awards.{id}.figures.p2", 4)))
    assert (table.score().final, table.points("awards")) == (True, [5, 10])


def test_an_unlisted_award_named_at_setup_is_offered_like_any_other():
    table = game_with(options={"awards": [], "unlisted_awards": ["Curator"]})
    (offer,) = MARS.options(table.state, "p1", (), ["fund_award"])
    assert MARS.card_name(table.state, offer.move.award) == "Curator"


def test_a_sheet_scores_awards_from_any_map_or_expansion_and_unlisted_ones():
    def player(name, *figures):
        figures = dict(zip(["founder", "venuphile", "unlisted_1"], figures, strict=True))
        return {"name": name, "terraform_rating": 20, "award_figures": figures}

    players = [player("Ada", 1, 0, -1) | {"milestones": ["thawer"]}, player("Ben", 0, 2, 0)]
    sheet = {"players": players, "awards": list(players[0]["award_figures"])}
    score = MARS.score_sheet(from_json(MARS.sheet_type, sheet))
    assert [parts["awards"] for parts in score.scores.values()] == [5, 10]
