from tests.trackers.mars.scenario import mat, play, prelude, started, use

OPTIONS = {"prelude_2": True}

QUESTIONS = [
    (started(mat(hand=0), options=OPTIONS, phase="prelude"), prelude("project_eden")),
    (started(mat(holding={"floating_trade_hub": 2}), options=OPTIONS), use("floating_trade_hub")),
    (started(mat("ants", corporation="ecotec"), options=OPTIONS), play("archaebacteria")),
]
