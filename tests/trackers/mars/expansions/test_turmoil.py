"""The committee, the policies and Turmoil's cards."""

import pytest

from tests.trackers.mars.samples.turmoil import (
    NONE_LEFT,
    OPTIONS,
    VENUS_AND_COLONIES,
    ban,
    policy,
    send,
    to,
    turmoil,
)
from tests.trackers.mars.scenario import (
    MARS,
    adjust,
    build,
    claim,
    mat,
    move,
    new_game,
    option,
    play,
    prelude,
    project,
    put,
    through,
    tiles,
    use,
)
from trackers.core.model.shapes import Malformed, from_json

PRELUDE_2 = {"prelude": True, "prelude_2": True}


def reds(*mats, options=None, **table):
    return turmoil(*mats, ruling_party="reds", options=options, table=table)


def error_code(attempt):
    with pytest.raises(Malformed) as caught:
        attempt()
    return caught.value.code


def test_the_first_two_events_each_seat_a_neutral_delegate_and_the_greens_rule():
    committee = new_game(**OPTIONS).turmoil
    assert (committee.ruling_party, committee.dominant_party) == ("greens", "mars_first")
    assert committee.parties.kelvinists.leader == committee.chairman == "neutral"
    assert (committee.lobby["p1"], committee.reserve) == (1, {"p1": 6, "p2": 6, "neutral": 11})
    assert new_game().turmoil is None


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"turmoil": True}, "two_events"),
        (OPTIONS | {"global_events": ["riots", "riots"]}, "two_events"),
        (OPTIONS | {"global_events": ["riots", "picnic"]}, "unknown_event"),
        (OPTIONS | {"global_events": ["riots", "jovian_tax_rights"]}, "event_left_out"),
        (OPTIONS | {"turmoil": False}, "only_with_turmoil"),
    ],
)
def test_a_table_needs_two_events_of_its_own_expansions(options, fault):
    assert error_code(lambda: new_game(**options)) == fault


def test_terraformer_needs_26():
    assert turmoil(mat(terraform_rating=26)).allows(claim("terraformer"))
    assert not turmoil(mat(terraform_rating=25)).allows(claim("terraformer"))


def test_the_lobbys_delegate_is_free_and_the_next_costs_5():
    table = turmoil().do(send("reds"), send("reds"))
    assert (table.p1.stock.megacredits, table.active_player) == (95, "p2")
    assert (table.turmoil.dominant_party, table.turmoil.influence["p1"]) == ("reds", 2)


def test_a_player_may_pay_for_a_delegate_and_keep_the_one_in_the_lobby():
    table = turmoil().do(send("reds", source="reserve"))
    assert (table.p1.stock.megacredits, table.turmoil.lobby["p1"]) == (95, 1)


def test_a_tie_changes_neither_the_leader_nor_the_dominant_party():
    assert turmoil().do(send("reds")).turmoil.dominant_party == "mars_first"
    assert turmoil().do(send("mars_first")).turmoil.parties.mars_first.leader == "neutral"


def test_a_card_takes_the_lobbys_delegate_only_when_the_reserve_is_empty():
    table = turmoil(mat("martian_media_center"), parties={"reds": {"p1": 5}})
    assert table.do(use("martian_media_center", to("unity"))).turmoil.lobby["p1"] == 1
    table = turmoil(mat("martian_media_center"), parties={"reds": {"p1": 6}})
    assert table.do(use("martian_media_center", to("unity"))).turmoil.lobby["p1"] == 0


@pytest.mark.parametrize(
    ("others", "leader"),
    [({"p1": 2, "p2": 2}, "p2"), ({"p1": 2, "p4": 2}, "p4"), ({"neutral": 2, "p1": 2}, "p1")],
)
def test_a_tie_after_a_ban_goes_round_from_the_active_player_and_neutral_last(others, leader):
    parties, turn = {"reds": {"p3": 2} | others}, {"active_player": "p2"}
    table = turmoil(seats=4, parties=parties, chairman="p2", table=turn)
    table.do(play("banned_delegate", ban("reds", "p3"), by="p2"))
    assert table.turmoil.parties.reds.leader == leader


def test_a_tie_after_recruitment_goes_to_the_recruiter():
    table = turmoil(parties={"reds": {"neutral": 2, "p2": 2, "p1": 1}}).do(play("recruitment"))
    assert table.turmoil.parties.reds.delegates == {"neutral": 1, "p1": 2, "p2": 2}
    assert table.turmoil.parties.reds.leader == "p1"


