from tests.trackers.guardians.scenario import fight, guardian_fight


def command(card, *answers, table=None):
    return (table or fight()).play("command_cards", cards={"p1": card}, answers=answers)


def north(table):
    fighters = table["combat.fighters"].values()
    return [(each["card"], each["fate"]) for each in fighters if each["player"] == "p2"]


def test_mocodabi_discards_a_medium_creature_until_it_is_dispelled():
    large = fight().breaches("command_cards", cards={"p1": "mocodabi"}, answers=["thackle"])
    assert large == ["not_an_answer"]
    assert north(command("mocodabi", "no_creature")) == []
    assert north(command("mocodabi", table=guardian_fight())) == []
    table = command("mocodabi", "zombie")
    assert north(table) == [("zombie", "destroyed")]
    assert north(table.play("dispel", "p2", owner="p1")) == []


def test_bungee_discards_every_goblin_and_idiot():
    answers = ["idiot", "brown_backs", "idiot", "no_creature"]
    table = fight().match("bungee_bony_ridged", "zombie", answers=answers)
    assert north(table)[1:] == [(card, "destroyed") for card in answers[:3]]


def test_the_knife_destroys_only_a_creature_above_the_up_card():
    """North's Up number is 4."""
    assert north(command("knife_of_shadow", False)) == []
    assert north(command("knife_of_shadow", True, "yard_rat")) == [("yard_rat", "destroyed")]
    assert north(command("knife_of_shadow", True, "gunner")) == [("gunner", "in_hand")]


def test_the_obelisk_takes_five_vitality_from_a_stronger_hand():
    assert north(command("obelisk_of_bablos", False)) == []
    table = command("obelisk_of_bablos", True, "gunner", "horse")
    assert north(table) == [("gunner", "destroyed"), ("horse", "destroyed")]
    assert len(north(command("obelisk_of_bablos", True, "yard_rat"))) == 1
    cards = {"p1": "obelisk_of_bablos"}
    assert guardian_fight().breaches("command_cards", cards=cards) == ["condition_unmet"]


def test_arms_of_the_earth_keeps_itself_and_one_enemy_out_of_the_count():
    table = command("arms_of_the_earth", "thackle").match("jibber", "axeman")
    assert table.play("end_combat").count == (7, 7)


def test_vikia_makes_a_creature_unchallenged_on_three_or_more():
    assert (
        fight().match("vikia_tsoshanlu", "thackle").breaches("use_ability", card="vikia_tsoshanlu")
    )
    for answers, count in ([2], 0), ([3, "thackle"], 12):
        table = fight().match("vikia_tsoshanlu", "idiot")
        table.play("use_ability", card="vikia_tsoshanlu", answers=answers).match("jibber", "idiot")
        assert table.play("end_combat").count == (4 + 7, count)


def test_al_jabah_puts_all_copies_on_the_table_and_match_ups_go_on():
    table = command("al_jabah", "gunner", 3, "no_creature").match("jibber", "idiot")
    assert table.play("end_combat").count == (3 + 7, 3 * 4)


def test_an_answer_that_would_overfill_the_enemys_stack_says_so():
    table = fight().match("idiot", "giant_penguin")
    creatures = {"p1": "spirit_of_the_hunt", "p2": "archer"}
    question = table.judge("command_cards", cards={"p1": "al_jabah"}).question
    drawn = table.play("match_up", creatures=creatures).judge("use_ability", card=creatures["p1"])

    def breaches(question, card):
        answer = next(each for each in question.answers if each.choice.value == card)
        return list(answer.breaches)

    # The Penguin's 16 leaves room for two Axemen of 7, and the Archer then for one Snogwart of 8.
    assert (breaches(question, "axeman"), breaches(question, "snogwart")) == (
        [],
        ["over_the_limit"],
    )
    assert breaches(drawn.question, "snogwart") == []
    assert breaches(drawn.question, "thackle") == ["over_the_limit"]
    assert table.breaches("use_ability", card=creatures["p1"], answers=["thackle"]) == [
        "over_the_limit"
    ]
