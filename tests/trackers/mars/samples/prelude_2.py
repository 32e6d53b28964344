from tests.trackers.mars.scenario import game_with, mat, play, prelude, use

OPTIONS = {"prelude_2": True}

QUESTIONS = [
    (game_with(mat(hand=0), options=OPTIONS, phase="prelude"), prelude("project_eden")),
    (game_with(mat(holding={"floating_trade_hub": 2}), options=OPTIONS), use("floating_trade_hub")),
    (game_with(mat("ants", corporation="ecotec"), options=OPTIONS), play("archaebacteria")),
]
