"""Every way to break the rules of Mars. The values are stable breach codes."""

from enum import StrEnum, auto


class Rule(StrEnum):
    # Turns
    ALREADY_PASSED = auto()
    PASS_AFTER_ACTION = auto()
    NO_ACTION_YET = auto()
    FIRST_ACTION_OWED = auto()
    NO_FIRST_ACTION = auto()
    EXTRA_ACTIONS_OWED = auto()
    MOVE_NOT_IN_THIS_GAME = auto()

    # Corporations and research
    CORPORATION_CHOSEN = auto()
    BEGINNER_BUYS_NOTHING = auto()
    ALREADY_RESEARCHED = auto()
    TOO_MANY_CARDS = auto()

    # Cards
    BOX_NOT_IN_PLAY = auto()
    CARD_REPLACED = auto()
    PROJECT_NOT_IN_THIS_GAME = auto()
    ALREADY_YOURS = auto()
    PLAYED_BY_ANOTHER = auto()
    NOT_IN_HAND = auto()
    CARD_NOT_PLAYED = auto()
    CARD_HAS_NO_ACTION = auto()
    ACTION_USED = auto()
    ACTION_NOT_USED = auto()
    NOTHING_TO_REPEAT = auto()
    CANNOT_BE_RAISED = auto()
    RATING_NOT_RAISED = auto()
    NO_PRODUCTION_BOX = auto()
    NOTHING_TO_COPY = auto()

    # Requirements
    TEMPERATURE_TOO_LOW = auto()
    TEMPERATURE_TOO_HIGH = auto()
    OXYGEN_TOO_LOW = auto()
    OXYGEN_TOO_HIGH = auto()
    OCEANS_TOO_LOW = auto()
    OCEANS_TOO_HIGH = auto()
    NEEDS_TAGS = auto()
    NEEDS_PRODUCTION = auto()
    NEEDS_GREENERY = auto()
    NEEDS_CITIES = auto()
    NEEDS_MORE = auto()

    # Paying
    NOT_ENOUGH = auto()
    NOT_ENOUGH_ON_CARD = auto()
    PRODUCTION_TOO_LOW = auto()
    CANNOT_PAY_WITH = auto()
    UNDERPAID = auto()
    OVERPAID = auto()
    FEE_UNPAID = auto()

    # Choices
    NO_SUCH_OPTION = auto()
    WRONG_RESOURCE = auto()
    WRONG_AMOUNT = auto()
    AMOUNT_TOO_LARGE = auto()
    AMOUNT_TOO_SMALL = auto()
    CARD_CANNOT_HOLD = auto()
    MUST_ADD = auto()
    CANNOT_SKIP = auto()
    PROTECTED = auto()
    NOT_AN_OPPONENT = auto()
    NOT_HELD_THERE = auto()
    NOT_A_NEIGHBOUR = auto()
    NOTHING_TO_SPEND = auto()
    NOTHING_TO_TAKE = auto()
    NO_PRODUCTION_TO_REDUCE = auto()

    # Tiles
    SPACE_TAKEN = auto()
    SPACE_RESERVED = auto()
    SPACE_CLAIMED = auto()
    NEEDS_LAND = auto()
    NEEDS_OCEAN_AREA = auto()
    CITY_NEXT_TO_CITY = auto()
    GREENERY_APART = auto()
    WRONG_SITE = auto()
    NO_LEGAL_SPACE = auto()

    # Milestones and awards
    NOT_IN_SOLO = auto()
    MILESTONE_CLAIMED = auto()
    MILESTONE_NOT_REACHED = auto()
    MILESTONES_FULL = auto()
    AWARD_FUNDED = auto()
    AWARDS_FULL = auto()
