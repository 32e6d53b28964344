"""Ten worked examples, from setup to the final score."""

import pytest

from tests.trackers.insecta.scenario import (
    ANA,
    BEN,
    BOX,
    CHO,
    DRAWN,
    GIVE_BACK,
    LETTER,
    Table,
    claiming,
    collection,
    placing,
    value,
    workings,
)
from trackers.core.model.shapes import Malformed

ELEVEN_INSECTS = collection("iLi.i.", ".i.i.i", "i.i.i.", ".i.i..")


def test_setup_for_three():
    table = Table.at_the_start(medal_colours=["blue", "red", "red"])
    assert sorted(table.state.stacks.values()) == [7] * 5 + [8] * 5
    assert (table.state.stacks["asia_a"], table.state.display) == (8, 4)
    assert (table[ANA].camp, table[ANA].powers, table[ANA].track) == ("asia_a", {}, 0)
    with pytest.raises(Malformed, match="needs_a_blue_medal"):
        Table(medal_colours=["red", "red", "red"])


def test_the_spaces_taken_set_the_next_rounds_order():
    table = Table.at_the_start()
    assert table.state.season == "spring_summer"
    assert table.turns(3) == [ANA]
    assert table.breaches("take_space", space=3) == ["space_taken"]
    assert table.turns(1, 4) == [BEN, CHO]
    assert (table.state.round, table.state.season) == (2, "autumn_winter")
    assert table.turns(1, 2, 3) == [BEN, ANA, CHO]


@pytest.mark.parametrize(("travels_first", "stacks"), [(True, (8, 6)), (False, (7, 7))])
def test_actions_go_in_any_order_and_each_icon_works_once(travels_first, stacks):
    table = Table.on_space(3)
    steps = [("travel", {"camp": "asia_b"}), ("collect", {})]
    for action, fields in steps if travels_first else reversed(steps):
        table.do(action, **fields)
    assert (table.state.stacks["asia_a"], table.state.stacks["asia_b"]) == stacks
    assert table.breaches("collect") == ["no_action"]


@pytest.mark.parametrize(("stack", "drawn"), [(7, 3), (2, 2)])
def test_a_magnifier_keeps_one_tile_which_goes_back_unless_placed(stack, drawn):
    table = Table.on_space(1)
    table.adjust("stacks.asia_a", stack)
    verdict = table.do("collect", magnifier=3)
    assert workings(verdict, "magnifier") == [{"drawn": drawn, "camp": "asia_a"}]
    assert table.state.stacks["asia_a"] == stack - 1
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.stacks["asia_a"], table[ANA].held) == (stack, {})


def test_letters_leave_the_deck_and_an_unplaced_one_goes_under_it():
    table = Table.on_space(4, deck=20)
    table.do("take_letter", seal="red", source="display")
    assert (table.state.display, table.state.deck) == (4, 19)
    table.do("take_letter", seal="blue")
    assert table.state.deck == 18
    table.do("place", **placing("letters", "0,0"))
    table.do("end_turn", choices=GIVE_BACK)
    assert table.state.deck == 19


@pytest.mark.parametrize(
    ("pile", "cell", "side_contact", "breaches"),
    [
        ("asia_a", "1,1", False, []),
        ("letters", "0,1", False, []),
        ("asia_a", "0,1", False, ["beside_own_kind"]),
        ("asia_a", "4,0", False, ["no_contact"]),
        ("asia_a", "-1,-1", False, []),
        ("asia_a", "-1,-1", True, ["no_side_contact"]),
        ("asia_a", "1,1", True, []),
    ],
)
def test_the_checkerboard(pile, cell, side_contact, breaches):
    own = {"collection": collection("iLi"), "held": {pile: 1}}
    table = Table.on_space(2, own, side_contact=side_contact)
    assert table.breaches("place", **placing(pile, cell)) == breaches


def test_the_frame_is_fixed_only_by_the_tiles_placed():
    tiles = collection("iLiLiL", "..L...", "..i...", left=-2)
    table = Table.on_space(2, {"collection": tiles, "held": {"letters": 2, "asia_a": 1}})
    assert table.breaches("place", **placing("letters", "-3,0")) == ["outside_frame"]
    assert table.breaches("place", **placing("asia_a", "4,0")) == ["outside_frame"]
    assert table.breaches("place", **placing("letters", "0,-1")) == []
    table.do("place", **placing("letters", "0,3"))
    assert table.breaches("place", **placing("letters", "0,-1")) == ["outside_frame"]


def test_a_medal_pays_the_steps_up_to_it_and_an_upgrade_only_the_new_ones():
    table = Table.on_space(2, {"actions": {"medal": 2}})
    assert table.breaches("claim_medal", **claiming(1, "1")) == ["below_ladder"]
    first = table.do("claim_medal", **claiming(3, "2"))
    assert workings(first, "step_paid") == [{"number": 2}, {"number": 3}]
    assert (table[ANA].track, table[ANA].powers) == (1 + 2, {"2": "ready"})
    upgrade = table.do("claim_medal", **claiming(5))
    assert workings(upgrade, "step_paid") == [{"number": 4}, {"number": 5}]
    assert (table[ANA].track, table[ANA].fragments) == (1 + 2 + 4, 1)
    assert table[ANA].powers == {"2": "ready"}
    assert table.breaches("claim_medal", **claiming(5)) == ["not_higher"]


def test_a_twelfth_insect_ends_the_game_with_its_round():
    players = {ANA: {"last_space": 2, "track": 26, "collection": ELEVEN_INSECTS}}
    table = Table.at_the_start(DRAWN | {"players": players | {BEN: {"last_space": 1}}})
    assert table.turns(1) == [BEN]
    table.do("take_space", space=3)
    table.do("collect")
    table.do("place", **placing("asia_a", "5,3"))
    table.do("score_letter", cell="1,0", choices=[value("points", 5)])
    assert (table[ANA].track, table[ANA].collection["1,0"].points) == (31, 5)
    assert table.breaches("score_letter", cell="1,0") == ["letter_scored"]
    table.do("end_turn")
    assert not table.score().final
    assert table.turns(2) == [CHO]
    assert table.score().final
    assert table.breaches("take_space", by=BEN, space=1) == ["wrong_phase"]


def test_final_scores():
    def player(track, favourites, continents, fragments):
        names = ["africa", "america", "asia", "europe", "oceania"][:continents]
        insects = {
            f"{index},{index % 2}": {
                "kind": "insect",
                "continent": name,
                "favourite": index < favourites,
            }
            for index, name in enumerate(names)
        }
        return {"track": track, "fragments": fragments, "collection": insects | {"1,0": LETTER}}

    players = {ANA: player(31, 4, 5, 2), BEN: player(36, 3, 4, 0), CHO: player(30, 2, 5, 4)}
    box = BOX | {"fragments": {"2": 4, "4": 9}}
    score = Table({"phase": "finished", "players": players}, box=box).score()
    assert {seat: list(parts.values()) for seat, parts in score.scores.items()} == {
        ANA: [31, 8, 5, 4, 48],
        BEN: [36, 6, 0, 0, 42],
        CHO: [30, 4, 5, 9, 48],
    }
    assert score.winners == (ANA, CHO)
