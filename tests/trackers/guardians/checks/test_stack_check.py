"""Checking a hidden stack."""

import pytest

from trackers.guardians.checks.stack_check import HiddenStack, check_stack


def test_items_weigh_nothing_but_may_not_outnumber_creatures():
    one = check_stack(HiddenStack(cards=("angel", "heels_of_speed")))
    assert (one.stacking, one.can_fly, one.breaches) == (7, True, ())
    two = check_stack(HiddenStack(cards=("archer", "heels_of_speed", "heels_of_speed")))
    assert (two.can_fly, [breach.code for breach in two.breaches]) == (False, ["too_many_items"])


@pytest.mark.parametrize(
    ("cards", "stacking", "can_fly", "breaches"),
    [
        ("death merchant petrified_heart", 7 + 4, False, []),
        ("gorgal_skag angel vestibule_of_kabod", 7, True, []),
        ("angel axeman amulet_of_flying", 14, True, []),
        ("jibber yard_rat axeman the_black_eye", 19, False, []),
        ("captain_red_nose captain_hannibal_hawks", 26, False, ["one_of_a_kind"]),
    ],
)
def test_the_stack_check_knows_items_and_limits(cards, stacking, can_fly, breaches):
    found = check_stack(HiddenStack(cards=tuple(cards.split())))
    assert (found.stacking, found.can_fly) == (stacking, can_fly)
    assert [each.code for each in found.breaches] == breaches
