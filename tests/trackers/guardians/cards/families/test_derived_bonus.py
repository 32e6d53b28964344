import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, game, side


def under_bearer(name, ground="face_down"):
    stack = {"shield": "bearer", "bearer": f"standard_bearer_{name}"}
    return fight(ground, south=side(stacks={"b2": stack}))


@pytest.mark.parametrize(
    ("first", "second", "totals"),
    [
        (("rachur_field_marshal", "idiot"), ("sand_lord", "mud_elemental"), (11 + 6, 8)),
        (("cyclops", "idiot"), ("rouge_spectre", "archer"), (6 + 6, 6)),
        (("great_fanged_ogre", "great_fanged_ogre"), ("ice_ogre", "archer"), (9 + 6, 6)),
        (("vampire_lord", "idiot"), ("vampire", "zombie"), (9 + 3, 7)),
        (("plague_walker", "idiot"), ("zombie", "mummy"), (7, 7 + 2)),
    ],
)
def test_an_earlier_creature_changes_a_later_total(first, second, totals):
    assert fight().match(*first).match(*second).totals == totals


def test_gorcoo_gives_a_saurian_its_off_colour_bonus():
    table = fight().match("jimandu", "archer").play("ranged_attack", card="gorcoo")
    assert table.totals == (10 + 2, 6)


@pytest.mark.parametrize(("name", "totals"), [("11", (8 + 4, 8 + 1)), ("16", (8 + 5, 8 + 5))])
def test_a_goblin_bearer_changes_terrain_bonuses(name, totals):
    table = under_bearer(f"broms_goblin_{name}", "swamp")
    assert table.match("mud_elemental", "mud_elemental").totals == totals


def test_an_unclear_bearer_is_asked_about_once():
    table = under_bearer("broms_demonic_04").match("archer", "archer", answers=["each_match_up"])
    assert table.match("idiot", "idiot").totals == (2, 0)
    assert table["box.variants"] == {"standard_bearer_broms_demonic_04": "each_match_up"}
    assert under_bearer("maitzs_lightning_14").match("archer", "archer").totals == (6, 6)


def test_the_tablet_passes_on_the_first_primarys_terrain_bonus():
    table = fight_with_commands("swamp", p1="tablet_of_ancathus")
    table.match("mud_elemental", "idiot", answers=["survives_match_up"])
    assert table.match("archer", "archer").totals == (6 + 4, 6)


def test_channeling_flux_and_the_anvil_last_into_a_combat():
    table = game(side("b3"), side(garrisons=["b4"]), phase="organise")
    table.play("play_card", card="channeling_flux").play("up_cards", numbers={"p1": 2, "p2": 1})
    table.play("play_card", card="anvil_of_heaviness").play("march", path=["b3", "b4"])
    table.match("lake_serpent", "zombie").play("channel", fighter="f1")
    assert table.totals == (17 + 7 + 17, 7 + 5)
