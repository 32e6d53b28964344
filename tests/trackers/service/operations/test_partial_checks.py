"""Checks with `partial`, in which the position gives only some of the values."""

import pytest

from tests.api.problems import field_errors
from tests.client import API
from tests.openapi_checks import assert_matches_openapi
from tests.trackers.service.memory_host import ServiceClient

VENUS = {"options": {"venus": True}}
TURMOIL = {"turmoil": True, "global_events": ["riots", "pandemic"]}
COLONIES = {"colonies": True, "colony_tiles": ["luna", "ceres", "io", "titan", "pluto"]}
SHUTTLES = {"options": {"venus": True, "prelude": True, "prelude_2": True}}
STORMCRAFT = {"corporation": "stormcraft_incorporated", "stock": {"heat": 4}}
NO_FLOATERS = {"stormcraft_incorporated": {"resources": 0}}
MERCHANT = {"chosen_milestones": ["merchant", "mayor", "builder", "planner", "gardener"]}
HELION = {"corporation": "helion"}
OCEAN = {"kind": "space", "tile": "ocean", "space": "A2"}
REDUCTION = {"kind": "reduce_production", "player": "p2", "resource": "plants"}
REDS = {"options": TURMOIL | {"venus": True}, "turmoil": {"ruling_party": "reds"}}


def partial_check(game, move, mat=None, *, http=None, options=None, **position):
    position |= {"players": {"p1": mat}} if mat else {}
    body = {"players": ["Ada", "Ben"], "options": options, "position": position, "partial": True}
    body["move"] = {"player": "p1"} | move
    return (http or ServiceClient()).post(f"{API}/games/{game}/checks", json=body)


def codes(breaches):
    return [breach["code"] for breach in breaches]


def move(type, **fields):
    return {"type": type, **fields}


def card(id, **fields):
    return move("play_card", card=id, **fields)


def city(space):
    choice = {"kind": "space", "tile": "city", "space": space}
    return move("standard_project", project="city", choices=[choice])


def kaiju_card(kaiju, type="play_card", **face):
    return move(type, card="roar", face={"name": "Roar", "kaiju": kaiju, "cost": 4} | face)


def place(cell):
    return move("place", pile="letters", choices=[{"kind": "cell", "cell": cell}])


def stock(**amounts):
    return {"mat": {"stock": amounts}}


def march(*path):
    return move("march", path=path)


def test_trees_is_legal_at_0_degrees_with_other_values_assumed(embedded_http):
    reply = partial_check("mars", card("trees"), temperature=0, http=embedded_http)
    assert_matches_openapi(reply)
    check = reply.json
    assert (check["verdict"], check["breaches"]) == ("legal", [])
    assert codes(check["unchecked"]) == ["wrong_phase", "not_enough", "not_in_hand"]
    assert check["supposed"] == {
        "phase": "action",
        "active_player": "p1",
        "players.p1.stock.megacredits": 13,
        "players.p1.hand": 1,
    }
    assert check["state"]["players"]["p1"]["production"]["plants"] == 3


def test_an_unchecked_breach_is_not_counted_as_overruled():
    check = partial_check("mars", card("rad_suits")).json
    assert "needs_cities" in codes(check["unchecked"])
    assert check["state"]["overruled"] == 0


