from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import (
    COMMAND,
    OffBooks,
    Price,
)
from trackers.guardians.parts.amounts import N
from trackers.guardians.parts.effects import (
    AskNumber,
    Either,
    Ends,
    GainStones,
    Lasts,
    LoseStones,
    May,
    On,
    PayStones,
    Timing,
)
from trackers.guardians.parts.selectors import If
from trackers.guardians.parts.stones import (
    MatchesGains,
    NeedsSurvivors,
    RefundHalf,
    Surcharge,
    TakeStone,
)

TEXTS = {
    "10_gallon_voodoo_hat": does(
        Timing("organise"),
        OffBooks("hand_limit"),
        On("shown", [Lasts([May("any_time", [Ends()], cost=2, by="enemy", label="buy_off")],
                           "removed")],
           undispellable=True, reading="stones_alone_remove_it")),
    "hostage_crisis": does(
        Timing("settlement"), On("shown", [AskNumber("in_enemy_pen", 0, 30), GainStones(N)])),
    "limited_big_time_rebate": does(
        Timing("up_cards", limit="turn"),
        On("shown", [Lasts([On("turn_end", [RefundHalf()], reading="whole_turn")], "turn")])),
    "little_voodoo_hat": does(
        OffBooks("hand_limit"),
        On("shown", [Lasts([MatchesGains(),
                            May("any_time", [Ends()], cost=2, by="either", label="buy_off")],
                           "removed")],
           undispellable=True, reading="stones_alone_remove_it")),
    "oppressed_slaves": does(
        Timing("after_combat", limit="turn", when=If("captured_shield")),
        On("shown", [GainStones(2)])),
    "pirate_raiding_party": does(
        Timing("after_combat", when=If("won_combat")),
        On("shown", [NeedsSurvivors(2, "pirate"), GainStones(1), LoseStones(1)],
           reading="gain_holds")),
    "sacrificial_altar": does(May("any_time", [AskNumber("cards_discarded"), GainStones(N)])),
    "small_mox": does(Price(1), On("shown", [TakeStone()])),
    "spectres_ward": does(
        On("shown", [Lasts([Surcharge(1)], "turn")], reading="from_the_next_card")),
    "tweezle_the_sneaky_promo": does(
        On("shown", [Either({"lose_stone": [LoseStones(1)], "show_cards": []}, by="enemy")],
           roles=COMMAND),
        OffBooks("information", roles=COMMAND)),
    "warwicks_banishment": does(
        Timing("settlement"),
        On("shown", [Lasts([May("any_time", [PayStones()], by="enemy", label="pay_for")],
                           "removed")], reading="stone_is_a_cost")),
}  # fmt: skip
