from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import (
    COMMAND,
    PRIMARY,
    Bonus,
    Destroys,
    Immune,
    Limit,
    OffBooks,
)
from trackers.guardians.parts.amounts import N
from trackers.guardians.parts.effects import (
    Either,
    IfNumber,
    Lasts,
    LoseStones,
    May,
    On,
    PickCreature,
    Roll,
    Timing,
)
from trackers.guardians.parts.fates import Inflict, InflictOn
from trackers.guardians.parts.results import (
    CLOSE_MATCH_UP,
    AddOneIf,
    SettleMatchUp,
    TotalsGap,
    Wins,
)
from trackers.guardians.parts.selectors import If, a, enemy, every, opponent, own
from trackers.guardians.parts.swaps import Unchallenge

_GUARDIAN = a("guardian")

TEXTS = {
    "blue_mountain_leechfoot": does(
        On("loses",
           [Either({"lose_stone": [LoseStones(1)],
                    "allow_escape": [
                        Lasts([On("counted", [Inflict("bribed")], when=If(itself="beaten"))])]},
                   by="enemy")],
           when=If("primary_round"), reading="beaten_either_way")),
    "bold_mold": does(
        On("wins", [InflictOn(enemy("command", "below_lead"), "destroyed")],
           reading="command_outlasts_it")),
    "bruno_smashmouth_union_boss": does(
        On("match_up", [InflictOn(enemy("fighting", "shares_class"), "bribed")],
           reading="one_shared_class")),
    "delilah_rangoon": does(
        On("revealed", [TotalsGap(), Lasts([Bonus(N, vs=a("mortal"), reading="starts_level")])],
           vs=a("mortal"), roles=PRIMARY)),
    "dork_age": does(
        Wins(to=own("primary"), vs=a(), when=If("primary_round", least_lead=11), roles=COMMAND,
             reading="final_lead")),
    "dust_geyser": does(
        On("revealed",
           [TotalsGap(), Lasts([Bonus(N, when=If("has_opponent"), reading="starts_level")])],
           roles=PRIMARY)),
    "farmer_brown": does(
        May("primary", [InflictOn(every("fighting"), "destroyed")], roles=COMMAND,
            when=If(some=a("fighting", "barnyard_animal"), none=_GUARDIAN),
            reading="either_primary")),
    "golden_fleecer": does(
        Destroys(vs=a("can_destroy"), reading="any_destroyer"), Immune("destruction")),
    "guardian_angel": does(
        May("in_play", [SettleMatchUp(), PickCreature(own("beaten")), Inflict("bribed")], cost=1,
            when=If(none=a("secondary")), roles=COMMAND, label="send_to_pen",
            reading="also_after_the_last")),
    "nubian_slave_girl": does(
        May("match_up", [Inflict("destroyed"), Unchallenge()], when=If("own_match_up"),
            roles=PRIMARY, label="destroy_itself"),
        OffBooks("cards", roles=PRIMARY),
        Limit()),
    "orella_of_the_mist": does(
        May("match_up",
            [Roll(),
             IfNumber(1, 2, [InflictOn(opponent("elemental"), "destroyed")]),
             IfNumber(3, 4, [InflictOn(opponent("external"), "destroyed")]),
             IfNumber(5, 6, [InflictOn(opponent("mortal"), "destroyed")]),
             CLOSE_MATCH_UP],
            limit="match_up", when=If("own_match_up"), label="roll",
            reading="totals_decide_a_miss")),
    "pauly_official_parrot": does(
        OffBooks("information", roles=COMMAND),
        On("counted", [Inflict("standing")], roles=COMMAND,
           when=If(itself="beaten", some=own("standing", "pirate")),
           reading="kept_after_the_count"),
        Limit()),
    "professor_heisenburg": does(
        On("fires",
           [Either({"roll": [Roll(), IfNumber(5, 6, [Inflict("destroyed"),
                                                     InflictOn(enemy("fighting"), "destroyed")])],
                    "do_not_roll": []})],
           when=If("primary_round"), roles=COMMAND)),
    "summon_entropy_storm": does(
        Timing("primary", when=If(none=_GUARDIAN)),
        On("shown", [PickCreature(own("fighting")), Roll(), AddOneIf(a("S")),
                     IfNumber(1, 4, [Inflict("destroyed")]),
                     IfNumber(5, 7, [Lasts([Wins()], "match_up")]),
                     CLOSE_MATCH_UP], reading="beaten_not_destroyed")),
    "tangle_web": does(
        On("count_won", [InflictOn(enemy("beat_it"), "destroyed")], when=If(itself="beaten"),
           reading="all_who_beat_it")),
}  # fmt: skip