# A move, a breach, a position without the values that the breach depends on, and one with them.
CASES = {
    "mars": [
        (card("trees"), "temperature_too_low", {}, {"temperature": -6}),
        (card("trees"), "wrong_phase", {}, {"phase": "research"}),
        (card("trees"), "not_enough", stock(steel=0), stock(megacredits=12)),
        (card("mine"), "not_enough", stock(megacredits=1), stock(megacredits=1, steel=1)),
        (card("trees", player="p2"), "out_of_turn", {"phase": "action"}, {"active_player": "p1"}),
        (card("ai_central"), "needs_tags", {}, {"mat": {"tags": {"science": 2}}}),
        (card("ai_central"), "production_too_low", {}, {"mat": {"production": {"energy": 0}}}),
        (card("rad_suits"), "needs_cities", {}, {"tiles": {}}),
        (card("urbanized_area"), "no_legal_space", {}, {"tiles": {}}),
        (card("robotic_workforce"), "nothing_to_copy", {}, {"mat": {"cards": {}}}),
        (card("neutralizer_factory"), "venus_too_low", VENUS, VENUS | {"venus": 8}),
        (move("card_action", card="ants"), "card_not_played", {}, {"mat": {"cards": {}}}),
        (
            move("pass"),
            "pass_after_action",
            {"actions_taken": 1},
            {"actions_taken": 1, "active_player": "p1"},
        ),
        (move("fund_award", award="banker"), "not_enough", {}, stock(megacredits=7)),
        (move("claim_unlisted_milestone", name="Tycoon"), "not_enough", {}, stock(megacredits=7)),
        (
            move("send_delegate", party="reds", source="reserve"),
            "not_enough",
            {"options": TURMOIL},
            {"options": TURMOIL} | stock(megacredits=4),
        ),
        (
            move("trade", colony="luna"),
            "not_enough",
            {"options": COLONIES} | stock(megacredits=8, energy=2),
            {"options": COLONIES} | stock(megacredits=8, energy=2, titanium=2),
        ),
        # Merchant needs two of each resource after its price is paid.
        (
            move("claim_milestone", milestone="merchant"),
            "milestone_not_reached",
            MERCHANT | stock(megacredits=10, steel=2, titanium=2, plants=2, energy=2),
            MERCHANT | stock(megacredits=9, steel=2, titanium=2, plants=2, energy=2, heat=2),
        ),
        # Each of Stormcraft's floaters may replace two heat.
        (
            move("convert_heat"),
            "not_enough",
            {"options": COLONIES, "mat": STORMCRAFT},
            {"options": COLONIES, "mat": STORMCRAFT | {"cards": NO_FLOATERS}},
        ),
        # The action costs 12 M€, less one for each Venus tag.
        (
            move("card_action", card="venus_shuttles"),
            "not_enough",
            SHUTTLES | stock(megacredits=10),
            SHUTTLES | {"mat": {"stock": {"megacredits": 10}, "tags": {"venus": 1}}},
        ),
        (
            move("card_action", card="venus_shuttles", payment={"megacredits": 10}),
            "underpaid",
            SHUTTLES,
            SHUTTLES | {"mat": {"tags": {"venus": 1}}},
        ),
        # At the maximum, the temperature earns no TR and so no fee.
        (
            move("convert_heat"),
            "fee_unpaid",
            REDS | stock(megacredits=2),
            REDS | stock(megacredits=2) | {"temperature": -10},
        ),
        (
            move("convert_heat"),
            "fee_unpaid",
            REDS | {"temperature": -10, "mat": HELION | {"stock": {"megacredits": 2}}},
            REDS | {"temperature": -10, "mat": HELION | {"stock": {"megacredits": 2, "heat": 8}}},
        ),
        (
            card("asteroid"),
            "fee_unpaid",
            REDS | stock(megacredits=16) | {"temperature": -10},
            REDS | stock(megacredits=16, titanium=0) | {"temperature": -10},
        ),
        # An ocean next to other oceans earns the fee.
        (
            move("standard_project", project="aquifer", choices=[OCEAN]),
            "fee_unpaid",
            REDS | stock(megacredits=18) | {"oceans": 0},
            REDS | stock(megacredits=18) | {"oceans": 0, "tiles": {}},
        ),
        (move("end_turn"), "no_action_yet", {}, {"actions_taken": 0}),
        (move("claim_milestone", milestone="mayor"), "milestone_not_reached", {}, {"tiles": {}}),
        (
            move("claim_milestone", milestone="builder"),
            "milestone_not_reached",
            {"tiles": {}},
            {"mat": {"tags": {"building": 7}}},
        ),
    ],
    "guardians": [
        (march("a1", "a2"), "no_shield", {"phase": "movement"}, {"mat": {"stacks": {"b1": {}}}}),
        (march("a1", "a2"), "wrong_phase", {}, {"phase": "organise"}),
        (march("a1", "a2", "a3"), "must_stop_on_bare_land", {}, {"terrain": {}}),
        (move("spend_stones", count=30), "not_enough_stones", {}, {"mat": {"stones": 29}}),
        (move("end_combat"), "no_combat", {}, {"combat": None}),
        (
            move("attack_guardian", space="b4"),
            "not_on_rubble",
            {},
            {"strongholds": {"b4": {"rubble": False}}},
        ),
    ],
    "insecta": [
        (move("collect"), "no_action", {}, {"mat": {"actions": {"collect": 0}}}),
        (move("score_letter", cell="1,0"), "no_letter_there", {}, {"mat": {"collection": {}}}),
        (move("use_power", power="1"), "power_covered", {}, {"mat": {"powers": {"2": "ready"}}}),
    ],
    "godzilla": [
        (kaiju_card("godzilla"), "not_enough_energy", {}, {"mat": {"energy": 3}}),
        (kaiju_card("megalon"), "not_your_card", {}, {"mat": {"kaiju": "godzilla"}}),
        (
            kaiju_card("mothra"),
            "not_your_card",
            {},
            {"options": {"kaiju": ["godzilla", "megalon"]}},
        ),
        (move("defend"), "no_damage", {}, {"hits": []}),
        (move("end_turn", player="p2"), "no_momentum", {}, {"momentum": False}),
        (move("refresh", draw=3), "draws_too_many", {}, {"mat": {"hand": 4}}),
    ],
}


