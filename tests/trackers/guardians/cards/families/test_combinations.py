"""Cards of different families in the same combat or turn."""

import pytest

from tests.trackers.guardians.scenario import TURNED, fight, fight_with_commands, game, side

ELANDAR = "elandar_mighty_wizard"
DISCIPLE = "shin_chios_third_disciple"
XAZ = "xaz_thief_of_twilight"
EYE = "eye_of_missile_mayhem"
HARKIN = "harkin_spreader_of_the_wealth"


def on_stack(card, space, until):
    """A lasting effect that South has put on North's stack."""
    effect = {"player": "p1", "card": card, "until": until, "part": 0}
    return {"e1": effect | {"space": space, "stack_of": "p2"}}


def test_elandar_leaves_an_items_shot_alone():
    table = fight_with_commands(p1=ELANDAR, p2="darkness_elemental").match("axeman", "jibber")
    assert table.play("play_card", "p2", card="standard_of_the_elements").totals == (7, 7 + 13)


def test_a_command_that_elandar_blanked_acts_once_he_is_dispelled():
    table = fight_with_commands(p1=ELANDAR, p2="mocodabi")
    table.play("dispel", "p2", owner="p1", answers=["archer"])
    assert table.fate("archer") == "destroyed"


@pytest.mark.parametrize("order", [("p1", "p2"), ("p2", "p1")])
def test_elandar_blanks_a_commands_stone_in_either_order(order):
    table, cards = fight("swamp"), {"p1": ELANDAR, "p2": "judge_dredge"}
    for seat in order:
        table.play("command_cards", cards={seat: cards[seat]}, contradict=False)
    assert table.stones == (7, 6)


def test_a_cancelled_channeling_costs_no_stones_against_the_vampire_lord():
    table = fight().match("vampire_lord", "wild_nymph")
    table.play("channel", "p2", fighter=table.fighter("wild_nymph"))
    table.play("play_card", card="energy_eater")
    assert table.play("end_combat").stones == (7, 6 - 1)


def test_harkin_may_channel_again_unless_his_channeling_is_restored():
    table = fight(north=side("b3", guardian=HARKIN)).match("thackle", "zombie")
    zombie = table.fighter("zombie")
    table.play("channel", "p2", fighter=zombie).play("play_card", card="energy_eater")
    assert table.breaches("channel", "p2", fighter=zombie) == []
    table.play("play_card", "p2", card="dispel_magic")
    assert table.breaches("channel", "p2", fighter=zombie) == ["channels_once"]


def test_a_channeling_can_still_be_cancelled_after_a_swap():
    table = fight().match("zombie", "wild_nymph")
    table.play("channel", "p2", fighter=table.fighter("wild_nymph"))
    table.play("use_ability", card="phantom_stalker")
    assert table.play("play_card", card="energy_eater").totals == (14, 4 - 4)


def test_the_creature_that_the_disciple_shows_acts_as_it_is_shown():
    answers = ["show_creature", "bungee_bony_ridged", "idiot", "no_creature", "no_creature"]
    assert fight().match(DISCIPLE, "axeman", answers=answers).fate("idiot") == "destroyed"


def test_only_the_disciple_uses_what_the_shown_creature_does_as_a_primary():
    table = fight().match(
        DISCIPLE, "axeman", answers=["show_creature", "sales_weasel", "lose_stone"]
    )
    assert table.stones == (7, 6 - 1)


def test_a_bribed_disciple_shows_no_creature():
    table = fight().match(DISCIPLE, "axeman", answers=["show_creature", "angel"])
    table.play("bribe", "p2", fighter=table.fighter(DISCIPLE), vice="gold")
    assert [each["card"] for each in table["combat.fighters"].values()] == [DISCIPLE, "axeman"]


@pytest.mark.parametrize("step", [1, -1])
def test_texts_are_stolen_and_then_blanked_whichever_the_seat(step):
    def question_against_manly_guy(card):
        creatures = dict(zip(("p1", "p2")[::step], (card, "manly_guy"), strict=True))
        return fight().asks("match_up", creatures=creatures)

    assert question_against_manly_guy(XAZ) == "dice"
    assert question_against_manly_guy(DISCIPLE) is None


def test_a_drawn_opponent_acts_as_a_primary():
    table = fight().match("spirit_of_the_hunt", "thackle")
    own, enemy = table.play(
        "use_ability", card="spirit_of_the_hunt", answers=["dust_geyser"]
    ).totals
    assert own == enemy


def test_the_dust_geyser_starts_level_with_a_substitute_and_a_shot_decides():
    table = fight().match("zombie", "dust_geyser").play("ranged_attack", "p2", card="archer")
    own, enemy = table.play("use_ability", card="phantom_stalker").totals
    assert enemy - own == 3


def test_a_void_bribe_leaves_manly_guy_blanking_his_opponent():
    table = fight().match("manly_guy", "zelda_bag_lady_bug")
    table.play("bribe", "p2", fighter=table.fighter("manly_guy"), vice="gold")
    table.play("play_card", card="shadow_bank_job")
    assert table.breaches("use_ability", "p2", card="zelda_bag_lady_bug") == ["not_in_play"]


def piping():
    """North's Archer, of Vitality 6, commands with the Bagpipes."""
    return fight().play("command_cards", cards={"p2": "bagpipes_of_fear"}, answers=["archer"])


