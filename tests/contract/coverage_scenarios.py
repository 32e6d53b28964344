"""The games that `test_coverage.py` plays to reach every coverage target.

A target that random play seldom reaches has a prepared position, or a script of first moves.
"""

from typing import NamedTuple

from tests.contract.players.counter_player import set_tracking
from tests.contract.players.value_generator import Generated
from tests.contract.support import NAMES
from tests.trackers.godzilla.scenario import space, special, throw, value, walk
from tests.trackers.guardians import scenario as guardians
from tests.trackers.mars import samples
from tests.trackers.mars.scenario import (
    DISCARD,
    adjust,
    mat,
    move,
    option,
    play,
    prelude,
    through,
    tiles,
    use,
    waive,
)
from trackers.core.model.shapes import to_json
from trackers.godzilla.model import box as godzilla
from trackers.guardians.model.card import Card, CommonAbilities
from trackers.mars.model.face import Face
from trackers.registry import GAMES


class Scenario(NamedTuple):
    """A game that starts with the moves in `script`, followed by `steps` random moves."""

    seats: int
    options: dict
    position: dict | None = None
    script: tuple = ()
    steps: int = 2


CORRECTIONS = (
    adjust(("set", "players.p1.name", "Ann"), note="Misspelt", player="p1"),
    waive("below_floor"),
    waive("below_floor", waived=False),
)
COUNTERS = {"tracking": "counters"}
EVERY_EXPANSION = samples.merged("OPTIONS")


def random_games(seats, options, steps):
    """There are two games of counters, because the first hands in its sheet early."""
    both_depths = *CORRECTIONS, set_tracking("counters"), *CORRECTIONS, set_tracking("full")
    counters = Scenario(seats, options | COUNTERS, steps=40)
    full = Scenario(seats, options, steps=steps)
    return [Scenario(seats, options, script=both_depths, steps=0), counters, counters, full]


def unfinished_sheet(game, position, key):
    """A game of counters whose sheet is handed in with one of Ada's figures missing."""
    rules = next(each for each in GAMES if each.id == game)
    state = rules.start(NAMES[:2], rules.options_type(**COUNTERS), position)
    sheet, missing = to_json(rules.counter_rules.sheet(state)), [{"player": "p1", "key": key}]
    handing_in = {"type": "hand_in_sheet", "sheet": sheet, "missing": missing}
    return Scenario(2, COUNTERS, position, (handing_in,))


def mars(own, *script, **table):
    """Ada can make all the script's moves in a row, because out of turn is recordable."""
    rival = mat(steel=2, plants=3, production={"heat": 2})
    position = {"players": {"p1": own, "p2": rival}, "phase": "action", "active_player": "p1"}
    return Scenario(2, EVERY_EXPANSION, position | table, script)


def using(*cards, **table):
    return mars(mat(*cards, energy=3), *map(use, cards), **table)


def first_action(corporation):
    return mars(mat(corporation=corporation, first_action_owed=True), move("first_action"))


UNLISTED = Generated(Face, kind="active", cost=3)
UNLISTED_CORPORATION = move(
    "choose_unknown_corporation", face=Generated(Face, kind="corporation", tiles=[]), cards_bought=0
)
PAID = {"payment": {"megacredits": 3}}
DELEGATES = samples.merged("POSITION")
MARS = [
    mars(mat(), move("play_unknown_card", face=UNLISTED)),
    Scenario(2, EVERY_EXPANSION, script=(UNLISTED_CORPORATION,)),
    first_action("aridor"),
    first_action("vitor"),
    using("search_for_life", "asteroid_deflection_system", "venus_orbital_survey"),
    using("self_replicating_robots", "power_infrastructure", "focused_organization"),
    using("st_joseph_of_cupertino_mission", tiles=tiles("city", "p2", "B3")),
    mars(
        mat(holding={"titan_floating_launch_pad": 2, "tardigrades": 2, "ants": 0}),
        use("titan_floating_launch_pad", option("titan_floating_launch_pad", "trade")),
        use("ants"),
        *map(play, ["air_raid", "hired_raiders", "fish", "asteroid", "imported_nitrogen"]),
    ),
    mars(
        mat("mine", "martian_media_center"),
        *map(play, ["market_manipulation", "robotic_workforce", "banned_delegate", "recruitment"]),
        use("martian_media_center"),
        **DELEGATES,
    ),
    mars(
        mat(corporation="stormcraft_incorporated", heat=8, holding={"stormcraft_incorporated": 2}),
        move("convert_heat"),
    ),
    mars(
        mat("aquifer_pumping", used_actions=["aquifer_pumping"]),
        play("project_inspection", through("aquifer_pumping", "card_action", **PAID)),
    ),
    mars(
        mat(),
        prelude("ecology_experts", {"kind": "play_unknown", "face": UNLISTED, **PAID}),
        prelude("merger"),
        phase="prelude",
    ),
    mars(
        mat("business_empire"),
        prelude("double_down", through("business_empire", "copy_prelude", **PAID)),
        phase="prelude",
    ),
    mars(mat(), prelude("established_methods"), prelude("eccentric_sponsor"), phase="prelude"),
    mars(mat(megacredits=0), prelude("business_empire", DISCARD), phase="prelude"),
    first_action("valley_trust"),
    mars(mat("supercapacitors", energy=5), move("pass"), move("pass", by="p2")),
    mars(
        mat(),
        move("resolve_event"),
        phase="global_event",
        oceans=2,
        tiles=tiles("ocean", None, "A2", "A4"),
        turmoil={"events": {"current": "dry_deserts"}, "chairman": "p1"},
    ),
    mars(mat(plants=40), move("final_greenery"), move("finish"), phase="final_greenery"),
    unfinished_sheet("mars", {"awards": {"landlord": "p1"}}, "award_figures.landlord"),
    *random_games(2, EVERY_EXPANSION, 80),
]


