"""What abilities add to a sum, and what they do to a result. Figures are worked from the cards."""

import pytest

from tests.trackers.guardians.scenario import assault, commanded, fight, game, side, siege

UP, BEATEN, DESTROYED = "standing", "beaten", "destroyed"


def fates(table):
    return [each["fate"] for each in table["combat.fighters"].values()]


@pytest.mark.parametrize(
    ("south", "north", "totals", "ends"),
    [
        ("angel", "devil_dog", (7 + 5, 6), [UP, BEATEN]),
        ("angel", "snogwart", (7, 8 + 2), [BEATEN, UP]),
        ("lancer", "gnobby_gnomes", (10 - 7, 4), [BEATEN, UP]),
        ("lancer", "thackle", (10 + 10, 12), [UP, BEATEN]),
        ("angel_of_righteousness", "jibber", (8 + 3 * 3, 7 + 4), [UP, BEATEN]),
        ("evil_baron_stoner", "axeman", (3 + 4, 7), [UP, UP]),
        ("phil_bar_fly", "yard_rat", (3 + 1, 5), [BEATEN, UP]),
        ("lowland_troll", "lowland_troll", (8 + 3, 8), [UP, BEATEN]),
        ("captain_red_nose", "watcher", (15 + 4, 20), [BEATEN, UP]),
        ("big_groaning_cankerd", "corporal", (8, 8), [UP, UP]),
        ("tiny_whining_cankerd", "corporal", (5 + 5, 8), [UP, BEATEN]),
        ("kurgan_blademaster_of_the_exiled", "snogwart", (5 + 4, 8), [UP, BEATEN]),
        ("kurgan_blademaster_of_the_exiled", "archer", (5, 6), [BEATEN, UP]),
        ("old_gumper", "mud_elemental", (3, 8), [BEATEN, UP]),
        ("manly_guy", "angel_of_righteousness", (8, 8), [UP, UP]),
        # Immunity makes a push of a loss, and takes nothing from a win.
        ("sun_spirit", "devil_dog", (12, 6), [UP, UP]),
        ("fire_walker", "baal_a_gog", (9, 12), [BEATEN, UP]),
        ("cherub", "thackle", (3, 12 + 4), [UP, UP]),
        ("pink_flamingos", "archer", (29, 6), [UP, UP]),
        ("mummy", "valley_troll", (7, 3), [UP, UP]),
        ("merchant", "prince_of_the_lost", (1, 16), [UP, DESTROYED]),
        ("merchant", "super_model", (1, 1), [DESTROYED, DESTROYED]),
        ("merchant", "party_animal", (1, 1), [UP, UP]),
        ("death", "captain", (7, 10 + 5), [BEATEN, UP]),
        ("golden_fleecer", "merchant", (5, 1), [UP, DESTROYED]),
        ("humungus_fungus", "axeman", (12, 7), [UP, DESTROYED]),
        ("schneeble", "zombie", (5, 7), [DESTROYED, UP]),
        ("slackback_chak", "cyclops", (10, 12), [UP, UP]),
        ("slackback_chak", "kikijub", (10, 14), [BEATEN, UP]),
        ("delilah_rangoon", "watcher", (6 + 2, 20), [UP, UP]),
        ("weasly_guy", "thackle", (4, 12), ["bribed", UP]),
        ("weasly_guy", "snogwart", (4, 8), [BEATEN, UP]),
        ("fan_bearer", "doomwing", (4, 0), [UP, "bribed"]),
        # An area attack comes before destruction and the sums.
        ("lake_serpent", "super_model", (17, 1), [UP, BEATEN]),
        ("fire_elemental", "devil_hedgehog", (14, 4), [UP, UP]),
        ("cow", "varmit_archer", (2, 0), [UP, "set_aside"]),
    ],
)
def test_a_match_up_follows_the_cards(south, north, totals, ends):
    table = fight().match(south, north)
    assert (table.totals, fates(table)) == (totals, ends)


def test_the_working_names_each_card_in_a_sum():
    table = commanded(p1="yandrax").match("succubus", "jibber")
    assert table["combat.bout.sums"]["p1"]["abilities"] == [
        {"card": "yandrax", "amount": 2},
        {"card": "succubus", "amount": 7},
    ]
    assert [each["card"] for each in table.shown("term")] == ["yandrax", "succubus"]


def test_a_command_lasts_though_its_creature_falls_but_not_once_it_is_dispelled():
    table = commanded(p1="floyd_the_flying_pig").match("archer", "axeman")
    assert (table.totals, fates(table)) == ((8, 7), [DESTROYED, UP, BEATEN])
    assert fates(table.play("dispel", "p2", owner="p1")) == [DESTROYED, BEATEN, UP]
    assert fight().match("floyd_the_flying_pig", "idiot").totals == (2, 0)


def test_a_bonus_for_later_creatures_or_the_first_goes_to_no_others():
    table = commanded(p2="horse").match("marshal", "archer")
    assert table.totals == (11, 6 + 6)
    assert table.match("swordsman", "axeman").totals == (6 + 2, 7)


