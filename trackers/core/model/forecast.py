"""What something that the table can see coming would do, if it happened now."""

from dataclasses import dataclass

from trackers.core.model.shapes import PlayerId
from trackers.core.model.state import Change, Reason


@dataclass(frozen=True)
class Forecast:
    """For one player. With `has_choice`, the changes are those of one answer among several."""

    subject: Reason
    player: PlayerId
    changes: tuple[Change, ...]
    has_choice: bool


@dataclass(frozen=True)
class Forecasts:
    forecasts: tuple[Forecast, ...]
