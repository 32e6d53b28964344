"""Abilities that change a match-up's totals or result. Expected values come from the cards."""

import pytest

from tests.trackers.guardians.scenario import (
    fight,
    fight_with_commands,
    game,
    guardian_fight,
    side,
    stronghold_fight,
)

STANDING, BEATEN, DESTROYED = "standing", "beaten", "destroyed"


def fates(table):
    return [fighter["fate"] for fighter in table["combat.fighters"].values()]


@pytest.mark.parametrize(
    ("south", "north", "totals", "expected_fates"),
    [
        ("angel", "devil_dog", (7 + 5, 6), [STANDING, BEATEN]),
        ("angel", "snogwart", (7, 8 + 2), [BEATEN, STANDING]),
        ("lancer", "gnobby_gnomes", (10 - 7, 4), [BEATEN, STANDING]),
        ("lancer", "thackle", (10 + 10, 12), [STANDING, BEATEN]),
        ("angel_of_righteousness", "jibber", (8 + 3 * 3, 7 + 4), [STANDING, BEATEN]),
        ("evil_baron_stoner", "axeman", (3 + 4, 7), [STANDING, STANDING]),
        ("phil_bar_fly", "yard_rat", (3 + 1, 5), [BEATEN, STANDING]),
        ("lowland_troll", "lowland_troll", (8 + 3, 8), [STANDING, BEATEN]),
        ("captain_red_nose", "watcher", (15 + 4, 20), [BEATEN, STANDING]),
        ("big_groaning_cankerd", "corporal", (8, 8), [STANDING, STANDING]),
        ("tiny_whining_cankerd", "corporal", (5 + 5, 8), [STANDING, BEATEN]),
        ("kurgan_blademaster_of_the_exiled", "snogwart", (5 + 4, 8), [STANDING, BEATEN]),
        ("kurgan_blademaster_of_the_exiled", "archer", (5, 6), [BEATEN, STANDING]),
        ("old_gumper", "mud_elemental", (3, 8), [BEATEN, STANDING]),
        ("manly_guy", "angel_of_righteousness", (8, 8), [STANDING, STANDING]),
        # Immunity turns a loss into a push, and does not affect a win.
        ("sun_spirit", "devil_dog", (12, 6), [STANDING, STANDING]),
        ("fire_walker", "baal_a_gog", (9, 12), [BEATEN, STANDING]),
        ("cherub", "thackle", (3, 12 + 4), [STANDING, STANDING]),
        ("pink_flamingos", "archer", (29, 6), [STANDING, STANDING]),
        ("mummy", "valley_troll", (7, 3), [STANDING, STANDING]),
        ("merchant", "prince_of_the_lost", (1, 16), [STANDING, DESTROYED]),
        ("merchant", "super_model", (1, 1), [DESTROYED, DESTROYED]),
        ("merchant", "party_animal", (1, 1), [STANDING, STANDING]),
        ("death", "captain", (7, 10 + 5), [BEATEN, STANDING]),
        ("golden_fleecer", "merchant", (5, 1), [STANDING, DESTROYED]),
        ("humungus_fungus", "axeman", (12, 7), [STANDING, DESTROYED]),
        ("schneeble", "zombie", (5, 7), [DESTROYED, STANDING]),
        ("slackback_chak", "cyclops", (10, 12), [STANDING, STANDING]),
        ("slackback_chak", "kikijub", (10, 14), [BEATEN, STANDING]),
        ("delilah_rangoon", "watcher", (20, 20), [STANDING, STANDING]),
        ("weasly_guy", "thackle", (4, 12), ["bribed", STANDING]),
        ("weasly_guy", "snogwart", (4, 8), [BEATEN, STANDING]),
        ("fan_bearer", "doomwing", (4, 0), [STANDING, "bribed"]),
        # An area attack comes before destruction and the sums.
        ("lake_serpent", "super_model", (17, 1), [STANDING, BEATEN]),
        ("fire_elemental", "devil_hedgehog", (14, 4), [STANDING, STANDING]),
        ("cow", "varmit_archer", (2, 0), [STANDING, "set_aside"]),
    ],
)
def test_abilities_change_the_totals_and_fates(south, north, totals, expected_fates):
    table = fight().match(south, north)
    assert (table.totals, fates(table)) == (totals, expected_fates)


def test_the_working_names_each_card_in_a_sum():
    table = fight_with_commands(p1="yandrax").match("succubus", "jibber")
    assert table["combat.bout.sums"]["p1"]["abilities"] == [
        {"card": "yandrax", "amount": 2},
        {"card": "succubus", "amount": 7},
    ]
    assert [term["card"] for term in table.shown("term")] == ["yandrax", "succubus"]


def test_a_command_outlasts_its_creature_but_ends_when_dispelled():
    table = fight_with_commands(p1="floyd_the_flying_pig").match("archer", "axeman")
    assert (table.totals, fates(table)) == ((8, 7), [DESTROYED, STANDING, BEATEN])
    assert fates(table.play("dispel", "p2", owner="p1")) == [DESTROYED, BEATEN, STANDING]
    assert fight().match("floyd_the_flying_pig", "idiot").totals == (2, 0)