def test_counts_are_taken_from_the_combat_so_far():
    table = commanded(p1="grand_phooba_schnee").match("idiot", "thackle")
    assert table.match("moheidra_mistress_of_souls", "idiot").totals == (12 + 2, 0)
    assert table.match("jimandu", "gorgal_skag").totals == (10 + 2 + 3, 4)
    assert table.match("chephros", "angel").totals == (9 + 2 + 4, 7 + 5)


def test_dice_are_asked_for_once_and_only_when_they_matter():
    table = fight().match("garuda_kahn_first_disciple", "demorgan_the_inciter", answers=[2, 7])
    assert table.totals == (9 + 2, 6 + 7)
    assert table.play("card_effect", fighter="f1", bonus=1).totals == (12, 13)
    assert fight().match("garuda_kahn_first_disciple", "idiot").totals == (9, 0)


def test_shots_are_modified_but_get_no_bonus_and_never_go_below_zero():
    table = commanded(p1="eagle_eye_mcfinny", p2="floyd_the_flying_pig").match("idiot", "idiot")
    assert table.play("ranged_attack", "p2", card="archer").totals == (0, 2 + 3)
    assert table.play("ranged_attack", card="bellaret_third_called").totals == (2 + 2 + 3, 5)


@pytest.mark.parametrize(
    ("bearer", "north", "totals", "ends"),
    [
        ("broms_skull_16", "magma_elemental", (6 + 3 + 2, 9), [UP, BEATEN]),
        ("broms_skull_16", "archer", (6, 6), [UP, UP]),
        ("warholas_snakes_06", "archer", (6, 6), [UP, BEATEN]),
    ],
)
def test_a_named_standard_bearer_helps_its_stack(bearer, north, totals, ends):
    stack = {"shield": "bearer", "bearer": f"standard_bearer_{bearer}"}
    table = fight(south=side(stacks={"b2": stack})).match("swordsman", north)
    assert (table.totals, fates(table)) == (totals, ends)


def test_a_strongholds_bonus_can_be_ignored_or_turned_against_it():
    assert siege().match("cave_giant", "snogwart").totals == (12, 8)
    assert siege().match("wraith", "zombie").totals == (8 + 5, 7 + 5)
    table = siege().adjust("strongholds.b4.downgrade", "sewage_backup")
    assert table.match("axeman", "axeman").totals == (7, 7)


def test_the_drifters_nexus_rolls_once_for_the_combat():
    table = siege(stronghold="drifters_nexus_stronghold").match("axeman", "axeman", answers=[4])
    assert table.match("archer", "archer").totals == (6, 6 + 4 + 1)


def test_an_overlord_puts_its_ground_in_place_of_the_terrain():
    table = commanded("woods", p1="gnorg_overlord_of_swamps").match("mud_elemental", "wood_spirit")
    assert table.play("ranged_attack", card="archer").totals == (8 + 4 + 3, 6)


def test_a_beaten_well_lends_more_than_its_vitality():
    table = fight().match("amber_well", "doomwing")
    assert table.play("secondary_attack", card="devil_dog", target="f2").totals == (8 + 6 + 3, 14)


def test_a_shot_counts_against_a_creature_that_is_immune_to_the_fighter_but_not_to_the_shot():
    table = fight().match("sun_spirit", "devil_dog").play("ranged_attack", card="gunner")
    assert table.fate("devil_dog") == UP
    assert table.play("ranged_attack", card="archer").fate("devil_dog") == BEATEN
    table = fight().match("idiot", "old_mold").play("ranged_attack", card="gunner")
    assert table.fate("old_mold") == UP


def test_some_creatures_act_as_they_fire_or_attack_second():
    table = fight().match("idiot", "thackle").play("ranged_attack", card="thunder_hawk")
    assert (table.totals, fates(table)) == ((13, 12), [UP, BEATEN, BEATEN])
    table = fight().match("idiot", "watcher").play("ranged_attack", card="djinn")
    assert fates(table) == [UP, UP, UP]
    assert table.breaches("ranged_attack", "p2", card="archer") == ["match_up_closed"]
    for card, fate in ("corruption_stream", BEATEN), ("joomjaba", DESTROYED):
        table = fight().match("idiot", "watcher").play("secondary_attack", card=card, target="f2")
        assert table.fate("watcher") == fate


def test_a_close_fight_under_hal_destroys_both_until_help_widens_the_lead():
    table = commanded(p1="hal_a_tosis_dragon").match("archer", "snogwart")
    assert fates(table) == [UP, DESTROYED, DESTROYED]
    assert fates(table.play("ranged_attack", "p2", card="archer")) == [UP, BEATEN, UP, UP]


def test_a_destroyer_that_is_bribed_destroys_nothing_and_none_destroys_a_guardian():
    table = fight().match("merchant", "axeman").play("bribe", "p2", fighter="f1", vice="babes")
    assert fates(table) == ["bribed", UP]
    table = assault().adjust("players.p2.accessories", ["gift_of_osirus"])
    table.play("match_up", creatures={"p1": "big_groaning_cankerd"})
    assert (table.totals, fates(table)) == ((8, 29 + 3), [BEATEN, UP])


