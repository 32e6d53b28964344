"""Worked examples. The first seven follow the rules summary; unknown printed values are made up."""

import pytest

from tests.trackers.godzilla.scenario import (
    block,
    damage,
    empty,
    event,
    game,
    move,
    passes,
    play,
    space,
    special,
    take,
    throw,
    trophies,
    value,
    walk,
)


def test_godzilla_throws_a_tank_at_a_tower_or_at_mothra():
    table = game(p1={"energy": 1})

    def tail_slide(*spaces):
        return play(*throw("tank", *spaces), id="tail_slide", attack=3)

    assert table.after(tail_slide(space(), space("tower"))).p1.energy == 6
    at_mothra = table.after(tail_slide(*empty(2), space(player="p3")))
    assert at_mothra.p1.energy == 2
    assert [(hit.target, hit.damage) for hit in at_mothra.hits] == [("p3", 1)]
    assert at_mothra.after(block(by="p3", defence=1)).p3.deck == 25
    assert table.allows(tail_slide(*empty(4)))
    assert table.breaches(tail_slide(*empty(5))) == ["too_far"]
    by_megalon = play(*throw("tank", *empty(4)), by="p2", attack=3)
    assert game(turn="p2").breaches(by_megalon) == ["too_far"]


def test_king_ghidorah_throws_megalon_into_godzilla():
    table = game(turn="p4", p4={"energy": 0})

    def throat_bite(*spaces):
        path = throw("p2", *spaces, space(), space(player="p1"))
        return play(*path, value("underside", 2), by="p4", attack=4)

    assert table.breaches(throat_bite(space("tank", "small_building"), space())) == [
        "one_per_space"
    ]
    table.do(throat_bite(space("tank"), space("small_building")))
    assert (table.p4.energy, table.destroyed.small_building) == (3, 1)
    table.do(take(by="p2"), take(by="p1"))
    assert (table.p4.trophies, table.p1.deck, table.p2.deck) == (("p2", "p1"), 24, 24)


def test_godzilla_reduces_megalons_attack_with_absorbing_scales():
    table = game(turn="p2").do(play(walk(2), damage("p1"), by="p2", move=2, attack=4))

    def scales(won):
        effects = {"gain_energy": 1, "varies": True}
        return block(trophies(won), value("gain_energy", 2), by="p1", defence=2, effects=effects)

    hurt = table.after(scales(won=1))
    assert (hurt.p2.trophies, hurt.piles("p1"), hurt.p1.energy) == (("p1",), (4, 23, 2), 4)
    no_trophy = table.after(scales(won=0))
    assert (no_trophy.p2.trophies, no_trophy.king) == ((), "p2")
    blocked = table.after(block(by="p1", defence=4))
    assert (blocked.p2.trophies, blocked.king) == ((), "p1")


@pytest.mark.parametrize(
    ("q", "r", "breaches"),
    [(3, 0, []), (0, -2, []), (1, 1, ["not_straight"]), (4, 0, ["out_of_range"])],
)
def test_super_heat_ray_reaches_three_spaces_in_a_straight_line(q, r, breaches):
    axes = abs(q), abs(r), abs(q + r)
    ray = play(damage("p2", max(axes), in_line=0 in axes), id="super_heat_ray", attack=3, range=3)
    assert game().breaches(ray) == breaches
    assert game().after(ray, anyway=breaches).destroyed == game().destroyed


def test_a_tank_between_two_kaiju_heads_for_the_king():
    table = game(phase="event", king="p2", p2={"energy": 3})

    def towards(seat):
        hunts = [{"nearest": ["p1", "p4"], "towards": seat}]
        return event("armored_assault", p2=1) | {"hunts": hunts}

    assert table.breaches(towards("p1")) == ["wrong_quarry"]
    table.do(towards("p2"))
    assert table.workings["ties_go_to_king"] == {"king": "p2", "player": "p1"}
    assert table.p2.energy == 2
    assert game(phase="event", p2={"energy": 1}).do(event("armored_assault", p2=2)).p2.energy == 0


def test_the_round_in_which_the_marker_passes_buildings_is_played_in_full():
    track = {"3_players_round_3": {"ahead": 5}, "3_players_round_4": {"ahead": 2}}
    five = {"small_building": 5}
    table = game(3, phase="end_check", round=3, destroyed=five, box={"track": track})
    assert (table.do(move("end_round")).round, table.phase) == (4, "action")
    table.do(*passes("p1", "p2", "p3"))
    table.do(
        move("refresh"), move("refresh", value("recall", 0), by="p2"), move("refresh", by="p3")
    )
    assert table.do(event("armored_assault"), event("rush_hour")).phase == "end_check"
    assert table.do(move("end_round")).phase == "finished"


def test_godzillas_special_throw_goes_two_spaces_into_a_power_plant():
    table = game(p1={"hand": 3, "energy": 2})
    tank_instead = throw("p2", space(), space("tank", spared=["power_plant"]))
    assert table.breaches(special("throw", *tank_instead)) == ["large_building_falls"]
    table.do(special("throw", *throw("p2", space(), space("power_plant", spared=["tank"]))))
    assert (table.p1.energy, table.p1.hand, table.hits, table.p2.deck) == (4, 3, (), 25)


def test_stopping_after_momentum_breaks_the_run_of_passes():
    table = game(3).do(*passes("p1"), *[play(by="p2", momentum=True)] * 2)
    table.do(move("end_turn", by="p2"), *passes("p3", "p1"))
    assert table.phase == "action"
    assert table.after(*passes("p2")).phase == "refresh"
    assert table.after(play(by="p2"), *passes("p3", "p1")).phase == "action"


def test_megalon_refreshes_as_king_through_a_reshuffle():
    megalon = {"hand": 2, "deck": 3, "discards": 23}
    table = game(2, phase="refresh", king="p2", p2=megalon, p1={"trophies": ["p2", "p2"]})
    table.do(move("refresh", value("recall", 1), by="p2", discard=1))
    assert table.piles("p2") == (6, 22, 0)
    assert table.workings["reshuffle"]["count"] == 23
    table.do(move("refresh"), event("armored_assault"), event("rush_hour"))
    table.do(move("end_round", value("track", 9)))
    assert (table.round, table.piles("p2")) == (2, (6, 22, 0))


@pytest.mark.parametrize(
    ("energy", "winner"), [((5, 2, 4, 0), "p1"), ((4, 4, 4, 0), "p2"), ((4, 2, 4, 0), "p3")]
)
def test_a_three_way_tie_goes_by_energy_then_the_king_then_the_kings_left(energy, winner):
    piles = {"p1": [3, 3, 2, 1], "p2": [3, 2, 2], "p3": [3, 3, 3], "p4": [2, 2]}
    players = {
        seat: {"energy": amount, "trophies": ["p2" if seat == "p1" else "p1"] * len(pile)}
        for (seat, pile), amount in zip(piles.items(), energy, strict=True)
    }
    seats = ["godzilla", "mothra", "king_ghidorah", "megalon"]
    table = game(kaiju=seats, phase="scoring", king="p2", **players)
    table.do(*(move("reveal_trophies", by=seat, dominance=pile) for seat, pile in piles.items()))
    assert [parts["total"] for parts in table.score().scores.values()] == [9, 9, 9, 4]
    assert table.score().winners == (winner,)
