"""A correction after the end may outdate a figure of the sheet, which is then asked for again."""

import pytest

from tests.client import TableClient
from tests.openapi_checks import assert_matches_openapi

NAMES = ["Ada", "Ben"]


def count(counter, by, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def adjust(key, value=None):
    edit = {"op": "remove"} if value is None else {"op": "set", "value": value}
    return {"type": "adjust", "edits": [edit | {"key": key}]}


def enter(phone, *moves):
    for move in moves:
        reply = phone.move(move)
        assert reply.status_code == 201, reply.json
        assert_matches_openapi(reply)


def offered_sheet(phone):
    reply = phone.get("/options", player="p1", types="hand_in_sheet")
    assert_matches_openapi(reply)
    return reply.json["offers"][0]["move"]


def hand_in(phone, *typed):
    sheet = offered_sheet(phone)["sheet"]
    for column, figures in zip(sheet["players"], typed, strict=False):
        column |= figures
    enter(phone, {"type": "hand_in_sheet", "sheet": sheet})


def totals_and_winners(phone):
    score = phone.get("/score").json
    return [parts["total"] for parts in score["scores"].values()], score["winners"]


def missing_figures(phone):
    """The missing figures. Asserts that the game has no winner meanwhile."""
    score = phone.get("/score").json
    assert (score["final"], score["winners"]) == (False, [])
    assert phone.state()["phase"] != "finished"
    assert [each["code"] for each in score["grounds"]].count("figure_missing") > 0
    return [(each["player"], each["key"]) for each in offered_sheet(phone)["missing"]]


def correct(phone, method, counter, key, to):
    """Assumes that the table's first entry is a count of this counter."""
    if method == "adjustment":
        enter(phone, adjust(f"players.p1.{key}", to))
    else:
        assert phone.amend("replace", 1, count(counter, to)).status_code == 201


def insecta(http, box=None):
    """Ada has 20 + 2 + 6, and Ben 21 + 4."""
    options = {"tracking": "counters", "box": {"fragments": box or {}}}
    phone = TableClient.start(http, "insecta", NAMES, options=options)
    enter(phone, count("fragments", 3), count("track", 20), count("track", 21, "p2"))
    ada = {"favourites": 1, "continents": 1, "fragment_points": 6}
    hand_in(phone, ada, {"favourites": 2, "continents": 2})
    assert totals_and_winners(phone) == ([28, 25], ["p1"])
    return phone


def godzilla(http):
    """Ada has 3 + 1 and the King's 2, and Ben has 7."""
    phone = TableClient.start(http, "godzilla", NAMES, options={"tracking": "counters"})
    enter(phone, count("trophies", 2), count("trophies", 1, "p2"))
    hand_in(phone, {"trophies": [3, 1]}, {"trophies": [7]})
    assert totals_and_winners(phone) == ([6, 7], ["p2"])
    return phone


by_each_method = pytest.mark.parametrize("method", ["adjustment", "amendment"])


@by_each_method
@pytest.mark.parametrize("box", [{}, {"3": 6}])
def test_points_for_a_corrected_count_of_fragments_are_asked_for(embedded_http, method, box):
    phone = insecta(embedded_http, box)
    correct(phone, method, "fragments", "fragments", 4)
    assert missing_figures(phone) == [("p1", "fragment_points")]
    assert "4" not in phone.state()["box"]["fragments"]
    copy = TableClient.importing(embedded_http, phone.get("/export").data)
    assert copy.state() == phone.state()

    hand_in(phone, {"fragment_points": 9})
    assert totals_and_winners(phone) == ([31, 25], ["p1"])
    assert phone.state()["box"]["fragments"]["4"] == 9
    phone.undo()
    phone.undo()
    assert totals_and_winners(phone) == ([28, 25], ["p1"])


@by_each_method
def test_points_that_are_in_the_box_are_not_asked_for(embedded_http, method):
    phone = insecta(embedded_http, {"4": 9})
    correct(phone, method, "fragments", "fragments", 4)
    assert totals_and_winners(phone) == ([31, 25], ["p1"])


def test_points_removed_from_the_box_are_asked_for(embedded_http):
    phone = insecta(embedded_http)
    enter(phone, adjust("box.fragments.3"))
    assert missing_figures(phone) == [("p1", "fragment_points")]


def test_a_count_after_the_reopening_may_outdate_another_figure(embedded_http):
    phone = insecta(embedded_http)
    enter(phone, adjust("players.p1.fragments", 4), count("fragments", 1, "p2"), count("track", 1))
    assert missing_figures(phone) == [("p1", "fragment_points"), ("p2", "fragment_points")]
    enter(phone, count("fragments", -1), count("fragments", -1, "p2"))
    assert not offered_sheet(phone).get("missing")
    hand_in(phone)
    assert totals_and_winners(phone) == ([29, 25], ["p1"])


def test_a_second_amendment_neither_ends_the_game_nor_blocks_the_second_sheet(embedded_http):
    phone = insecta(embedded_http)
    correct(phone, "amendment", "fragments", "fragments", 4)
    assert phone.amend("replace", 2, count("track", 22)).status_code == 201
    assert missing_figures(phone) == [("p1", "fragment_points")]
    hand_in(phone, {"fragment_points": 9})
    assert phone.amend("replace", 2, count("track", 23)).status_code == 201
    assert totals_and_winners(phone) == ([34, 25], ["p1"])
    correct(phone, "amendment", "fragments", "fragments", 5)
    assert missing_figures(phone) == [("p1", "fragment_points")]


def test_handing_in_a_sheet_with_a_missing_figure_gives_no_winner(embedded_http):
    phone = insecta(embedded_http)
    enter(phone, adjust("players.p1.fragments", 4))
    enter(phone, offered_sheet(phone))
    assert missing_figures(phone) == [("p1", "fragment_points")]


def test_switching_to_full_tracking_removes_the_sheet(embedded_http):
    phone = insecta(embedded_http)
    enter(phone, adjust("players.p1.fragments", 4), {"type": "set_tracking", "tracking": "full"})
    assert (phone.state()["sheet"], phone.state()["missing_figures"]) == (None, None)


@by_each_method
@pytest.mark.parametrize(
    ("pile", "result"), [([3, 1, 2], ([8, 7], ["p1"])), ([3], ([5, 7], ["p2"]))]
)
def test_a_corrected_pile_of_trophies_is_asked_for(embedded_http, method, pile, result):
    phone = godzilla(embedded_http)
    correct(phone, method, "trophies", "trophies_held", len(pile))
    assert missing_figures(phone) == [("p1", "trophies")]
    hand_in(phone, {"trophies": pile})
    assert totals_and_winners(phone) == result


def test_a_count_of_trophies_corrected_to_match_the_sheet_asks_nothing(embedded_http):
    phone = TableClient.start(embedded_http, "godzilla", NAMES, options={"tracking": "counters"})
    hand_in(phone, {"trophies": [3]})
    enter(phone, adjust("players.p1.trophies_held", 1))
    assert totals_and_winners(phone) == ([5, 0], ["p1"])


def test_an_amendment_that_adds_a_trophy_in_a_full_game_asks_for_the_pile(embedded_http):
    position = {"phase": "end_check"}
    phone = TableClient.start(embedded_http, "godzilla", NAMES, position=position)
    ending = {"type": "end_round", "player": "p2", "game_over": True}
    reveal = {"type": "reveal_trophies", "player": "p1", "dominance": [3]}
    enter(phone, adjust("players.p1.trophies", ["p2"]), ending, reveal)
    assert totals_and_winners(phone) == ([5, 0], ["p1"])
    preview = phone.preview("replace", 1, adjust("players.p1.trophies", ["p2", "p2"])).json
    assert preview["obstacle"]["question"]["code"] == "dominance"


@by_each_method
def test_fragments_corrected_after_the_end_of_a_full_game_are_valued_again(embedded_http, method):
    phone = TableClient.start(embedded_http, "insecta", NAMES)
    answer = {"kind": "value", "subject": "box.fragments.3", "value": 6}
    valuing = {"type": "value_fragments", "player": "p1", "choices": [answer]}
    enter(phone, adjust("players.p1.fragments", 3), valuing, adjust("phase", "finished"))
    assert totals_and_winners(phone) == ([6, 0], ["p1"])
    correction = adjust("players.p1.fragments", 4)
    if method == "amendment":
        question = phone.preview("replace", 1, correction).json["obstacle"]["question"]
        assert (question["code"], question["facts"]) == ("fragment_points", {"count": 4})
    else:
        enter(phone, correction)
        assert (phone.state()["phase"], totals_and_winners(phone)[1]) == ("scoring", [])


def test_an_award_funded_after_the_end_of_mars_is_not_scored_as_a_tie_on_0(embedded_http):
    phone = TableClient.start(embedded_http, "mars", NAMES, options={"tracking": "counters"})
    hand_in(phone, {"card_points": 4}, {"card_points": 1})
    enter(phone, adjust("awards.scientist", "p2"))
    assert missing_figures(phone) == [(seat, "award_figures.scientist") for seat in ("p1", "p2")]
    hand_in(phone, {"award_figures": {"scientist": 1}}, {"award_figures": {"scientist": 2}})
    assert totals_and_winners(phone) == ([24, 26], ["p2"])


def test_an_award_from_the_mat_funded_after_the_end_is_scored(embedded_http):
    phone = TableClient.start(embedded_http, "mars", NAMES, options={"tracking": "counters"})
    enter(phone, count("heat", 3, "p2"))
    hand_in(phone, {"award_figures": {}}, {"award_figures": {}})
    enter(phone, adjust("awards.thermalist", "p2"))
    assert totals_and_winners(phone) == ([20, 25], ["p2"])


def test_an_award_funded_by_mistake_after_the_end_can_be_removed(embedded_http):
    phone = TableClient.start(embedded_http, "mars", NAMES, options={"tracking": "counters"})
    hand_in(phone, {"card_points": 4}, {"card_points": 1})
    enter(phone, adjust("awards.scientist", "p2"), adjust("awards.scientist"))
    assert TableClient.importing(embedded_http, phone.get("/export").data).revision() == 3
    hand_in(phone)
    assert totals_and_winners(phone) == ([24, 21], ["p1"])


def test_an_award_whose_figures_were_left_at_0_can_be_removed_after_the_end(embedded_http):
    phone = TableClient.start(embedded_http, "mars", NAMES, options={"tracking": "counters"})
    enter(phone, adjust("awards.scientist", "p2"))
    hand_in(phone, {"card_points": 4}, {"award_figures": {"scientist": 2}})
    assert totals_and_winners(phone) == ([24, 25], ["p2"])
    enter(phone, adjust("awards.scientist"))
    assert totals_and_winners(phone) == ([24, 20], ["p1"])


def test_an_unlisted_award_does_not_stop_a_game_of_counters_from_ending(embedded_http):
    position = {"phase": "action", "players": {"p1": {"stock": {"megacredits": 8}}}}
    phone = TableClient.start(embedded_http, "mars", NAMES, position=position)
    funding = {"type": "fund_unlisted_award", "player": "p1", "name": "Botanist"}
    enter(phone, funding, {"type": "set_tracking", "tracking": "counters"})
    [award] = phone.get().json["state"]["awards"]
    hand_in(phone, {"award_figures": {award: 1}}, {"award_figures": {award: 2}})
    assert totals_and_winners(phone) == ([20, 25], ["p2"])


def hand_in_late(phone, meanwhile, *typed):
    """Fill in the sheet, enter the `meanwhile` moves, and then hand the sheet in."""
    move = offered_sheet(phone) | {"missing": None}
    for column, figures in zip(move["sheet"]["players"], typed, strict=False):
        column |= figures
    enter(phone, *meanwhile, move)


@pytest.mark.parametrize("box", [{}, {"3": 6}])
def test_a_late_sheet_uses_the_new_counts_and_asks_for_outdated_points(embedded_http, box):
    options = {"tracking": "counters", "box": {"fragments": box}}
    phone = TableClient.start(embedded_http, "insecta", NAMES, options=options)
    enter(phone, count("fragments", 3))
    meanwhile = count("fragments", 1), count("track", 12, "p2")
    hand_in_late(phone, meanwhile, {"fragment_points": 6, "favourites": 1, "continents": 1})
    assert missing_figures(phone) == [("p1", "fragment_points")]
    hand_in_late(phone, [count("track", 2)], {"fragment_points": 9})
    assert totals_and_winners(phone) == ([2 + 2 + 9, 12], ["p1"])


def test_a_late_sheet_asks_for_an_outdated_pile_and_keeps_the_others(embedded_http):
    phone = TableClient.start(embedded_http, "godzilla", NAMES, options={"tracking": "counters"})
    enter(phone, count("trophies", 1), count("trophies", 1, "p2"))
    hand_in_late(phone, [count("trophies", 1)], {"trophies": [3]}, {"trophies": [7]})
    assert missing_figures(phone) == [("p1", "trophies")]
    hand_in(phone, {"trophies": [3, 4]})
    assert totals_and_winners(phone) == ([9, 7], ["p1"])


def test_a_late_sheet_asks_for_an_award_that_was_funded_meanwhile(embedded_http):
    phone = TableClient.start(embedded_http, "mars", NAMES, options={"tracking": "counters"})
    hand_in_late(phone, [adjust("awards.scientist", "p2")])
    assert missing_figures(phone) == [(seat, "award_figures.scientist") for seat in ("p1", "p2")]


@pytest.mark.parametrize("field", ["sheet", "known"])
def test_a_sheet_for_other_players_is_rejected(embedded_http, field):
    phone = TableClient.start(embedded_http, "godzilla", NAMES, options={"tracking": "counters"})
    move = offered_sheet(phone)
    move[field]["players"].append({"name": "Cy", "trophies": []})
    assert phone.move(move).json["errors"][0]["field"] == f"move.{field}.players"
