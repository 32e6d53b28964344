"""What an announced event would do if it happened now."""

from dataclasses import dataclass

from trackers.core.model.shapes import PlayerId
from trackers.core.model.state import Change, Reason


@dataclass(frozen=True)
class Forecast:
    """The effect on one player. With `has_choice`, it is for one of several possible answers."""

    subject: Reason
    player: PlayerId
    changes: tuple[Change, ...]
    has_choice: bool


@dataclass(frozen=True)
class Forecasts:
    forecasts: tuple[Forecast, ...]
