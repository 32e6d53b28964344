"""The objects that all of an app's routes share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from flask import current_app

from api.http.rate_limits import Throttle
from api.http.schemas import Schemas
from api.http.settings import Hosting
from api.tables.manager import Tables
from api.tables.streams import EventStreams
from trackers.core.game import Game


@dataclass(frozen=True)
class Context:
    tables: Tables
    streams: EventStreams
    schemas: Mapping[str, Schemas]
    throttle: Throttle
    bound_to: str
    public_url: str | None
    hosting: Hosting

    def schemas_for(self, game: Game[Any] | None) -> Schemas:
        """Without a game, any game's schemas will do."""
        return self.schemas[game.id] if game else next(iter(self.schemas.values()))


def context() -> Context:
    current: Context = current_app.extensions["tablekeeper"]
    return current
