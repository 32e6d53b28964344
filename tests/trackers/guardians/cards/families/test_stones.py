from tests.trackers.guardians.scenario import fight, fight_with_commands, game, side


def test_small_mox_gives_nothing_if_the_enemy_has_no_stone():
    assert game(north=side(stones=0)).play("play_card", card="small_mox").stones == (6, 0)


def test_spells_after_a_combat_check_its_outcome():
    table = (
        fight().match("jibber", "idiot").play("show_unplayed", card="yard_rat").play("end_combat")
    )
    assert table.breaches("play_card", "p2", card="oppressed_slaves") == ["condition_unmet"]
    assert table.play("play_card", card="oppressed_slaves").stones == (9, 6)
    assert table.breaches("play_card", card="oppressed_slaves") == ["already_used"]
    assert table.play("play_card", card="pirate_raiding_party").stones == (10, 5)
    alone = fight().match("jibber", "idiot").play("end_combat")
    assert alone.breaches("play_card", card="pirate_raiding_party") == ["condition_unmet"]


def test_the_rebate_returns_half_of_the_turns_payments():
    table = game().play("spend_stones").play("play_card", card="limited_big_time_rebate")
    assert table.play("spend_stones", count=2).play("end_turn").stones == (7 - 3 + 2, 6)
    assert table["effects"] == {}


def test_a_hat_lasts_until_it_is_bought_off():
    table = game().play("play_card", card="little_voodoo_hat").play("end_turn")
    assert table.play("play_card", "p2", card="make_juice").stones == (8, 7)
    table.play("use_ability", "p2", card="little_voodoo_hat")
    assert table.play("play_card", "p2", card="make_juice").stones == (8, 6)


def test_the_ward_adds_to_prices_for_one_turn():
    table = game().play("play_card", card="spectres_ward")
    assert table.play("play_card", "p2", card="holy_grail").stones == (7, 4)
    assert table.play("end_turn").play("play_card", "p2", card="holy_grail").stones == (7, 3)


def test_stated_numbers_move_stones():
    table = game(strongholds={"a1": {"upgrade": "sacrificial_altar"}})
    assert table.play("use_ability", card="sacrificial_altar", answers=[2]).stones == (9, 6)
    assert table.play("play_card", card="hostage_crisis", answers=[3]).stones == (12, 6)
    table.play("play_card", card="warwicks_banishment")
    assert table.play("use_ability", "p2", card="warwicks_banishment", answers=[2]).stones == (
        12,
        4,
    )
    assert table.play("play_card", "p2", card="dispel_magic", answers=["e1"])["effects"] == {}


def test_the_sneaky_tweezle_takes_a_stone_unless_cards_are_shown():
    table = fight_with_commands(p2="horse")
    cards = {"p1": "tweezle_the_sneaky_promo"}
    assert table.play("command_cards", cards=cards, answers=[False, "lose_stone"]).stones == (7, 5)


def test_dispelling_a_dispel_magic_restores_a_lasting_effect():
    table = game(side("b2"), side("b3")).play("play_card", card="spectres_ward")
    in_force = table["effects"]
    assert table.play("play_card", "p2", card="dispel_magic", answers=["e1"])["effects"] == {}
    assert table.play("play_card", card="dispel_magic", answers=["e1"])["effects"] == in_force
    table.play("march", path=["b2", "b3"])
    assert table.play("play_card", "p2", card="dispel_magic")["effects"] == {}
    assert table.play("play_card", card="dispel_magic")["effects"] == in_force
    table.play("play_card", "p2", card="dispel_magic", answers=["dispel_magic"])
    assert table["effects"] == {}
