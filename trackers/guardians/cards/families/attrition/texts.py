from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import OffBooks, Price
from trackers.guardians.parts.board import (
    DiscardCreature,
    ForEachStack,
    NeedsNoTerrain,
    PickStack,
    WipeOut,
)
from trackers.guardians.parts.effects import IfYes, Lasts, May, On, PayStones, Timing
from trackers.guardians.parts.movement import StopFlight
from trackers.guardians.parts.selectors import If

TEXTS = {
    "earth_mother": does(
        May("settlement", [PickStack("own_unsettled"), NeedsNoTerrain()], from_hand=True,
            reading="every_turn")),
    "famine": does(
        Timing("organise"),
        On("shown", [PickStack("on_land"),
                     Lasts([On("settlement_end", [DiscardCreature()], reading="after_terrain")],
                           "home")])),
    "pestilence": does(
        Timing("settlement", limit="turn"),
        Price(1),
        On("shown", [ForEachStack("on_land", [DiscardCreature()])], reading="owner_picks")),
    "rocks_of_skull_cracking": does(
        Timing("any_time"),
        OffBooks("destroys_flyers"),
        On("shown", [PickStack("enemy"), PayStones(),
                     IfYes("no_flyer_left", [StopFlight(), WipeOut()])],
           reading="flight_goes_on")),
    "snake_pit": does(
        On("settlement_end", [DiscardCreature()], when=If("shield_here"),
           reading="spares_garrison")),
}  # fmt: skip
