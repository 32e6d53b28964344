from tests.trackers.mars.scenario import game_with, mat, move, play, project

OPTIONS = {"colonies": True, "colony_tiles": ["ceres", "europa", "luna", "pluto", "titan"]}
POSITION = {"colonies": {"luna": {"track": 3, "owners": ["p1"]}}}
HELD = ["atmo_collectors", "titan_shuttles"]


def colonies(*mats, seats=2, **tiles):
    """A table with Ceres, Europa, Luna, Pluto, Titan and any other tiles given."""
    return game_with(*mats, seats=seats, options=OPTIONS, colonies=tiles)


def trade(colony, *choices, **fields):
    return move("trade", *choices, colony=colony, **fields)


def on(colony, kind="build_colony", **fields):
    return {"kind": kind, "colony": colony} | fields


def build_colony(colony, *choices, **fields):
    return project("build_colony", on(colony), *choices, **fields)


ALL_MINE = {id: {"owners": ["p1"]} for id in OPTIONS["colony_tiles"]}
STORMCRAFT = mat(
    corporation="stormcraft_incorporated", heat=8, holding={"stormcraft_incorporated": 2}
)
ARIDOR = mat(corporation="aridor", first_action_owed=True)

QUESTIONS = [
    (colonies(mat("trade_envoys")), trade("europa")),
    (colonies(STORMCRAFT), move("convert_heat")),
]
RECORDABLE = {
    "colony_inactive": (colonies(), trade("titan")),
    "second_colony": (colonies(**ALL_MINE), build_colony("luna")),
    "too_many_colonies": (
        colonies(ceres={"owners": ["p1", "p1"]}),
        play("pioneer_settlement", on("luna")),
    ),
    "no_idle_fleet": (colonies(ceres={"fleet": "p1"}), trade("luna")),
    "already_traded": (colonies(luna={"fleet": "p2"}), trade("luna")),
    "wrong_trade_fee": (
        colonies(mat(energy=2)),
        trade("luna", payment={"energy": 2, "megacredits": 3}),
    ),
    "marker_cannot_move": (
        colonies(mat("trade_envoys")),
        trade("luna", on("luna", "move_track", steps=2)),
    ),
    "no_markers_to_move": (
        colonies(),
        play("market_manipulation", *(on("luna", "move_track", steps=n) for n in (1, -1))),
    ),
}
DEAD_ENDS = {"no_place_for_colony": (colonies(**ALL_MINE), project("build_colony"))}
UNRECORDABLE = {
    "colony_not_in_play": (colonies(), trade("io")),
    "colony_in_play": (colonies(ARIDOR), move("first_action", on("luna", "add_colony_tile"))),
    "colony_full": (colonies(luna={"owners": ["p2"] * 3}), build_colony("luna")),
}
