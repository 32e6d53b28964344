from tests.trackers.guardians.scenario import game, side, terrain


def turned_up(south=9, north=4, **values):
    sides = side("b2", deck=20, up_card=south), side("b4", deck=20, up_card=north)
    return game(*sides, **values)


def summary(table):
    numbers = table["p1.up_card"], table["p2.up_card"]
    assert table["first_player"] == table["active_player"]
    return numbers, table["first_player"], (table["p1.deck"], table["p2.deck"])


def test_the_vision_replaces_the_enemys_up_card_for_the_order_and_the_next_draw():
    table = turned_up(terrain=terrain("p1", "woods", "b2"))
    table.play("play_card", card="argammonds_vision", answers=[12])
    assert summary(table) == ((9, 12), "p2", (20, 19))
    table.play("stay", "p2", space="b4")
    assert table.breaches("play_card", card="argammonds_vision") == ["wrong_moment"]
    table.play("stay", space="b2").play("end_turn")
    assert (table["p1.draw.cards"], table["p2.draw.cards"]) == (4, 3)


def test_a_new_tie_turns_both_cards_again():
    table = turned_up().play("play_card", card="argammonds_vision", answers=[9, 2, 5])
    assert summary(table) == ((2, 5), "p2", (20, 19))


def test_shadow_strike_replaces_both():
    table = turned_up().play("play_card", "p2", card="shadow_strike", answers=[3, 8])
    assert summary(table) == ((3, 8), "p2", (19, 19))


def test_the_sarcophagus_becomes_an_up_card_of_10():
    table = turned_up().play("play_card", "p2", card="sarcophagus_of_haidra")
    assert summary(table) == ((9, 10), "p2", (20, 20))


def test_the_chant_discards_five_cards_from_an_undead_up_card_once_a_turn():
    table = turned_up().play("play_card", card="chant_of_the_osirans", answers=[True, 6])
    assert summary(table) == ((9, 6), "p1", (20, 15))
    assert table.breaches("play_card", card="chant_of_the_osirans") == ["already_used"]
    table = turned_up().play("play_card", card="chant_of_the_osirans", answers=[False])
    assert summary(table) == ((9, 4), "p1", (20, 20))


def test_jonstollo_replaces_himself():
    assert turned_up().breaches("use_ability", card="jonstollo_the_seeker") == ["condition_unmet"]
    table = turned_up(north=7).play("use_ability", "p2", card="jonstollo_the_seeker", answers=[20])
    assert summary(table) == ((9, 20), "p2", (20, 19))


def test_squibby_needs_a_stack_on_dry_heaps():
    assert turned_up(south=2).breaches("use_ability", card="squibby") == ["no_target"]
    table = turned_up(south=2, terrain=terrain("p1", "the_maitz_hotel", "b2"))
    assert summary(table.play("use_ability", card="squibby", answers=[8])) == (
        (8, 4),
        "p1",
        (19, 20),
    )
