from tests.trackers.mars.scenario import game_with, mat, move, play, remove, through, use

OPTIONS = {"venus": True}
HELD = ["dirigibles"]


def venus(*mats, **values):
    return game_with(*mats, options=OPTIONS, **values)


def governing(*mats, **values):
    return venus(*mats, phase="world_government", **values)


def govern(parameter, *choices, **fields):
    return move("world_government", *choices, parameter=parameter, **fields)


VIRON = venus(mat("fish", corporation="viron"))

QUESTIONS = [
    (venus(mat("venusian_insects", "stratospheric_birds"), venus=16), play("venusian_plants")),
    (
        venus(mat("fish", "birds", corporation="viron", used_actions=["fish", "birds"])),
        use("viron"),
    ),
]
RECORDABLE = {
    "venus_too_low": (venus(), play("ishtar_mining")),
    "venus_too_high": (venus(venus=12), play("spin_inducing_asteroid")),
    "no_venus_tag": (venus(), play("comet_for_venus", remove("p2", 4, "megacredits"))),
    "cannot_be_raised": (governing(venus=30), govern("venus")),
    "action_not_used": (VIRON, use("viron", through("fish", "card_action"))),
    "nothing_to_repeat": (VIRON, use("viron")),
}
