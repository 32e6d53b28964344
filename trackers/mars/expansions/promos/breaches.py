"""The breach codes of the promos. The values must not change."""

from enum import StrEnum, auto


class PromoRule(StrEnum):
    NO_PLANTS_REMOVED = auto()
    NOT_AN_ATTACKER = auto()
    NOBODY_TO_SUE = auto()
    NO_CITY_BY_OCEAN = auto()
    ENERGY_IN_STOCK = auto()
    NOMADS_IN_THE_WAY = auto()
    CANNOT_WAIT = auto()
    NOT_WAITING = auto()
    NOTHING_WAITS = auto()
    CANNOT_TAKE_BACK = auto()
    SAME_BOX_TWICE = auto()
    NO_PRELUDE_TO_COPY = auto()
    DISEASE_MUST_GO = auto()
