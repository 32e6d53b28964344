from tests.trackers.mars.scenario import mat, play, started, use

OPTIONS = {"prelude_2": True}

QUESTIONS = [
    (started(mat(holding={"floating_trade_hub": 2}), options=OPTIONS), use("floating_trade_hub")),
    (started(mat("ants", corporation="ecotec"), options=OPTIONS), play("archaebacteria")),
]