def test_an_area_attack_goes_off_by_itself_and_spares_the_immune():
    table = commanded(p1="sorcerer")
    for card in "gunner", "devil_hedgehog", "yard_rat":
        table.play("show_unplayed", "p2", card=card)
    assert fates(table) == [UP, BEATEN, UP, UP]
    pair = {"p1": "idiot", "p2": "gunner"}
    assert commanded(p1="sorcerer").breaches("match_up", creatures=pair) == ["hit_by_area"]
    assert commanded(p1="sorcerer", p2="dachas_supreme_leader").match("idiot", "gunner")
    assert not fight().match("land_drake", "haba_naba_daba")["combat"]["blasts"]
    lords = fight().match("rock_lord", "idiot").match("iron_lord", "watcher")
    assert [each["strength"] for each in lords["combat"]["blasts"].values()] == [3, 3 + 3]


def test_an_upgrades_area_attack_goes_off_as_its_combat_starts():
    keeps = {"a4": {"upgrade": "pirate_log_platform"}}
    table = game(side("a3"), side("a4"), strongholds=keeps).play("march", path=["a3", "a4"])
    assert table.play("show_unplayed", card="axeman").fate("axeman") == BEATEN


@pytest.mark.parametrize("order", [("p1", "p2"), ("p2", "p1")])
def test_a_dispelling_command_works_in_whichever_order_the_two_are_entered(order):
    table, cards = fight(), {"p1": "sorcerer", "p2": "iron_crag_baggler"}
    for seat in order:
        table.play("command_cards", cards={seat: cards[seat]})
    assert (fates(table), table["combat.commands.p1.dispelled"]) == ([UP, UP], True)
    firm = commanded(p1="gringe_commander", p2="iron_crag_baggler")
    assert firm.match("grilbus", "idiot").totals == (6 + 3, 0)
    assert firm.breaches("dispel", "p2", owner="p1") == ["cannot_dispel"]


def test_a_bribed_commanders_area_attack_is_taken_back():
    table = commanded(p1="sorcerer", p2="babe_hound").play("show_unplayed", "p2", card="gunner")
    table.play("area_attack", strength=4).play("bribe", "p2", fighter="f1", vice="gold")
    assert fates(table) == ["bribed", UP]
    assert table.match("idiot", "gunner").fate("gunner") == UP


def test_spells_and_items_are_played_into_a_match_up_and_can_be_dispelled():
    table = fight().match("archer", "watcher").play("play_card", card="st_ballantines_evocation")
    assert fates(table) == [DESTROYED, DESTROYED]
    assert fates(table.play("play_card", "p2", card="dispel_magic")) == [BEATEN, UP]
    assert fates(table.play("play_card", card="dispel_magic")) == [DESTROYED, DESTROYED]
    table = commanded(p1="40_000_useless_warhammers").match("swordsman", "earth_elemental")
    assert table.totals == (3, 0)


@pytest.mark.parametrize(
    ("south", "north", "code", "otherwise", "ends"),
    [
        ("merchant", "axeman", "destroys_first", "p2", [BEATEN, UP]),
        ("sun_spirit", "devil_dog", "immunity", "p1", [UP, BEATEN]),
        ("angel", "devil_dog", None, None, None),
        ("land_drake", "cherub", "immunity", "p1", [UP, BEATEN]),
        ("odious_clamjack", "crook_end_snoot", "area_first", "push", [UP, UP]),
    ],
)
def test_a_reading_that_decides_is_named_with_the_other_result(south, north, code, otherwise, ends):
    table = fight().match(south, north)
    assert table["combat.bout.reading"] == (code and {"code": code, "otherwise": otherwise})
    if code:
        assert fates(table.play("state_result", result=otherwise)) == ends


def test_a_card_of_the_groups_own_takes_common_abilities_or_a_listed_cards():
    ogre = {"name": "Ogre", "kind": "creature", "colour": "mortal", "vitality": 6}
    abilities = {"bonus": 4, "bonus_against": "demon", "like": "angel", "immune_to": ["fire"]}
    table = fight().adjust("box.cards.ogre", ogre | {"abilities": abilities, "classes": ["devil"]})
    assert table.match("ogre", "gorgal_skag").totals == (6 + 4 + 5, 4)
    assert table.match("ogre", "angel").totals == (6, 7 + 5)
    assert table.match("ogre", "sun_spirit")["combat.bout.result"] == "push"


def test_a_card_that_is_typed_over_keeps_its_abilities_and_class():
    angel = {"name": "Angel", "kind": "creature", "colour": "elemental", "vitality": 8}
    table = fight().adjust("box.cards.angel", angel).adjust("box.cards.devil_dog", angel)
    assert table.match("angel", "devil_dog").totals == (8 + 5, 8)
