"""The six events."""

import pytest

from tests.trackers.godzilla.scenario import GODZILLA, adjust, event, game, move, trophies, value

GENERATORS = "lightning_generators", "rush_hour"


def at_event(name, **position):
    return game(phase="event", events=(name, "rush_hour"), **position)


def test_the_upper_event_comes_first_and_each_happens_once():
    table = game(phase="event")
    assert table.breaches(event("rush_hour")) == ["upper_event_first"]
    assert table.breaches(event("air_strikes")) == ["event_not_due"]
    assert table.do(event("armored_assault")).breaches(event("armored_assault")) == [
        "event_not_due"
    ]
    assert table.do(event("rush_hour")).phase == "end_check"


def test_the_player_to_the_kings_right_moves_the_trains_which_hit_nobody():
    table = game(phase="event", king="p3").do(event("armored_assault"))
    assert table.breaches(event("rush_hour", p1=1)) == ["trains_harm_nobody"]
    assert table.do(event("rush_hour")).workings["trains"] == {"player": "p2"}


def test_a_tanks_drain_is_not_damage():
    table = at_event("armored_assault").do(event("armored_assault", p1=1, p2=2))
    assert (table.p1.energy, table.p2.energy, table.hits, table.king) == (1, 0, (), "p1")


def test_a_jet_hit_asks_which_enhancement_is_lost():
    table = at_event("air_strikes", p1={"enhancements": ["aura", "fins"]})
    strike = event("air_strikes", p1=1, p2=1)
    assert table.asks(strike) == "lose_enhancement"
    table.do(strike | {"choices": [{"kind": "lose_enhancement", "player": "p1", "card": "fins"}]})
    assert (table.p1.enhancements, table.p1.discards) == (("aura",), 1)


def test_saucers_cost_cards_in_hand_even_mothras():
    assert at_event("xilien_invasion").do(event("xilien_invasion", p3=2)).piles("p3") == (3, 25, 2)


def test_a_battleship_discards_or_removes_the_top_trophy():
    table = at_event("naval_bombardment", p1={"trophies": ["p2", "p4"]})
    shelling = event("naval_bombardment", p1=1, p2=1)
    discarded = table.after(shelling)
    assert (discarded.p1.trophies, discarded.p4.discards) == (("p2",), 1)
    removed = table.after(shelling | {"lost_trophies": "removed"})
    assert (removed.p4.discards, removed.p4.removed) == (0, 1)


@pytest.mark.parametrize("name", ["armored_assault", "air_strikes", "naval_bombardment"])
def test_jets_tanks_and_battleships_spare_mothra(name):
    assert at_event(name).allows(event(name, p1=1))
    assert at_event(name).breaches(event(name, p3=1)) == ["mothra_is_spared"]


@pytest.mark.parametrize(
    ("king", "nearest", "towards", "breaches"),
    [
        ("p1", ["p2"], "p2", []),
        ("p1", ["p2"], "p1", ["wrong_quarry"]),
        ("p1", ["p2", "p3"], "p2", []),
        ("p1", ["p2", "p3"], "p3", ["mothra_is_spared"]),
        ("p3", ["p2", "p4"], "p4", []),
        ("p3", ["p2", "p4"], "p1", ["quarry_besides_mothra"]),
        ("p1", ["p2", "p3"], "p1", ["quarry_besides_mothra"]),
    ],
)
def test_a_tank_hunts_the_nearest_kaiju_other_than_mothra(king, nearest, towards, breaches):
    hunt = event("armored_assault") | {"hunts": [{"nearest": nearest, "towards": towards}]}
    assert at_event("armored_assault", king=king).breaches(hunt) == breaches


def test_hits_that_are_left_out_are_asked_for():
    without_hits = move("resolve_event", event="armored_assault")
    assert game(2, phase="event").asks(without_hits) == "times_hit"
    hits = [value("hits.p1", 0), value("hits.p2", 1)]
    assert game(3, phase="event").do(without_hits | {"choices": hits}).p2.energy == 1


def test_a_generator_cannot_be_defended_and_rewards_the_credited_player():
    table = game(events=GENERATORS).do(move("shock", trophies(1), credited="p3"))
    assert (table.hits, table.p3.trophies, table.king, table.p1.deck) == ((), ("p1",), "p3", 24)
    assert table.breaches(move("shock", credited="p1")) == ["not_an_opponent"]


def test_with_nobody_credited_a_generator_discards_the_card_and_leaves_the_token():
    in_action = game(events=GENERATORS).do(move("shock"))
    in_event = at_event("lightning_generators").do(event("lightning_generators", p1=1))
    for table in in_action, in_event:
        assert (table.piles("p1"), table.king) == ((5, 24, 1), "p1")


def test_a_generator_fires_only_in_a_game_that_has_them():
    assert game().breaches(move("shock")) == ["not_in_this_game"]


def own_hits(seat, times):
    return event("armored_assault", **{seat: times}) | {"player": seat, "partial": True}


def test_an_event_waits_until_each_player_has_counted_their_own_hits_once():
    table = game(2, phase="event").do(own_hits("p2", 1))
    assert (table.p2.energy, table.events_resolved) == (1, ())
    assert table.breaches(own_hits("p2", 1)) == ["hits_counted"]
    table.do(own_hits("p1", 2))
    assert (table.p1.energy, table.p2.energy) == (0, 1)
    assert (table.events_resolved, table.hits_counted) == (("armored_assault",), {})


def test_a_move_for_all_players_skips_hits_already_counted():
    table = game(2, phase="event").do(own_hits("p2", 1))
    assert table.breaches(event("armored_assault", p1=1, p2=1)) == ["hits_counted"]
    table.do(event("armored_assault", p1=1, p2=0))
    assert (table.p1.energy, table.p2.energy, table.events_resolved) == (1, 1, ("armored_assault",))


def test_counted_hits_are_forgotten_when_the_phase_is_left():
    table = game(2, phase="event").do(own_hits("p2", 1), adjust(phase="end_check"))
    assert table.hits_counted == {}


def test_shared_moves_may_be_repeats_but_different_players_own_hits_are_not():
    for shared in event("rush_hour"), move("end_round"), move("shock"):
        assert GODZILLA.may_repeat(shared, shared | {"player": "p2"})
    assert GODZILLA.may_repeat(own_hits("p2", 1), event("armored_assault"))
    assert not GODZILLA.may_repeat(own_hits("p2", 1), own_hits("p1", 1))
