"""A game that is entered after it has begun."""

import pytest

from tests.trackers.mars.scenario import MARS
from trackers.core.model.shapes import Malformed

ECOLINE, HELION = {"corporation": "ecoline"}, {"corporation": "helion"}


def begun(first, second, **options):
    position = {"phase": "action", "players": {"p1": first, "p2": second}}
    return MARS.start(["Ada", "Ben"], MARS.options_type(**options), position).players.values()


def test_what_a_mat_leaves_out_can_be_as_its_corporation_began():
    given = {"stock": {"megacredits": 0}, "production": {"steel": 1}}
    ada, ben = begun(ECOLINE | given, HELION, from_corporations=True)
    assert (ada.production.plants, ada.production.steel) == (2, 1)
    assert (ada.stock.plants, ada.stock.megacredits, ada.tags.plant) == (3, 0, 1)
    assert (ben.production.heat, ben.stock.megacredits) == (3, 42)


def test_the_standard_games_production_comes_on_top():
    ada, ben = begun(ECOLINE, {}, from_corporations=True, corporate_era=False)
    assert (ada.production.plants, ben.production.plants) == (1 + 2, 1)


def test_without_the_option_a_position_is_taken_as_it_is():
    assert [each.production.plants for each in begun(ECOLINE, ECOLINE)] == [0, 0]


def test_only_the_beginner_corporation_can_be_two_players():
    with pytest.raises(Malformed, match="corporation_taken") as refusal:
        begun(HELION, HELION, from_corporations=True)
    assert refusal.value.field == "position.players.p2.corporation"
    beginner = {"corporation": "beginner_corporation"}
    assert [each.hand for each in begun(beginner, beginner, from_corporations=True)] == [10, 10]
