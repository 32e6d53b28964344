from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import (
    COMMAND,
    PRIMARY,
    Becomes,
    Limit,
)
from trackers.guardians.parts.effects import (
    Lasts,
    May,
    Must,
    On,
    PickCreature,
    Timing,
)
from trackers.guardians.parts.results import CLOSE_MATCH_UP
from trackers.guardians.parts.selectors import If, a, every, opponent, own
from trackers.guardians.parts.swaps import (
    CallsDefenders,
    ChangeOpponent,
    ExtraCreature,
    Replace,
    SwapUpCard,
    Unchallenge,
)

TEXTS = {
    "alarm_bells": does(CallsDefenders("inside", reading="ordinary_defenders")),
    "death_pit_of_djoser": does(
        Timing("command", when=If("in_front"), roles=COMMAND),
        ExtraCreature("stored_undead", cost=1, roles=COMMAND, reading="limit_waits")),
    "disgruntled_postal_worker": by_hand("match_up", "disgruntled_postal_worker"),
    "medallion_of_skyphos": does(
        Must("command", [SwapUpCard(), Lasts([ExtraCreature("up_card")])], limit="combat",
             label="take_up_card", roles=COMMAND, reading="order_stays")),
    "phantom_stalker": does(
        May("match_up", [PickCreature(own("fighting", "undead")), Replace("itself")],
            when=If("primary_round", some=own("fighting", "undead")), from_hand=True,
            label="swap_in", reading="fought_afresh")),
    "reverend_smilin_jack": by_hand("command", "reverend_smilin_jack"),
    "secret_catacombs": does(
        CallsDefenders("stored", reading="defends_alone"),
        ExtraCreature("stored", when=If("on_own_stronghold"))),
    "slippery_slime": does(
        May("match_up",
            [PickCreature(own("losing")), Replace("itself", keeps_result=True), CLOSE_MATCH_UP],
            when=If(some=own("losing")), from_hand=True, label="swap_in", reading="no_new_fight")),
    "soggybottom_gertz": does(
        May("match_up", [Replace("from_hand", keeps_result=True), CLOSE_MATCH_UP],
            when=If("fighting", some=own("losing", named="soggybottom_gertz")))),
    "spirit_of_the_hunt": does(
        May("match_up", [ChangeOpponent("drawn")], limit="combat", roles=PRIMARY,
            when=If("primary_round", some=opponent("fighting")), label="change_opponent",
            reading="dropped_one_stays"),
        Limit()),
    "the_minx": does(
        Becomes("in_hand", vs=a("babes"), when=If(itself="standing"), roles=PRIMARY)),
    "you_cant_see_me_im_a_vampire": does(
        Timing("match_up", when=If("primary_round", some=every("fighting", "undead"))),
        On("shown", [Unchallenge()], reading="either_undead")),
}  # fmt: skip