def test_a_ban_with_no_target_is_played_for_nothing():
    table = turmoil(chairman="p1")
    assert table.after(play("banned_delegate")).turmoil == table.turmoil


def test_a_banned_delegate_goes_to_the_reserve_even_if_the_lobby_is_empty():
    table = turmoil(chairman="p1", parties={"reds": {"p2": 7}}, lobby={"p2": 0})
    table.do(play("banned_delegate"))
    assert (table.turmoil.lobby["p2"], table.turmoil.reserve["p2"]) == (0, 1)


def test_colonial_envoys_is_played_for_nothing_without_a_colony():
    table = turmoil(ruling_party="unity", options=VENUS_AND_COLONIES | PRELUDE_2)
    assert table.after(play("colonial_envoys")).turmoil == table.turmoil


def test_red_appeasement_through_a_prelude_costs_the_whole_first_generation():
    mats = mat(), mat(preludes_played=2)
    table = turmoil(*mats, options=PRELUDE_2, table={"phase": "prelude"})
    table.do(prelude("high_circles", to("reds", 2)))
    table.do(prelude("eccentric_sponsor", through("red_appeasement")))
    assert (table.phase, table.active_player, table.p1.passed) == ("action", "p2", True)
    assert table.p1.production.megacredits == 2


def test_no_policy_applies_to_the_opening_preludes_or_the_final_conversion():
    table = turmoil(options={"prelude": True}, table={"phase": "prelude"})
    assert (
        table.do(prelude("experimental_forest", put("greenery", "G1"))).p1.stock.megacredits == 100
    )
    table = turmoil(mat(plants=8), table={"phase": "final_greenery"})
    assert table.do(move("final_greenery", put("greenery", "G1"))).p1.stock.megacredits == 100
    assert turmoil().do(build("greenery", "G1")).p1.stock.megacredits == 100 - 23 + 4


def test_the_scientists_policy_is_once_a_generation_and_the_kelvinists_is_not():
    assert (
        not turmoil(ruling_party="scientists").do(policy("scientists")).allows(policy("scientists"))
    )
    table = turmoil(ruling_party="kelvinists").do(policy("kelvinists"), policy("kelvinists"))
    assert (table.p1.production.heat, table.p1.stock.megacredits) == (2, 80)


@pytest.mark.parametrize(("megacredits", "breaches"), [(12, []), (11, ["fee_unpaid"])])
def test_the_reds_charge_for_every_step_and_titanium_cannot_pay_them(megacredits, breaches):
    table = reds(mat(megacredits=megacredits, titanium=9), options={"venus": True}, venus=14)
    assert table.breaches(play("giant_solar_shade")) == breaches


def test_the_total_fee_is_shown_before_a_space_is_chosen():
    verdict = reds().check(play("comet"))
    assert verdict.question
    assert [(caution.code, caution.facts) for caution in verdict.cautions] == [
        ("fee", {"amount": 6})
    ]


def test_a_step_that_gives_no_rating_costs_no_fee():
    assert reds(temperature=8).do(project("asteroid")).p1.stock.megacredits == 100 - 14


def test_helion_pays_the_reds_with_heat():
    table = reds(mat(corporation="helion", megacredits=1, heat=10)).do(move("convert_heat"))
    assert (table.p1.stock.megacredits, table.p1.stock.heat) == (0, 0)


@pytest.mark.parametrize(
    ("diseases", "megacredits", "options"),
    [(1, 3, ["remove"]), (1, 2, []), (0, 9, ["flip", "decline"]), (0, 8, ["decline"])],
)
def test_pharmacy_union_must_pay_for_a_cure_and_may_flip_only_if_it_can_pay(
    diseases, megacredits, options
):
    union = mat(corporation="pharmacy_union", megacredits=megacredits + 9)
    union["cards"] = {"pharmacy_union": {"resources": diseases}}
    table = reds(union, options={"promos": True})
    moves = {
        n: play("lagrange_observatory", option("pharmacy_union", n))
        for n in ("remove", "flip", "decline")
    }
    assert [name for name, candidate in moves.items() if table.allows(candidate)] == options
    assert table.allows(play("lagrange_observatory")) == bool(options)


