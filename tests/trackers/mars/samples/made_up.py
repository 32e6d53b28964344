"""The engine's questions and breaches that need an expansion, raised with the made-up ones."""

from tests.trackers.mars.made_up_expansion.tables import fair, holding, without_fair
from tests.trackers.mars.scenario import mat, move, play, project

QUESTIONS = [
    (fair(), play("lucky_dip")),
    (fair(), play("hamper")),
    (fair(holding(balloon=1, big_top=1)), play("pop")),
]
RECORDABLE = {
    "fee_unpaid": (fair(mat(megacredits=14), fair={"toll": True}), project("asteroid")),
    "box_not_in_play": (without_fair(), play("balloon")),
    "card_replaced": (fair(), play("mine")),
    "needs_more": (fair(mat(), oxygen=1), play("parade")),
}
DEAD_ENDS = {"nothing_to_spend": (fair(holding(balloon=0)), play("pop"))}
UNRECORDABLE = {"move_not_in_this_game": (without_fair(), move("ride"))}
