"""What a running app holds, for its routes to use."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import current_app

from api.hosting import Hosting
from api.live import Live
from api.schemas import Schemas
from api.tables import Tables
from api.throttle import Throttle


@dataclass(frozen=True)
class Services:
    tables: Tables
    live: Live
    schemas: Mapping[str, Schemas]
    throttle: Throttle
    bound_to: str
    public_url: str | None
    hosting: Hosting


def services() -> Services:
    held: Services = current_app.extensions["tablekeeper"]
    return held