def fight(*script):
    position = guardians.position(guardians.side("b2"), guardians.side("b3"))
    return Scenario(2, {}, position, (move("march", path=["b2", "b3"]), *script), steps=15)


TYPED_CARD = Generated(Card, abilities=Generated(CommonAbilities, like="zombie"))
CONCEDED = [{"name": "Ada", "lands": 3, "conceded": True}, {"name": "Ben", "lands": 3}]
GUARDIANS = [
    Scenario(
        2,
        {},
        script=(
            adjust(("set", "box.cards.typed_1", TYPED_CARD)),
            move("set_up", guardian=guardians.RAK_NAM, stronghold="carreg_amroth"),
        ),
    ),
    Scenario(2, COUNTERS, script=({"type": "hand_in_sheet", "sheet": {"players": CONCEDED}},)),
    Scenario(
        2,
        COUNTERS,
        guardians.position({"guardian": "ptal_keeper_of_the_balance"}),
        (move("end_turn"), move("use_ability", card="ptal_keeper_of_the_balance")),
    ),
    fight(
        move("command_cards", cards={"p1": "agent_of_shadow"}),
        move("dispel", by="p2", owner="p1"),
        move("match_up", creatures={"p1": "zombie", "p2": "thackle"}),
        move("channel", fighter="f2", channeler="shadow_of_ashes", space="a1"),
        move("card_effect", fighter="f2", bonus=1, fate="set_aside"),
    ),
    fight(
        move("area_attack", strength=1),
        move("match_up", creatures={"p1": "thackle", "p2": "axeman"}),
        move("ranged_attack", card="archer"),
        move("state_result", result="p1"),
        move("secondary_attack", by="p2", card="zombie", target="f1"),
        move("bribe", by="p2", fighter="f1", vice="gold"),
        move("end_combat", retreat="b4"),
    ),
    fight(
        adjust(("set", "box.variants.standard_bearer_broms_demonic_04", "the_count")),
        move("match_up", creatures={"p1": "slatch_willer", "p2": "axeman"}),
        move("use_ability", card="slatch_willer"),
    ),
    fight(move("combat_outcome", holder="p1", retreat="b4", stones_spent={"p1": 1})),
    Scenario(
        2,
        {},
        guardians.position(guardians.side("a2", "b2"), phase="settlement"),
        (move("lay_terrain", space="a2", card="swamp"), move("lose_creature", space="b2")),
    ),
    *random_games(2, {}, 150),
]

INSECTA = [
    unfinished_sheet("insecta", {"players": {"p1": {"fragments": 3}}}, "fragment_points"),
    *random_games(2, {}, 200),
]

GHIDORAH = {"kaiju": ["king_ghidorah", "mothra"], "events": ["lightning_generators", "rush_hour"]}
EFFECTS = Generated(godzilla.Effects)
STORM = {"name": "Storm", "kaiju": "king_ghidorah", "cost": 0, "barrage": True}
GODZILLA = [
    Scenario(
        2,
        GHIDORAH,
        {"awakening": 3},
        (move("play_card", {"kind": "barrage", "effects": EFFECTS}, card="typed_1", face=STORM),),
    ),
    Scenario(2, GHIDORAH, {"awakening": 3}, (play("typed_1", face=STORM),)),
    Scenario(2, GHIDORAH, script=(play("typed_1", face=Generated(godzilla.Face)),)),
    Scenario(
        2,
        GHIDORAH,
        script=(
            adjust(("set", "box.energy_cap", 15)),
            special("effect", effects=EFFECTS),
        ),
    ),
    Scenario(
        2,
        GHIDORAH,
        script=(
            play(
                "typed_1",
                *throw("p2", space("lightning_generator", spared=["tower"]), bonus=1),
                face=STORM | {"attack": 1, "barrage": False},
            ),
        ),
    ),
    Scenario(2, {}, script=(special("move", walk(1), space("tank", of="move", distance=1)),)),
    Scenario(
        2,
        {"events": ["air_strikes", "rush_hour"]},
        {"phase": "event", "players": {"p1": {"enhancements": ["aura", "fins"]}}},
        (move("resolve_event", event="air_strikes", hits={"p1": 1, "p2": 0}),),
    ),
    # Leaving the event phase clears all the counted hits with one change.
    Scenario(
        2,
        {},
        {"phase": "event"},
        (
            move("resolve_event", event="armored_assault", hits={"p1": 1}, partial=True),
            adjust(("set", "phase", "action")),
        ),
    ),
    Scenario(2, {}, {"phase": "end_check"}, (move("end_round", value("track", "end")),)),
    Scenario(2, {}, {"phase": "end_check"}, (move("end_round", value("track", 9)),)),
    Scenario(
        2,
        {},
        {"phase": "scoring", "players": {"p1": {"trophies": ["p2"]}}},
        (move("reveal_trophies", dominance=[2]),),
    ),
    unfinished_sheet("godzilla", {"players": {"p1": {"trophies_held": 1}}}, "trophies"),
    *random_games(3, {}, 60),
]

SCENARIOS = {
    "mars": MARS,
    "guardians": GUARDIANS,
    "insecta": INSECTA,
    "godzilla": GODZILLA,
}

# Guardians' counters give its whole sheet, so no figure can be missing.
# In Guardians and Mars, no typed figure of the sheet depends on a count.
CANNOT_OCCUR = {
    "guardians": {"field HandInSheet.missing", "field HandInSheet.counts"},
    "mars": {"field HandInSheet.counts"},
}


def scenarios_for(game):
    """A game that is not listed above gets only random games."""
    return SCENARIOS.get(game.id) or random_games(max(game.seats[0], 2), {}, 200)
