"""Command cards, and Dispel Magic."""

import pytest

from tests.trackers.guardians.scenario import fight, guardian_fight

CLOUD, SORCERER = "vitales_dark_cloud", "sorcerer"  # Both have the Up number 8.


def test_each_player_has_one_command_card_before_the_match_ups():
    table = fight()
    assert table.breaches("command_cards", cards={"p1": "archer"}) == ["not_a_command"]
    table.play("command_cards", cards={"p1": CLOUD})
    assert table.breaches("command_cards", cards={"p1": SORCERER}) == ["second_command"]
    table.match("archer", "axeman")
    assert table.breaches("command_cards", cards={"p2": SORCERER}) == ["command_too_late"]


def test_command_cards_are_barred_in_jungle_but_allowed_against_the_guardian():
    assert fight("jungle").breaches("command_cards", cards={"p1": CLOUD}) == ["barred_here"]
    assert guardian_fight().breaches("command_cards", cards={"p1": CLOUD}) == []


@pytest.mark.parametrize(
    ("north", "contradict", "dispelled"),
    [
        ("rye_beaner", True, [False, True]),
        (SORCERER, True, [True] * 2),
        (SORCERER, False, [False] * 2),
    ],
)
def test_the_lower_of_two_contradicting_command_cards_is_dispelled(north, contradict, dispelled):
    table = fight().play("command_cards", cards={"p1": CLOUD, "p2": north}, contradict=contradict)
    assert [command["dispelled"] for command in table["combat.commands"].values()] == dispelled


def test_dispel_magic_cancels_a_command_card_and_can_itself_be_cancelled():
    table = fight().play("command_cards", cards={"p1": CLOUD})
    assert table.breaches("dispel", owner="p2") == ["no_command"]
    assert table.play("dispel", "p2", owner="p1")["combat.commands.p1.dispelled"]
    assert not table.play("dispel", owner="p1")["combat.commands.p1.dispelled"]