def test_the_default_payment_wastes_metal_rather_than_the_fees_money():
    table = reds(mat(megacredits=3, titanium=5))
    assert table.filled_in(play("asteroid"))["payment"] == {"titanium": 5}
    assert table.allows(play("asteroid"))


def test_only_the_spaces_that_earn_the_fee_are_legal():
    table = reds(mat(megacredits=19), tiles=tiles("ocean", None, "F7"))
    assert table.allows(project("aquifer"))
    assert table.spaces(project("aquifer")) == {"F6", "F8"}
    (offer,) = (
        v for v in MARS.options(table.state, "p1") if vars(v.move).get("project") == "aquifer"
    )
    assert not offer.breaches
    assert reds(mat(megacredits=19)).breaches(project("aquifer")) == ["fee_unpaid"]


def test_a_second_ocean_beside_the_first_may_earn_the_fee():
    table = reds(mat(megacredits=23 + 4))
    assert {"A2", "D8"}.isdisjoint(table.spaces(play("ice_asteroid")))
    assert table.spaces(play("ice_asteroid", put("ocean", "E4"))) == {"E5"}


def test_frontier_town_pays_for_the_south_pole_three_times_and_gets_three_oceans():
    hellas = PRELUDE_2 | {"board": "hellas"}
    table = turmoil(mat(production={"energy": 1}), ruling_party="mars_first", options=hellas)
    oceans = [put("ocean", space) for space in ("A1", "C1", "D7")]
    table.do(play("frontier_town", put("city", "I3"), *oceans))
    assert (table.oceans, table.p1.stock.megacredits) == (3, 100 - 11 - 18)


def test_a_delegate_space_sends_one_and_is_illegal_for_a_player_with_none():
    vastitas = {"board": "vastitas_borealis"}
    table = turmoil(options=vastitas).do(project("city", put("city", "D8"), to("unity")))
    assert table.turmoil.parties.unity.leader == "p1"
    assert {"D8", "I1"}.isdisjoint(turmoil(options=vastitas, **NONE_LEFT).spaces(project("city")))


def test_leaders_and_the_chairman_score_a_point_each():
    table = turmoil(parties={"reds": {"p1": 1}, "unity": {"p1": 2, "p2": 1}}, chairman="p2")
    assert table.points("politics") == [2, 1]


def test_lobbyist_counts_the_chair_and_politician_counts_leaders_and_influence():
    rest = {"milestones": ["mayor", "gardener", "builder", "planner", "lobbyist"]}
    rest["awards"] = ["landlord", "banker", "scientist", "miner", "politician"]
    parties = {"reds": {"p1": 5}, "unity": {"p1": 1}}
    table = turmoil(parties=parties, chairman="p1", lobby={"p1": 0}, options=rest)
    assert table.allows(claim("lobbyist"))
    figures = {standing.source: standing.figures for standing in MARS.standings(table.state)}
    assert figures["politician"] == {"p1": 2 + 3, "p2": 0}


def test_leaders_dominance_and_influence_follow_a_correction():
    table = turmoil().do(adjust(("set", "turmoil.parties.kelvinists.delegates.p2", 2)))
    committee = table.turmoil
    assert (committee.parties.kelvinists.leader, committee.dominant_party) == ("p2", "kelvinists")
    assert (committee.influence["p2"], committee.reserve["p2"]) == (2, 4)


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("parties.reds.delegates.p1", 7, "too_many_delegates"),
        ("parties.kelvinists.leader", "p1", "leader_outnumbered"),
        ("dominant_party", "reds", "party_outnumbered"),
        ("influence.p1", 3, "follows_the_delegates"),
        ("events.current", "riots", "repeated"),
    ],
)
def test_a_correction_to_an_impossible_committee_is_rejected(key, value, fault):
    assert error_code(lambda: turmoil().check(adjust(("set", f"turmoil.{key}", value)))) == fault


def test_a_sheet_counts_at_most_seven_politics_points():
    def totals(*posts, **sheet):
        players = [{"name": f"P{n}", "terraform_rating": 30, "politics": n} for n in posts]
        score = MARS.score_sheet(from_json(MARS.sheet_type, {"players": players} | sheet))
        return [parts["total"] for parts in score.scores.values()]

    assert totals(3, 4, turmoil=True) == [33, 34]
    assert error_code(lambda: totals(3, 5, turmoil=True)) == "too_many_posts"
    assert error_code(lambda: totals(0, 1)) == "only_with_turmoil"
