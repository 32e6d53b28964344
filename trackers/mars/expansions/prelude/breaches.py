"""The breach codes of Prelude. The values must not change."""

from enum import StrEnum, auto


class PreludeRule(StrEnum):
    PRELUDES_PLAYED = auto()
    PRELUDE_CAN_BE_PLAYED = auto()
    NOT_THE_LOWEST = auto()
