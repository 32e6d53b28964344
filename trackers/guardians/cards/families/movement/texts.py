from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import OffBooks, Price
from trackers.guardians.parts.board import DiscardCreature, PickStack
from trackers.guardians.parts.draw import UpdateOrder
from trackers.guardians.parts.effects import Ends, Lasts, May, On, PickSpace, Timing
from trackers.guardians.parts.movement import (
    Barrier,
    BarsFlights,
    BarsStrongholds,
    ExtraStep,
    ExtraTurn,
    GoAgain,
    MovesFirst,
    MovesNext,
    PassGo,
    SecondFlight,
    SkipMovement,
    SlowsEnemy,
    StopFlight,
    Unturn,
)
from trackers.guardians.parts.selectors import If

TEXTS = {
    "arcane_infusion": does(
        Timing("after_move"),
        On("shown", [PickStack("own_turned"), DiscardCreature(), Unturn()], reading="empty_land")),
    "crash": does(Timing("movement", when=If("own_go")), On("shown", [PassGo()])),
    "first_mate_muldoon": does(
        May("movement", [PickStack("own_unturned"), Lasts([ExtraStep(on_foot=True)], "turn")],
            label="all_pirates", from_hand=True, reading="one_extra_step"),
        OffBooks("all_pirates")),
    "force_barrier": does(
        Timing("movement", limit="removed", when=If("own_unmoved")),
        Price(1),
        On("shown", [PickSpace("any"), Lasts([Barrier()], "turn")], reading="bars_everyone")),
    "ongo_air_traffic_controller": does(
        Timing("movement"), On("shown", [Lasts([SecondFlight()], "turn")])),
    "peace": does(
        Timing("movement"), Price(1), On("shown", [SkipMovement()], reading="up_cards_stay")),
    "pepes_slow_down": does(
        Timing("any_time", when=If("enemy_unmoved")),
        On("shown", [Lasts([SlowsEnemy()], "turn")], reading="slows_flights")),
    "potion_of_movement_essence": does(
        On("shown", [PickStack("unturned"), Lasts([ExtraStep()], "turn")], reading="this_move")),
    "rooster": does(
        Timing("turn_start"),
        On("shown", [Lasts([MovesFirst()], "turn"), UpdateOrder()], reading="two_cancel")),
    "summon_gravity_well": does(
        Timing("movement"),
        OffBooks("instead_of_flight"),
        On("shown", [PickStack("enemy_unturned"), StopFlight()]),
        On("shown", [Lasts([BarsFlights()], "turn")])),
    "the_hand_of_chronos": does(
        Timing("settlement"), Price(2), On("shown", [ExtraTurn()], reading="new_turn")),
    "u_r_first": does(
        Timing("movement"),
        On("shown", [PickStack("enemy_unturned"), Lasts([MovesNext()], "turn")])),
    "voodoo_hat": does(
        Timing("settlement"),
        On("shown", [PickStack("on_land"),
                     Lasts([BarsStrongholds(),
                            May("any_time", [Ends()], cost=2, by="either", label="buy_off")],
                           "removed")],
           undispellable=True, reading="any_stronghold")),
    "war": does(
        Timing("movement", when=If("just_moved")),
        On("shown", [GoAgain()], reading="another_stack")),
}  # fmt: skip