def test_a_bonus_for_the_first_or_later_creatures_applies_only_to_them():
    table = fight_with_commands(p2="horse").match("marshal", "archer")
    assert table.totals == (11, 6 + 6)
    assert table.match("swordsman", "axeman").totals == (6 + 2, 7)


def test_counted_amounts_use_the_combat_so_far():
    table = fight_with_commands(p1="grand_phooba_schnee").match("idiot", "thackle")
    assert table.match("moheidra_mistress_of_souls", "idiot").totals == (12 + 2, 0)
    assert table.match("jimandu", "gorgal_skag").totals == (10 + 2 + 3, 4)
    assert table.match("chephros", "angel").totals == (9 + 2 + 4, 7 + 5)


def test_dice_are_asked_for_once_and_only_when_they_matter():
    table = fight().match("garuda_kahn_first_disciple", "demorgan_the_inciter", answers=[2, 7])
    assert table.totals == (9 + 2, 6 + 7)
    assert table.play("card_effect", fighter="f1", bonus=1).totals == (12, 13)
    assert fight().match("garuda_kahn_first_disciple", "idiot").totals == (9, 0)


def test_ranged_attacks_get_modifiers_but_no_bonus_and_never_go_below_zero():
    table = fight_with_commands(p1="eagle_eye_mcfinny", p2="floyd_the_flying_pig").match(
        "idiot", "idiot"
    )
    assert table.play("ranged_attack", "p2", card="archer").totals == (0, 2 + 3)
    assert table.play("ranged_attack", card="bellaret_third_called").totals == (2 + 2 + 3, 5)


@pytest.mark.parametrize(
    ("bearer", "north", "totals", "expected_fates"),
    [
        ("broms_skull_16", "magma_elemental", (6 + 3 + 2, 9), [STANDING, BEATEN]),
        ("broms_skull_16", "archer", (6, 6), [STANDING, STANDING]),
        ("warholas_snakes_06", "archer", (6, 6), [STANDING, BEATEN]),
    ],
)
def test_a_named_standard_bearer_helps_its_stack(bearer, north, totals, expected_fates):
    stack = {"shield": "bearer", "bearer": f"standard_bearer_{bearer}"}
    table = fight(south=side(stacks={"b2": stack})).match("swordsman", north)
    assert (table.totals, fates(table)) == (totals, expected_fates)


def test_a_strongholds_bonus_can_be_ignored_or_turned_against_it():
    assert stronghold_fight().match("cave_giant", "snogwart").totals == (12, 8)
    assert stronghold_fight().match("wraith", "zombie").totals == (8 + 5, 7 + 5)
    table = stronghold_fight().adjust("strongholds.b4.downgrade", "sewage_backup")
    assert table.match("axeman", "axeman").totals == (7, 7)


def test_the_drifters_nexus_rolls_once_for_the_combat():
    table = stronghold_fight(stronghold="drifters_nexus_stronghold").match(
        "axeman", "axeman", answers=[4]
    )
    assert table.match("archer", "archer").totals == (6, 6 + 4 + 1)


def test_an_overlord_replaces_the_terrain():
    table = fight_with_commands("woods", p1="gnorg_overlord_of_swamps").match(
        "mud_elemental", "wood_spirit"
    )
    assert table.play("ranged_attack", card="archer").totals == (8 + 4 + 3, 6)


def test_a_beaten_well_adds_more_than_its_vitality_to_a_secondary_attack():
    table = fight().match("amber_well", "doomwing")
    assert table.play("secondary_attack", card="devil_dog", target="f2").totals == (8 + 6 + 3, 14)


def test_immunity_is_checked_separately_for_each_ranged_attacker():
    table = fight().match("sun_spirit", "devil_dog").play("ranged_attack", card="gunner")
    assert table.fate("devil_dog") == STANDING
    assert table.play("ranged_attack", card="archer").fate("devil_dog") == BEATEN
    table = fight().match("idiot", "old_mold").play("ranged_attack", card="gunner")
    assert table.fate("old_mold") == STANDING


def test_some_abilities_trigger_on_a_ranged_or_secondary_attack():
    table = fight().match("idiot", "thackle").play("ranged_attack", card="thunder_hawk")
    assert (table.totals, fates(table)) == ((13, 12), [STANDING, BEATEN, BEATEN])
    table = fight().match("idiot", "watcher").play("ranged_attack", card="djinn")
    assert fates(table) == [STANDING, STANDING, STANDING]
    assert table.breaches("ranged_attack", "p2", card="archer") == ["match_up_closed"]
    for card, fate in ("corruption_stream", BEATEN), ("joomjaba", DESTROYED):
        table = fight().match("idiot", "watcher").play("secondary_attack", card=card, target="f2")
        assert table.fate("watcher") == fate


