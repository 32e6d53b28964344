"""The routes under /api/v1."""

from api.resources import devices, games, moves, records, recovery, tables

NAMESPACES = (
    games.routes,
    tables.routes,
    devices.routes,
    moves.routes,
    records.routes,
    recovery.routes,
)
