"""Checking a hidden stack."""

import pytest

from trackers.guardians.checks.stack_check import HiddenStack, check_stack


def test_items_have_no_stacking_value_but_may_not_outnumber_creatures():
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
def test_items_and_one_of_a_kind_limits_apply(cards, stacking, can_fly, breaches):
    findings = check_stack(HiddenStack(cards=tuple(cards.split())))
    assert (findings.stacking, findings.can_fly) == (stacking, can_fly)
    assert [breach.code for breach in findings.breaches] == breaches