def test_a_void_bribe_leaves_the_bagpipes_working():
    table = piping()
    table.play("bribe", fighter=table.fighter("archer"), vice="gold")
    table.play("play_card", "p2", card="shadow_bank_job")
    assert table.play("show_unplayed", card="idiot").fate("idiot") == "beaten"


def test_hackthorn_can_fight_the_creature_with_the_bagpipes():
    table = piping().match("hackthorn_strangler", "thackle")
    assert table.play("use_ability", card="hackthorn_strangler").fate("archer") == "beaten"


def test_shooters_that_the_eye_returned_count_without_being_shown_again():
    table = fight().match("idiot", "thackle")
    table.play("ranged_attack", card="archer").play("ranged_attack", card="archer")
    table.play("play_card", card=EYE)
    returned = table.state
    assert table.play("end_combat").count == (6 + 6, 12)
    table.state = returned
    assert table.play("show_unplayed", card="archer").play("end_combat").count == (6 + 6, 12)


def test_nothing_is_added_after_orella_has_rolled():
    table = fight().match("orella_of_the_mist", "zelda_bag_lady_bug")
    table.play("use_ability", card="orella_of_the_mist", answers=[1])
    assert table.breaches("use_ability", "p2", card="zelda_bag_lady_bug") == ["match_up_closed"]


def test_a_command_is_too_late_after_the_guardian_angel_closes_a_match_up():
    table = fight_with_commands(p1="guardian_angel", p2="spirit_guide").match("idiot", "thackle")
    table.play("use_ability", card="guardian_angel")
    assert table.breaches("use_ability", "p2", card="spirit_guide") == ["wrong_moment"]


def test_a_minataur_whose_opponent_is_bribed_counts_as_usual():
    table = fight().match("minataur", "archer")
    table.play("bribe", fighter=table.fighter("archer"), vice="gold")
    assert table.play("end_combat").count == (10, 0)


def test_the_blitz_keeps_a_ban_that_lasts_for_the_combat():
    table = fight().match("axeman", "jibber").play("ranged_attack", "p2", card="archer")
    table.play("play_card", card="seraphim").play("play_card", card="kasmirs_blitz")
    table.match("axeman", "jibber")
    assert table.breaches("ranged_attack", "p2", card="archer") == ["forbidden"]


def test_the_tactician_does_not_pass_a_barrier():
    table = game(side("b2"), side("b3")).play("play_card", card="force_barrier", answers=["a3"])
    table.play("march", path=["b2", "b3"]).play("play_card", "p2", card="master_tactician")
    assert table.breaches("combat_outcome", holder="p1", retreat="a3") == ["space_barred"]


def test_the_switcheroo_obeys_a_barrier_and_a_voodoo_hat():
    table = game(side("b2"), side("b3", "a4"))
    table.play("play_card", card="force_barrier", answers=["a4"]).play("march", path=["b2", "b3"])
    hatted = fight(north=side("b3", "a4"), effects=on_stack("voodoo_hat", "b3", "removed"))
    for each in table, hatted:
        assert each.breaches("play_card", "p2", card="the_ol_switcheroo") == ["space_barred"]


@pytest.mark.parametrize(("other", "spaces"), [("a4", []), ("a3", ["a3"])])
def test_famine_follows_the_switcheroo_and_ends_on_a_stronghold(other, spaces):
    table = fight(north=side("b3", other), effects=on_stack("famine", "b3", "home"))
    table.play("play_card", "p2", card="the_ol_switcheroo")
    assert [effect["space"] for effect in table["effects"].values()] == spaces


def test_two_famines_take_two_creatures():
    famine = on_stack("famine", "b3", "home")["e1"]
    table = game(north=side(stacks={"b3": TURNED}), effects={"e1": famine, "e2": famine})
    table.play("lay_terrain", "p2", space="b3", card="swamp")
    assert table.play("end_turn", answers=[False, True])["p1.shields_captured"] == 1


def test_a_dispelled_barrier_may_be_followed_by_another():
    table = game(side("a1"), side("a4")).play("play_card", card="force_barrier", answers=["a3"])
    table.play("play_card", "p2", card="dispel_magic", answers=["e1"])
    assert table.breaches("play_card", card="force_barrier", answers=["a3"]) == []


def test_dispelling_a_rooster_restores_the_order():
    table = game(side("a1"), side("a4")).play("play_card", "p2", card="rooster")
    assert table.play("play_card", card="dispel_magic", answers=["e1"])["active_player"] == "p1"


def test_dispelling_the_hammer_says_that_the_terrain_does_not_come_back():
    table = fight("swamp").play("play_card", card="hammer_of_doom", answers=["b3"])
    cautions = table.judge("play_card", "p2", card="dispel_magic").cautions
    assert [caution.code for caution in cautions] == ["undo_instead"]


def test_peace_ends_a_movement_phase_that_has_begun():
    table = game(side("a1", "b1"), side("a4")).play("stay", space="a1")
    assert table.play("play_card", card="peace")["phase"] == "settlement"


def test_a_contradicted_command_gives_no_stone_even_if_it_was_entered_first():
    table = fight("swamp").play("command_cards", cards={"p1": "judge_dredge"})
    assert table.play("command_cards", cards={"p2": "sorcerer"}, contradict=True).stones == (7, 6)


def test_the_anvil_is_too_late_once_a_match_up_is_shown():
    assert fight().breaches("play_card", card="anvil_of_heaviness") == []
    table = fight().match("axeman", "jibber")
    assert table.breaches("play_card", card="anvil_of_heaviness") == ["condition_unmet"]