@pytest.mark.parametrize(
    ("game", "move", "code", "without_values", "with_values"),
    [(game, *case) for game, cases in CASES.items() for case in cases],
)
def test_a_breach_counts_only_once_its_values_are_given(
    game, move, code, without_values, with_values
):
    check = partial_check(game, move, **without_values).json
    assert (check["breaches"], code in codes(check["unchecked"])) == ([], True)
    assert check["verdict"] != "illegal"
    check = partial_check(game, move, **with_values).json
    assert (check["verdict"], codes(check["breaches"])) == ("illegal", [code])
    assert code not in codes(check["unchecked"])


@pytest.mark.parametrize(
    ("game", "move", "position", "code"),
    [
        ("mars", city("A2"), {}, "needs_land"),
        (
            "mars",
            city("C4"),
            {"tiles": {"C3": {"kind": "city", "owner": "p2"}}},
            "city_next_to_city",
        ),
        ("mars", move("card_action", card="trees"), {}, "card_has_no_action"),
        (
            "mars",
            move("fund_award", award="banker", payment={"megacredits": 20}),
            stock(megacredits=11),
            "not_enough",
        ),
        ("mars", move("fund_award", award="banker", payment={"megacredits": 5}), {}, "underpaid"),
        (
            "mars",
            card("fish", choices=[REDUCTION | {"amount": 2}]),
            {},
            "wrong_amount",
        ),
        ("mars", move("final_greenery"), stock(plants=7), "not_enough"),
        ("mars", card("neutralizer_factory"), {}, "box_not_in_play"),
        ("guardians", march("a1", "c3"), {}, "not_adjacent"),
        ("guardians", move("lay_terrain", space="a1", card="swamp"), {}, "not_a_land"),
        (
            "insecta",
            place("1,0"),
            {"mat": {"collection": {"0,0": {"kind": "letter"}}}},
            "beside_own_kind",
        ),
        ("insecta", move("take_space", space=1), {"mat": {"space": 2}}, "second_space"),
        ("godzilla", kaiju_card("godzilla", "defend"), {}, "not_a_defence"),
        (
            "godzilla",
            move("refresh", destroyed=["tower"]),
            {"mat": {"kaiju": "godzilla"}},
            "only_mothra",
        ),
    ],
)
def test_a_missing_value_does_not_hide_a_later_breach(game, move, position, code):
    assert codes(partial_check(game, move, **position).json["breaches"]) == [code]


def test_an_amount_that_a_card_counts_rests_on_the_whole_state():
    floaters = {"kind": "add_to_card", "card": "dirigibles", "resource": "floaters", "amount": 3}
    mat = {"tags": {"jovian": 1}}
    check = partial_check("mars", card("hydrogen_to_venus", choices=[floaters]), mat, **VENUS).json
    assert (check["breaches"], "wrong_amount" in codes(check["unchecked"])) == ([], True)


