from tests.trackers.guardians.scenario import fight, fight_with_commands, game, side


def test_the_curse_bars_the_named_card_for_the_enemy():
    table = game(phase="organise").play(
        "play_card", card="curse_of_the_betrayed", answers=["make_juice"]
    )
    assert table.breaches("play_card", "p2", card="make_juice") == ["card_barred"]
    assert table.breaches("play_card", card="make_juice") == []


def test_crenellations_bar_their_owners_flights_too():
    table = game(side("b2"), strongholds={"a1": {"upgrade": "spikey_crenellations"}})
    assert table.breaches("fly", path=["b2", "b1"]) == ["no_flying"]


def test_a_discarded_item_stops_working():
    table = fight_with_commands(p2="mighty_tiki_god").match("vapor_elemental", "archer")
    assert table.breaches("use_ability", "p2", card="mighty_tiki_god") == ["not_in_play"]
    table = fight().match("archer", "archer").play("play_card", "p2", card="altar_of_takuli")
    table.play("ranged_attack", card="secauris", answers=["c1"]).match("idiot", "watcher")
    assert table.asks("end_combat") is None
