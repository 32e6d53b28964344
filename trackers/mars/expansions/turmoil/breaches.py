"""The breach codes of Turmoil. The values must not change."""

from enum import StrEnum, auto


class TurmoilRule(StrEnum):
    NEEDS_PARTY = auto()
    NEEDS_CHAIR = auto()
    SOMEBODY_PASSED = auto()
    LOBBY_EMPTY = auto()
    TOO_FEW_DELEGATES = auto()
    NO_SUCH_DELEGATE = auto()
    NO_NEUTRAL_DELEGATE = auto()
    CHAIRMAN_NOT_NEUTRAL = auto()
    PARTY_NOT_RULING = auto()
    POLICY_USED = auto()
    NOT_THE_CURRENT_EVENT = auto()
    EVENT_SEEN = auto()
    EVENT_ON_THE_BOARD = auto()
    EVENT_LEFT_OUT = auto()
    NO_OCEAN_THERE = auto()
