from tests.trackers.mars.scenario import (
    build,
    copy,
    game_with,
    mat,
    option,
    play,
    prelude,
    steal,
    tiles,
    use,
)

OPTIONS = {"promos": True}
MAT = {"attacked_by": ["p2"]}
ROBOTS = "self_replicating_robots"


def promos(*mats, seats=2, **values):
    return game_with(*mats, seats=seats, options=OPTIONS, **values)


def opening(*mats, **values):
    """The prelude phase, at p1's turn."""
    return game_with(*mats, options=OPTIONS | {"prelude": True}, phase="prelude", **values)


def pick(card):
    return {"kind": "pick_card", "card": card}


def pharmacy(diseases, *cards, **values):
    union = "pharmacy_union"
    return mat(union, *cards, corporation=union, holding={union: diseases}, **values)


def _robots(*choices, **waiting):
    name, *cards = choices
    given = option(ROBOTS, name), *map(pick, cards)
    return promos(mat(ROBOTS, robots=waiting)), use(ROBOTS, *given)


QUESTIONS = [
    (promos(mat(attacked_by=["p2", "p3"]), seats=3), play("law_suit")),
    (promos(mat(ROBOTS, robots={"mine": 2, "capital": 2})), use(ROBOTS)),
    (promos(mat("neptunian_power_consultants", steel=1)), build("ocean", "A2")),
    (promos(mat(corporation="philares"), tiles=tiles("greenery", "p2", "C3", "C5")),
     build("city", "C4")),
    (promos(mat(corporation="splice")), play("tardigrades")),
    (promos(mat(corporation="recyclon", holding={"recyclon": 2})), play("mine")),
    (promos(pharmacy(0)), play("lagrange_observatory")),
    (promos(mat("bribed_committee")), play("astra_mechanica")),
    (promos(mat(corporation="factorum")), use("factorum")),
    (promos(mat("hospitals", "mine", "titanium_mine")), play("cyberia_systems")),
    (opening(mat("donation", "loan")), prelude("double_down")),
]  # fmt: skip
RECORDABLE = {
    "extra_actions_owed": (opening(mat(extra_actions=1)), prelude("donation")),
    "no_plants_removed": (
        promos(),
        play("crash_site_cleanup", option("crash_site_cleanup", "steel")),
    ),
    "not_an_attacker": (promos(), play("law_suit", steal("p2", 3, "megacredits"))),
    "no_city_by_ocean": (promos(), play("outdoor_sports")),
    "energy_in_stock": (
        promos(mat(corporation="factorum", energy=1)),
        use("factorum", option("factorum", "energy")),
    ),
    "nomads_in_the_way": (promos(nomads="C4"), build("city", "C4")),
    "same_box_twice": (
        promos(mat("mine", "titanium_mine")),
        play("cyberia_systems", copy("mine"), copy("mine")),
    ),
    "nothing_waits": _robots("double"),
    "no_prelude_to_copy": (opening(), prelude("double_down", payment={"megacredits": 0})),
    "disease_must_go": (
        promos(pharmacy(1)),
        play("lagrange_observatory", option("pharmacy_union", "decline")),
    ),
}
DEAD_ENDS = {"nobody_to_sue": (promos(), play("law_suit"))}
UNRECORDABLE = {
    "cannot_wait": _robots("place", "fish"),
    "not_waiting": _robots("double", "mine", capital=2),
    "cannot_take_back": (promos(mat("lava_flows")), play("astra_mechanica", pick("lava_flows"))),
}
