"""Every way to break the rules of Guardians. The values are stable breach codes."""

from enum import StrEnum, auto


class Rule(StrEnum):
    # Setting up, and stones
    ALREADY_SET_UP = auto()
    GUARDIAN_NAMED = auto()
    MULLIGAN_TAKEN = auto()
    MULLIGAN_TOO_LATE = auto()
    NOT_ENOUGH_STONES = auto()

    # Organising
    NOT_YOUR_STRONGHOLD = auto()
    RUBBLE = auto()
    SHIELD_THERE = auto()
    ENEMY_THERE = auto()
    NO_SHIELD = auto()
    SECOND_BEARER = auto()
    NO_TAKING_BACK = auto()
    NO_STRONGHOLD = auto()
    ENDS_ONLY = auto()
    ALREADY_UPGRADED = auto()
    DOWNGRADE_OWN = auto()
    UP_CARDS_TIE = auto()

    # Moving
    ALREADY_TURNED = auto()
    TOO_FAR = auto()
    NOT_ADJACENT = auto()
    MUST_STOP = auto()
    MUST_STOP_ON_BARE_LAND = auto()
    MUST_STOP_AT_ENEMY_GROUND = auto()
    SECOND_FLIGHT = auto()
    NO_FLYING = auto()
    CANNOT_FLY = auto()
    NO_REINFORCEMENTS = auto()
    NOT_ON_RUBBLE = auto()
    ALREADY_FOUGHT = auto()

    # Combat
    COMBAT_UNFINISHED = auto()
    NO_COMBAT = auto()
    OVER_THE_LIMIT = auto()
    TOO_MANY_FIGHTERS = auto()
    BARRED_HERE = auto()
    COMMAND_TOO_LATE = auto()
    SECOND_COMMAND = auto()
    NOT_A_COMMAND = auto()
    NO_COMMAND = auto()
    ONE_EACH = auto()
    GUARDIAN_FIGHTS_ONCE = auto()
    GUARDIAN_FIGHTS_ALONE = auto()
    HAND_WAS_EMPTY = auto()
    MATCH_UPS_GO_ON = auto()
    NO_MATCH_UP = auto()
    NOT_AN_ENEMY = auto()
    OUT_OF_THE_FIGHT = auto()
    NO_SUCH_VICE = auto()
    BRIBE_TOO_LATE = auto()
    NO_RANGED_ATTACK = auto()
    RANGED_IN_SECONDARY = auto()
    HIT_BY_AREA = auto()
    NOT_FIGHTING = auto()
    CANNOT_RECEIVE = auto()
    CANNOT_CHANNEL = auto()
    ALREADY_CHANNELED = auto()
    CHANNELING_CAPPED = auto()
    NOTHING_SHOWN = auto()
    OUTCOME_UNCLEAR = auto()
    NOBODY_RETREATS = auto()
    RETREAT_NOT_CONTROLLED = auto()
    RETREAT_THE_WAY_BACK = auto()

    # Abilities
    FORBIDDEN = auto()
    BRIBE_BARRED = auto()
    CHANNELING_BARRED = auto()
    WRONG_CHANNELER = auto()
    CHANNELS_ONCE = auto()
    CANNOT_FIRE = auto()
    NO_SECONDARY = auto()
    MATCH_UP_CLOSED = auto()
    SIDELINED = auto()
    MUST_PLAY = auto()
    ONE_OF_A_KIND = auto()
    ONE_IN_PLAY = auto()
    CANNOT_DISPEL = auto()
    NOTHING_TO_CANCEL = auto()
    NOTHING_TO_USE = auto()
    WRONG_MOMENT = auto()
    CONDITION_UNMET = auto()
    ALREADY_USED = auto()
    NOT_IN_PLAY = auto()
    NO_TARGET = auto()
    TOO_MANY_EFFECTS = auto()
    CARD_BARRED = auto()
    SPACE_BARRED = auto()
    MUST_MOVE_NEXT = auto()

    # Settling
    NOT_A_LAND = auto()
    ALREADY_SETTLED = auto()
    TERRAIN_OWED = auto()

    # Private checks
    TOO_MANY_ITEMS = auto()
    NOT_A_CARD = auto()
    ONE_GUARDIAN = auto()
    ONE_STRONGHOLD_SET = auto()
    DECK_TOO_SMALL = auto()
    TOO_MANY_COPIES = auto()
    RESTRICTED = auto()
    MIXED_DESIGNS = auto()


# We had no rulebook. None of our sources states these rules.
ASSUMED = frozenset(
    {
        Rule.NO_TAKING_BACK,
        Rule.UP_CARDS_TIE,
        Rule.TOO_FAR,
        Rule.NOT_ADJACENT,
        Rule.MUST_STOP_ON_BARE_LAND,
        Rule.MUST_STOP_AT_ENEMY_GROUND,
        Rule.SECOND_FLIGHT,
        Rule.NO_REINFORCEMENTS,
        Rule.COMBAT_UNFINISHED,
        Rule.GUARDIAN_FIGHTS_ONCE,
        Rule.GUARDIAN_FIGHTS_ALONE,
        Rule.HAND_WAS_EMPTY,
        Rule.MATCH_UPS_GO_ON,
        Rule.BRIBE_TOO_LATE,
        Rule.RANGED_IN_SECONDARY,
        Rule.HIT_BY_AREA,
        Rule.CHANNELING_CAPPED,
        Rule.RETREAT_THE_WAY_BACK,
        Rule.ALREADY_SETTLED,
        Rule.TERRAIN_OWED,
        Rule.RESTRICTED,
    }
)
