from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import (
    COMMAND,
    Bonus,
    Limit,
    OffBooks,
    Price,
)
from trackers.guardians.parts.combat_course import (
    Auction,
    DestroysLosers,
    DiscardItself,
    EnemyDiscards,
    Repel,
    Retreat,
    RetreatsFreely,
    SecondRound,
    TradeStacks,
)
from trackers.guardians.parts.effects import (
    Either,
    Lasts,
    LoseStones,
    May,
    Must,
    On,
    Timing,
)
from trackers.guardians.parts.selectors import If, a, enemy, own

SCOUTS = does(
    OffBooks("information", roles=COMMAND),
    May("command", [DiscardItself(), Retreat()], label="retreat", roles=COMMAND,
        reading="ordinary_retreat"),
)  # fmt: skip

TEXTS = {
    "agent_of_shadow": by_hand("command", "agent_of_shadow"),
    "black_locust": does(
        Must("command", [DiscardItself(), Auction()], when=If("against_stack"), label="auction",
             roles=COMMAND, reading="loser_pays_nothing"),
        Limit()),
    "captain_hannibal_hawks": does(
        May("match_up", [Retreat()], label="retreat_after_primaries",
            when=If("primary_round", itself="standing",
                    none=own("losing", named="captain_hannibal_hawks")),
            reading="after_primaries"),
        Limit(of=a(named="captain_red_nose captain_hannibal_hawks"))),
    "cheesy_con_souvenir_tweezle_promo": does(
        Timing("combat_start", when=If("defending")),
        On("shown", [Repel()], reading="attacker_stays_turned")),
    "darkness_elemental": SCOUTS,
    "great_horned_troll": does(
        Must("command",
             [Either({"retreat": [Retreat("enemy")], "lose_stone": [LoseStones(1)],
                      "discard_two": [EnemyDiscards(2)]}, by="enemy")],
             limit="combat", when=If("defending"), label="answer", roles=COMMAND,
             reading="combat_goes_on")),
    "kasmirs_blitz": does(
        Timing("count", when=If("against_stack")),
        On("shown", [SecondRound()], reading="new_commands")),
    "master_tactician": does(
        Timing("before_outcome"),
        On("shown", [Lasts([RetreatsFreely()])], reading="whoever_controls_it")),
    "slimwit_man": does(
        May("command", [Retreat()], by="enemy", when=If("against_stack"), label="flee",
            roles=COMMAND),
        Bonus(2, to=enemy(), roles=COMMAND),
        DestroysLosers(roles=COMMAND, reading="after_the_count")),
    "spirit_guide": SCOUTS,
    "the_ol_switcheroo": does(
        Timing("combat_start", when=If("defending")), Price(1),
        On("shown", [TradeStacks()], reading="any_distance")),
    "total_chaos": by_hand("combat_start", "total_chaos"),
}  # fmt: skip
