"""The ways to break the rules that Prelude adds. The values are stable breach codes."""

from enum import StrEnum, auto


class PreludeRule(StrEnum):
    PRELUDES_PLAYED = auto()
    PRELUDE_CAN_BE_PLAYED = auto()
    NOT_THE_LOWEST = auto()
