"""The breach codes of Colonies. The values must not change."""

from enum import StrEnum, auto


class ColonyRule(StrEnum):
    COLONY_NOT_IN_PLAY = auto()
    COLONY_IN_PLAY = auto()
    COLONY_INACTIVE = auto()
    COLONY_FULL = auto()
    SECOND_COLONY = auto()
    NO_PLACE_FOR_COLONY = auto()
    TOO_MANY_COLONIES = auto()
    NO_IDLE_FLEET = auto()
    ALREADY_TRADED = auto()
    WRONG_TRADE_FEE = auto()
    MARKER_CANNOT_MOVE = auto()
    NO_MARKERS_TO_MOVE = auto()
