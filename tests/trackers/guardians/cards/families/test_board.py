from tests.trackers.guardians.scenario import (
    TURNED,
    fight,
    fight_with_commands,
    game,
    side,
    stronghold_fight,
    terrain,
)


def win_with(table, card):
    """The card wins a primary match-up, which is still open."""
    return table.match(card, "archer").play("state_result", result="p1")


def test_keir_rebuilds_the_rubble_under_him():
    rubble = {space: {"rubble": True} for space in ("a1", "b1")}
    for was_last in False, True:
        table = game(side(stacks={"a1": TURNED}), strongholds=rubble)
        table.play("use_ability", card="castellan_keir", answers=[was_last])
        assert (table["strongholds.a1.rubble"], table["strongholds.b1.rubble"]) == (False, True)
        assert table["p2.shields_captured"] == was_last
    table = game(side(garrisons=["a1"]), strongholds=rubble)
    table.play("use_ability", card="castellan_keir", answers=[True])
    assert (table["p1.garrisons"], table["p2.shields_captured"]) == ([], 0)


def test_jackoid_discards_only_plain_enemy_terrain_even_in_defeat():
    for ground, stays in ("face_down", False), ("shield_terrain", False), ("swamp", True):
        table = fight_with_commands(ground, p1="reverend_smilin_jackoid")
        table.play("combat_outcome", holder="p2")
        assert ("b3" in table["terrain"]) == stays


def test_cactus_lays_terrain_after_a_win():
    table = fight_with_commands("swamp", p1="cactus_mcfingers")
    assert table.asks("combat_outcome", holder="p2") is None
    table.play("combat_outcome", holder="p1", retreat="b4", answers=[True, "face_down"])
    assert (table["terrain.b3"], table.stones) == ({"owner": "p1", "card": "face_down"}, (6, 6))


def test_the_aunts_raze_a_stronghold_in_the_middle_of_the_combat():
    table = win_with(stronghold_fight(), "giant_aunts").match("axeman", "jibber")
    assert (table["strongholds.b4.rubble"], table.totals) == (True, (7, 7))
    assert table.play("combat_outcome", holder="p2")["strongholds.b4.rubble"]


def test_gumbo_jake_leaves_later_match_ups_on_bare_land():
    table = win_with(fight("swamp"), "gumbo_jake").match("swordsman", "mud_elemental")
    assert ("b3" in table["terrain"], table.totals) == (False, (9, 8))
    table = fight("swamp").match("archer", "gumbo_jake").play("state_result", result="p2")
    assert "b3" in table.match("axeman", "jibber")["terrain"]


def test_a_surviving_gopher_turns_enemy_terrain_down():
    table = fight("swamp", north=side("b3", "a4")).match("gopher", "golfer")
    assert table.fate("golfer") == "destroyed"
    table.play("end_combat")
    assert (table["terrain.b3"], table.stones) == ({"owner": "p2", "card": "face_down"}, (7, 6))


def test_the_tome_lifts_one_own_terrain_a_turn():
    tome = "ancient_tome_of_dispansation"
    lands = terrain("p1", "woods", "a3", "b3") | terrain("p2", "woods", "c3")
    table = game({"accessories": [tome]}, terrain=lands, phase="settlement")
    assert table.breaches("use_ability", card=tome, answers=["c3"]) == ["not_an_answer"]
    table.play("use_ability", card=tome, answers=["a3"])
    assert (sorted(table["terrain"]), table.lands) == (["b3", "c3"], (4, 2))
    assert table.breaches("use_ability", card=tome) == ["already_used"]


def test_the_hammer_destroys_the_terrain_under_a_match_up():
    table = fight("swamp").match("swordsman", "mud_elemental")
    assert table.totals == (9, 12)
    assert table.play("play_card", card="hammer_of_doom", answers=["b3"]).totals == (9, 8)


def test_the_fire_well_trades_a_stronghold_for_five_stones():
    for stones in 0, 7:
        south = side("a1", garrisons=["a1"], stones=stones)
        table = game(south, phase="organise", strongholds={"a1": {"upgrade": "flame_cannon"}})
        table.play("play_card", card="summon_dimensional_fire_well", answers=["a1"])
        assert (table["strongholds.a1.rubble"], table["strongholds.a1.upgrade"]) == (True, None)
        assert (table["p1.stacks"], table["p1.garrisons"], table["p1.stones"]) == ({}, [], 5)
        assert table["p2.shields_captured"] == 0


def test_the_sapper_destroys_an_upgrade_but_no_downgrade():
    attached = {"a4": {"upgrade": "flame_cannon"}, "a1": {"downgrade": "snake_pit"}}
    table = game(strongholds=attached).play("play_card", card="summon_loghammers_sapper")
    assert table["strongholds.a4.upgrade"] is None
    assert table.breaches("play_card", card="summon_loghammers_sapper") == ["no_target"]


def test_the_engineers_add_a_different_upgrade_that_works_and_can_be_destroyed():
    table = game(side("b2"), phase="organise", strongholds={"a4": {"upgrade": "flame_cannon"}})
    same = table.breaches(
        "play_card", "p2", card="ragmorts_engineers", answers=["a4", "flame_cannon"]
    )
    assert same == ["not_an_answer"]
    table.play("play_card", "p2", card="ragmorts_engineers", answers=["a4", "spikey_crenellations"])
    table.play("up_cards", numbers={"p1": 9, "p2": 4})
    assert table.breaches("fly", path=["b2", "b3", "b4"]) == ["no_flying"]
    table.play("play_card", card="summon_loghammers_sapper", answers=["spikey_crenellations"])
    assert table.breaches("fly", path=["b2", "b3", "b4"]) == []
    assert table["strongholds.a4.upgrade"] == "flame_cannon"


def test_imhotep_may_take_an_enemy_accessory():
    table = win_with(fight(north=side("b3", accessories=["ankh"])), "imhotep_visier_of_djoser")
    table.match("axeman", "jibber", answers=["beside_p2_1"])
    assert (table["p1.accessories"], table["p2.accessories"]) == (["ankh"], [])


def test_the_hat_rack_discards_accessories_and_hats_for_a_stone_each():
    table = game({"accessories": ["ankh"]}, {"accessories": ["ankh"]}, phase="settlement")
    table.play("play_card", "p2", card="little_voodoo_hat")
    table.play("play_card", card="voodoo_hat_rack", answers=["beside_p2_1", "e1", "none"])
    assert (table["p1.accessories"], table["p2.accessories"]) == (["ankh"], [])
    assert (table["effects"], table.stones) == ({}, (5, 6))


def test_warwicks_aura_is_entered_as_a_correction_of_the_shield():
    bearer = {"shield": "bearer", "bearer": "standard_bearer_broms_dragon_19"}
    table = game(north=side(stacks={"b3": bearer}), phase="organise")
    table.play("play_card", card="warwicks_aura")
    assert table.shown("reminder")[0]["reminder"] == "warwicks_aura"
    table.adjust("players.p2.stacks.b3.shield", "plain")
    table.play("place_shield", "p2", space="a4", shield="bearer")