def test_an_assumed_value_never_causes_a_breach():
    empty = {"africa_a": 0}
    assert partial_check("insecta", move("collect"), stacks=empty).json["verdict"] == "legal"
    check = partial_check("insecta", move("collect"), {"camp": "africa_a"}, stacks=empty).json
    assert codes(check["breaches"]) == ["stack_empty"]


def test_a_choice_that_cannot_be_assumed_is_still_asked():
    check = partial_check("guardians", move("fly", path=["a1", "a2"])).json
    assert (check["verdict"], check["question"]["code"]) == ("incomplete", "stronghold")


def test_a_given_turn_is_not_passed_on_because_stacks_were_left_out():
    position = {"phase": "movement", "active_player": "p1"}
    players = {"p2": {"stacks": {"b3": {}}}}
    check = partial_check(
        "guardians", march("b3", "b2") | {"player": "p2"}, players=players, **position
    ).json
    assert (check["verdict"], codes(check["breaches"])) == ("illegal", ["out_of_turn"])


@pytest.mark.parametrize(
    ("position", "breaches"),
    [
        ({}, []),
        ({"awards": {}}, ["overpaid"]),
        ({"awards": {"miner": "p2", "thermalist": "p2"}}, []),
    ],
)
def test_the_price_of_an_award_rests_on_the_awards_funded(position, breaches):
    fund = move("fund_award", award="banker", payment={"megacredits": 20})
    check = partial_check("mars", fund, **position).json
    assert codes(check["breaches"]) == breaches
    assert check["verdict"] == ("illegal" if breaches else "legal")


def test_a_turn_with_one_action_may_be_the_movers():
    check = partial_check("mars", move("end_turn", player="p2"), actions_taken=1).json
    assert (check["verdict"], check["supposed"]["active_player"]) == ("legal", "p2")


def test_triggers_fire_in_the_order_of_a_positions_cards():
    for cards in (["media_group", "optimal_aerobraking"], ["optimal_aerobraking", "media_group"]):
        mat = {"cards": {id: {} for id in cards}}
        reply = partial_check("mars", card("technology_demonstration"), mat)
        reasons = (change["why"] for change in reply.json["changes"])
        fired = [why["source"] for why in reasons if why["code"] == "effect"]
        assert list(dict.fromkeys(fired)) == cards


def test_a_committee_needs_no_players():
    # The second point of influence comes from Event Analysts, among the cards that are left out.
    turmoil = {
        "chairman": "p1",
        "parties": {"reds": {"delegates": {"neutral": 2}, "leader": "neutral"}},
        "dominant_party": "reds",
        "lobby": {"p1": 0, "p2": 1},
        "reserve": {"p1": 6, "p2": 6, "neutral": 12},
        "influence": {"p1": 2, "p2": 0},
    }
    lobby = move("send_delegate", party="reds", source="lobby")
    check = partial_check("mars", lobby, options=TURMOIL, turmoil=turmoil).json
    assert codes(check["breaches"]) == ["lobby_empty"]
    check = partial_check("mars", lobby | {"player": "p2"}, options=TURMOIL, turmoil=turmoil).json
    assert check["verdict"] == "legal"


def test_a_kaijus_missing_cards_may_be_trophies_that_were_left_out():
    check = partial_check("godzilla", move("pass"), {"hand": 4, "deck": 20, "discards": 4}).json
    mat = check["state"]["players"]["p1"]
    assert (check["verdict"], mat["hand"], mat["deck"], mat["discards"]) == ("legal", 4, 20, 4)


def test_a_kaiju_may_be_the_one_that_another_seat_opens_with():
    check = partial_check("godzilla", kaiju_card("godzilla"), {"kaiju": "megalon"}).json
    assert codes(check["breaches"]) == ["not_your_card"]


@pytest.mark.parametrize(
    ("position", "errors"),
    [
        ({"awards": {"nobody": "p1"}}, {"position.awards.nobody": "not_one_of"}),
        ({"nomads": "Z9"}, {"position.nomads": "unknown_space"}),
    ],
)
def test_an_unknown_id_is_refused_even_where_values_disagree(position, errors):
    turmoil = {"parties": {"reds": {"delegates": {"p1": 7}}}}
    options = TURMOIL | {"promos": True}
    reply = partial_check("mars", move("pass"), options=options, turmoil=turmoil, **position)
    assert field_errors(reply) == errors
