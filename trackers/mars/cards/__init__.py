"""Every card, declared so that it can be held against the printed one."""

from trackers.mars.cards import (
    base_active,
    base_automated,
    base_events,
    corporate_era_active,
    corporate_era_automated,
    corporate_era_events,
    corporations,
)

ALL_CARDS = (
    *base_active.CARDS,
    *base_automated.CARDS,
    *base_events.CARDS,
    *corporate_era_active.CARDS,
    *corporate_era_automated.CARDS,
    *corporate_era_events.CARDS,
    *corporations.CARDS,
)
