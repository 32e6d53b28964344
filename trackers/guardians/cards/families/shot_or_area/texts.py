from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import COMMAND, RANGED, Area, Modify, Price
from trackers.guardians.parts.amounts import N, Times
from trackers.guardians.parts.effects import (
    AskNumber,
    May,
    On,
    PayStones,
    PickCreature,
    Timing,
    Variants,
)
from trackers.guardians.parts.fates import Strikes
from trackers.guardians.parts.results import CLOSE_MATCH_UP
from trackers.guardians.parts.selectors import If, own
from trackers.guardians.parts.shots import (
    DiscardsHand,
    Fire,
    FireFromOutside,
    HitStack,
    PickedVitality,
    PickShot,
    ReturnShooters,
    ShotStrength,
    ShowCarrier,
)

TEXTS = {
    "bagpipes_of_fear": does(
        On("shown", [ShowCarrier()], roles=COMMAND), Area(3, "fear", roles=COMMAND)),
    "eye_of_missile_mayhem": does(
        Timing("primary"),
        On("shown", [ReturnShooters(), CLOSE_MATCH_UP], reading="shots_stand")),
    "flame_cannon": does(
        On("shown", [PayStones(), Strikes([Area(Times(2, plus=1), "fire")])], when=If("in_front"),
           roles=COMMAND)),
    "handles_orourke": does(
        May("primary", [Fire(3)], cost=1, roles=COMMAND, label="fire", reading="several_shots")),
    "mayor_mcevil": does(
        On("shown", [AskNumber("barnyard_discarded", 0),
                     Strikes([Area(Times(1, plus=2), "methane", sidelines=True)])],
           roles=COMMAND, reading="methane_sets_aside")),
    "mayor_mcgreed": does(
        May("primary", [Fire(7, card="gold")], roles=COMMAND, label="fire_gold",
            when=If(some=own("fighting", "barnyard_animal")))),
    "pirate_log_platform": does(
        Area(7), On("enemy_enters", [HitStack(7)], reading="before_it_falls")),
    "ranged_attack_platform": does(
        May("primary", [FireFromOutside()], limit="turn", when=If("in_front"), label="fire",
            reading="stays_on_upgrade")),
    "rock_giant": does(
        Variants({"shot_of_4": [Modify("ranged", 0)], "shot_of_6": [Modify("ranged", 2)]},
                 roles=RANGED)),
    "standard_of_the_elements": does(
        Timing("primary", when=If(some=own("command", "element"))),
        On("shown", [PickCreature(own("command", "element")), PickedVitality(), Fire(N)],
           reading="class_element")),
    "the_great_balderoon": does(
        Price(1),
        Timing("ranged"),
        On("shown", [PickShot(own("pirate"), latest=True), ShotStrength(), Strikes([Area(N)])],
           reading="after_modifiers")),
    "vensuni_inferno_swarm": does(
        Area(11, "fire", roles=COMMAND),
        DiscardsHand(to=own("later"), roles=COMMAND, reading="swarm_stays")),
}  # fmt: skip
