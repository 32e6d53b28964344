from tests.trackers.mars.scenario import (
    DISCARD,
    game,
    mat,
    option,
    prelude,
    preludes,
    project,
    solo,
    use,
)

OPTIONS = {"prelude": True}

RECORDABLE = {
    "project_not_in_this_game": (solo(), project("buffer_gas")),
    "preludes_played": (preludes(mat(preludes_played=2)), prelude("donation")),
    "prelude_can_be_played": (preludes(), prelude("donation", DISCARD)),
    "not_the_lowest": (
        game(mat(corporation="robinson_industries", production={"heat": 1})),
        use("robinson_industries", option("robinson_industries", "heat")),
    ),
}
