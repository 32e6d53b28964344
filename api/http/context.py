"""What a running app holds, for its routes to use."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from flask import current_app

from api.http.hosting import Hosting
from api.http.rate_limits import Throttle
from api.http.schemas import Schemas
from api.tables.stored import Tables
from api.tables.streams import Live
from trackers.core.game import Game


@dataclass(frozen=True)
class Context:
    tables: Tables
    live: Live
    schemas: Mapping[str, Schemas]
    throttle: Throttle
    bound_to: str
    public_url: str | None
    hosting: Hosting

    def schemas_of(self, game: Game[Any] | None) -> Schemas:
        """What belongs to no game is the same in each one's."""
        return self.schemas[game.id] if game else next(iter(self.schemas.values()))


def context() -> Context:
    held: Context = current_app.extensions["tablekeeper"]
    return held
