"""Filling in a position from the corporations' starting values."""

import pytest

from tests.trackers.mars.scenario import MARS
from trackers.core.model.shapes import Malformed

ECOLINE, HELION = {"corporation": "ecoline"}, {"corporation": "helion"}


def start_players(first, second, **options):
    position = {"phase": "action", "players": {"p1": first, "p2": second}}
    return MARS.start(["Ada", "Ben"], MARS.options_type(**options), position).players.values()


def test_omitted_values_default_to_the_corporations_starting_values():
    given = {"stock": {"megacredits": 0}, "production": {"steel": 1}}
    ada, ben = start_players(ECOLINE | given, HELION, from_corporations=True)
    assert (ada.production.plants, ada.production.steel) == (2, 1)
    assert (ada.stock.plants, ada.stock.megacredits, ada.tags.plant) == (3, 0, 1)
    assert (ben.production.heat, ben.stock.megacredits) == (3, 42)


def test_the_standard_games_starting_production_is_added():
    ada, ben = start_players(ECOLINE, {}, from_corporations=True, corporate_era=False)
    assert (ada.production.plants, ben.production.plants) == (1 + 2, 1)


def test_without_the_option_a_position_is_taken_as_it_is():
    assert [player.production.plants for player in start_players(ECOLINE, ECOLINE)] == [0, 0]


def test_only_the_beginner_corporation_can_be_shared():
    with pytest.raises(Malformed, match="corporation_taken") as refusal:
        start_players(HELION, HELION, from_corporations=True)
    assert refusal.value.field == "position.players.p2.corporation"
    beginner = {"corporation": "beginner_corporation"}
    assert [
        player.hand for player in start_players(beginner, beginner, from_corporations=True)
    ] == [10, 10]
