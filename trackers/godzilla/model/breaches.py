"""Tokyo Clash's breach codes. The values are part of the API."""

from enum import StrEnum, auto


class Rule(StrEnum):
    # Turns
    DAMAGE_UNANSWERED = auto()
    PASS_AFTER_MOMENTUM = auto()
    NO_MOMENTUM = auto()

    # Cards and mats
    HAND_TOO_SMALL = auto()
    NO_CARDS_LEFT = auto()
    NOT_ENOUGH_ENERGY = auto()
    NOT_YOUR_CARD = auto()
    ONLY_A_DEFENCE = auto()
    MOTHRA_NEEDS_RANGE = auto()
    NOT_ON_MAT = auto()
    NO_SUCH_ENHANCEMENT = auto()

    # Moving and attacking
    TOO_FAR = auto()
    NOT_STRAIGHT = auto()
    ON_LARGE_BUILDING = auto()
    MOVE_DESTROYS_NOTHING = auto()
    NOT_AN_OPPONENT = auto()
    NOT_IN_YOUR_SPACE = auto()
    OUT_OF_RANGE = auto()
    ONE_TARGET = auto()
    ALREADY_HIT = auto()
    RANGED_CANNOT_THROW = auto()

    # Throwing and destroying
    THROW_TOO_SHORT = auto()
    THROW_STOPS_EARLIER = auto()
    ONE_PER_SPACE = auto()
    LARGE_BUILDING_FALLS = auto()
    VEHICLE_FLIES_OVER = auto()
    VEHICLE_HITS_ONE = auto()
    NOT_IN_THIS_GAME = auto()
    NONE_LEFT = auto()

    # Defending
    NO_DAMAGE = auto()
    NOT_A_DEFENCE = auto()
    DEFENCE_IS_PAID_FOR = auto()
    TOO_MANY_TROPHIES = auto()

    # Refresh
    ALREADY_REFRESHED = auto()
    DRAWS_TOO_MANY = auto()
    TOO_FEW_DISCARDS = auto()
    MEGALON_RECALLS_ONE = auto()
    ONLY_MOTHRA = auto()
    ONE_OF_EACH_BUILDING = auto()

    # Events and the end
    EVENT_NOT_DUE = auto()
    HITS_COUNTED = auto()
    UPPER_EVENT_FIRST = auto()
    TRAINS_HARM_NOBODY = auto()
    MOTHRA_IS_SPARED = auto()
    WRONG_QUARRY = auto()
    QUARRY_BESIDES_MOTHRA = auto()
    MARKER_WENT_BACK = auto()
    WRONG_TROPHY_COUNT = auto()

    # Counters
    ALREADY_KING = auto()


ASSUMED = frozenset(
    {
        Rule.PASS_AFTER_MOMENTUM,
        Rule.ONLY_A_DEFENCE,
        Rule.MOVE_DESTROYS_NOTHING,
        Rule.ONE_TARGET,
        Rule.THROW_TOO_SHORT,
        Rule.ONE_PER_SPACE,
        Rule.VEHICLE_FLIES_OVER,
        Rule.DEFENCE_IS_PAID_FOR,
        Rule.MEGALON_RECALLS_ONE,
        Rule.TRAINS_HARM_NOBODY,
        Rule.QUARRY_BESIDES_MOTHRA,
    }
)
