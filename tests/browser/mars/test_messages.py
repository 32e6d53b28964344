"""Mars's notices, history and endings."""

from tests.browser.mars.helpers import expect_stock, join_in_action_phase, post_moves
from tests.trackers.mars.scenario import build, play, put, remove, sell


def test_an_attack_is_shown_to_its_victim_and_the_history_explains_each_move(new_phone):
    ada, ben = {"corporation": "credicor"}, {"stock": {"plants": 5}, "passed": True}
    phone = join_in_action_phase(new_phone(), ada, ben, seat="Ben")
    expect_stock(phone, plants=5)
    comet = play("comet", put("ocean", "E5"), remove("p2", 3, "plants"))
    post_moves(phone, phone.table, build("city", "A1"), comet, sell())
    phone.shows("Plants −3 (5 → 2)")
    phone.tap("History")
    phone.shows("Ada: Comet (ocean on E5 · Ben: plants −3)")
    phone.tap("Ada: City project")
    phone.shows("M€ −25 (50 → 25)")
    phone.shows("effect of CrediCor")
    phone.shows("bonus on A1")


def test_a_last_parameter_that_is_corrected_in_research_asks_if_the_game_had_ended(new_phone):
    table = {"generation": 9, "first_player": "p2", "temperature": 8, "oxygen": 13, "oceans": 9}
    phone = join_in_action_phase(new_phone(), phase="research", **table)
    phone.enter("3")
    phone.tap_on(phone.top_layer.get_by_text("Check against the board"))
    phone.enter("Oxygen", "1", "4", "Set")
    phone.enter("The game had ended")
    phone.shows("Generation 8 · Game over")
    phone.shows("Tied on 20 points, and no tie-break separates them.")
    phone.enter("Undo")
    phone.tap("Play on")
    phone.shows("Waiting for Ben")
    expect_stock(phone, megacredits=41)


def test_a_lost_solo_game_shows_the_unmet_goal_which_includes_venus(new_phone):
    phone = new_phone()
    position = {"phase": "action", "generation": 14, "temperature": 8, "oxygen": 12, "oceans": 9}
    phone.join_new_table("mars", ["Ada"], options={"venus": True}, position=position)
    phone.shows("Terraform Mars and Venus by the end of generation 14")
    phone.enter("Pass")
    phone.shows("The goal was not met by the end of generation 14: Terraform Mars and Venus.")
    phone.shows("Oxygen reached 12% of 14%.")