def test_hal_destroys_both_creatures_unless_the_lead_is_large():
    table = fight_with_commands(p1="hal_a_tosis_dragon").match("archer", "snogwart")
    assert fates(table) == [STANDING, DESTROYED, DESTROYED]
    assert fates(table.play("ranged_attack", "p2", card="archer")) == [
        STANDING,
        BEATEN,
        STANDING,
        STANDING,
    ]


def test_a_bribed_destroyer_destroys_nothing_and_a_guardian_cannot_be_destroyed():
    table = fight().match("merchant", "axeman").play("bribe", "p2", fighter="f1", vice="babes")
    assert fates(table) == ["bribed", STANDING]
    table = guardian_fight().adjust("players.p2.accessories", ["gift_of_osirus"])
    table.play("match_up", creatures={"p1": "big_groaning_cankerd"})
    assert (table.totals, fates(table)) == ((8, 29 + 3), [BEATEN, STANDING])


def test_an_area_attack_triggers_automatically_and_skips_immune_creatures():
    table = fight_with_commands(p1="sorcerer")
    for card in "gunner", "devil_hedgehog", "yard_rat":
        table.play("show_unplayed", "p2", card=card)
    assert fates(table) == [STANDING, BEATEN, STANDING, STANDING]
    pair = {"p1": "idiot", "p2": "gunner"}
    assert fight_with_commands(p1="sorcerer").breaches("match_up", creatures=pair) == [
        "hit_by_area"
    ]
    assert fight_with_commands(p1="sorcerer", p2="dachas_supreme_leader").match("idiot", "gunner")
    assert not fight().match("land_drake", "haba_naba_daba")["combat"]["blasts"]
    lords = fight().match("rock_lord", "idiot").match("iron_lord", "watcher")
    assert [blast["strength"] for blast in lords["combat"]["blasts"].values()] == [3, 3 + 3]


def test_an_upgrades_area_attack_triggers_when_the_combat_starts():
    strongholds = {"a4": {"upgrade": "pirate_log_platform"}}
    table = game(side("a3"), side("a4"), strongholds=strongholds).play("march", path=["a3", "a4"])
    assert table.play("show_unplayed", card="axeman").fate("axeman") == BEATEN


@pytest.mark.parametrize("order", [("p1", "p2"), ("p2", "p1")])
def test_a_dispelling_command_works_in_whichever_order_the_two_are_entered(order):
    table, cards = fight(), {"p1": "sorcerer", "p2": "iron_crag_baggler"}
    for seat in order:
        table.play("command_cards", cards={seat: cards[seat]})
    assert (fates(table), table["combat.commands.p1.dispelled"]) == ([STANDING, STANDING], True)
    undispellable = fight_with_commands(p1="gringe_commander", p2="iron_crag_baggler")
    assert undispellable.match("grilbus", "idiot").totals == (6 + 3, 0)
    assert undispellable.breaches("dispel", "p2", owner="p1") == ["cannot_dispel"]


def test_a_bribed_command_creatures_area_attack_is_undone():
    table = fight_with_commands(p1="sorcerer", p2="babe_hound").play(
        "show_unplayed", "p2", card="gunner"
    )
    table.play("area_attack", strength=4).play("bribe", "p2", fighter="f1", vice="gold")
    assert fates(table) == ["bribed", STANDING]
    assert table.match("idiot", "gunner").fate("gunner") == STANDING


def test_spells_and_items_are_played_into_a_match_up_and_can_be_dispelled():
    table = fight().match("archer", "watcher").play("play_card", card="st_ballantines_evocation")
    assert fates(table) == [DESTROYED, DESTROYED]
    assert fates(table.play("play_card", "p2", card="dispel_magic")) == [BEATEN, STANDING]
    assert fates(table.play("play_card", card="dispel_magic")) == [DESTROYED, DESTROYED]
    table = fight_with_commands(p1="40_000_useless_warhammers").match(
        "swordsman", "earth_elemental"
    )
    assert table.totals == (3, 0)


@pytest.mark.parametrize(
    ("south", "north", "code", "otherwise", "expected_fates"),
    [
        ("merchant", "axeman", "destroys_first", "p2", [BEATEN, STANDING]),
        ("sun_spirit", "devil_dog", "immunity", "p1", [STANDING, BEATEN]),
        ("angel", "devil_dog", None, None, None),
        ("land_drake", "cherub", "immunity", "p1", [STANDING, BEATEN]),
        ("odious_clamjack", "crook_end_snoot", "area_first", "push", [STANDING, STANDING]),
    ],
)
def test_a_deciding_reading_is_reported_with_the_alternative_result(
    south, north, code, otherwise, expected_fates
):
    table = fight().match(south, north)
    assert table["combat.bout.reading"] == (code and {"code": code, "otherwise": otherwise})
    if code:
        assert fates(table.play("state_result", result=otherwise)) == expected_fates


def test_a_typed_card_can_have_common_abilities_and_those_of_a_listed_card():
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
