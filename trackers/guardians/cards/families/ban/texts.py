from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import COMMAND, NoRanged, Price
from trackers.guardians.parts.card_bans import (
    BarsOrganising,
    BarsPrices,
    NoChannelingNear,
    NoEarlyChanneling,
)
from trackers.guardians.parts.effects import Lasts, On, PickSpace, Roll, Timing
from trackers.guardians.parts.selectors import every

_COUNTS_AS_WOODS = does(NoRanged(to=every(), reading="like_woods"))

TEXTS = {
    "barrow_downs": _COUNTS_AS_WOODS,
    "disc_of_siin": does(On("shown", [Roll(), Lasts([NoEarlyChanneling()])], roles=COMMAND)),
    "iron_force_of_sethos": does(
        Timing("up_cards"),
        On("shown", [Lasts([BarsPrices()], "next_movement")], reading="only_prices")),
    "monolith_of_power": does(
        Timing("turn_start"),
        On("shown", [PickSpace("any"), Lasts([NoChannelingNear()], "turn")],
           reading="channelers_too")),
    "tomb_of_the_bulzuru": _COUNTS_AS_WOODS,
    "work_crew": does(
        Timing("settlement"),
        Price(1),
        On("shown", [PickSpace("enemy_stronghold"), Lasts([BarsOrganising()], "next_turn")],
           reading="may_still_move")),
}  # fmt: skip
