"""How many steps each parameter rose in the last generation."""

from tests.trackers.mars.scenario import build, game_with, move, project


def test_each_generation_counts_its_own_steps():
    table = game_with().do(project("asteroid"), project("asteroid"), build("ocean", "A2", by="p2"))
    assert table.last_generation_steps == {}
    table.do(move("end_turn", by="p2")).next_generation()
    assert table.last_generation_steps == {"temperature": 2, "oxygen": 0, "oceans": 1}
    table.do(project("asteroid", by="p2"), move("end_turn", by="p2")).next_generation()
    assert table.last_generation_steps == {"temperature": 1, "oxygen": 0, "oceans": 0}


def test_a_game_entered_midway_counts_from_its_position():
    table = game_with(generation=5, temperature=-10)
    table.do(project("asteroid"), move("end_turn")).next_generation()
    assert table.last_generation_steps["temperature"] == 1
