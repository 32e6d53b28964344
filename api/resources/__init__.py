"""The routes under /api/v1."""

from api.resources import games, moves, records, recovery, tables

NAMESPACES = (games.routes, tables.routes, moves.routes, records.routes, recovery.routes)
