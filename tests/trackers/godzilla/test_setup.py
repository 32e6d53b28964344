"""The options and the opening state."""

import pytest

from tests.trackers.godzilla.scenario import new_game
from trackers.core.model.shapes import Malformed


def test_everyone_starts_with_2_energy_and_5_cards_and_the_king_goes_first():
    table = new_game(3, king="p2")
    assert {(p.energy, p.hand, p.deck) for p in table.players.values()} == {(2, 5, 25)}
    assert (table.round, table.phase, table.active_player) == (1, "action", "p2")
    assert table.events == ("armored_assault", "rush_hour")


@pytest.mark.parametrize(
    ("seats", "options", "field"),
    [
        (1, {}, "players"),
        (2, {"kaiju": ["mothra", "mothra"]}, "options.kaiju"),
        (3, {"kaiju": ["mothra", "megalon"]}, "options.kaiju"),
        (2, {"events": ["rush_hour", "rush_hour"]}, "options.events"),
        (2, {"king": "p3"}, "options.king"),
    ],
)
def test_a_game_needs_two_events_and_a_different_kaiju_for_each_seat(seats, options, field):
    with pytest.raises(Malformed) as error:
        new_game(seats, **options)
    assert error.value.field == field


def test_awakening_and_energy_options_are_saved_in_the_box():
    table = new_game(awakening_start=0, energy_cap=9, box={"awakening_start": 1})
    assert (table.awakening, table.box.awakening_start, table.box.energy_cap) == (0, 0, 9)
