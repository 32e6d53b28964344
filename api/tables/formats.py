"""Converts a stored table of an earlier format to the current one."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

import msgspec

from api.stores.base import WholeTable
from api.tables import access
from api.tables.decoding import decoded
from trackers.core.formats import FORMAT, NewerFormat, upgrade_table
from trackers.core.history.log import Entry
from trackers.core.model.shapes import Json
from trackers.registry import GAMES

# The note that says how many entries a table was imported with.
IMPORTED = "imported"
BY_ID = {game.id: game for game in GAMES}
# Far longer than it takes to store an entry once it has been stamped.
MOST_SECONDS_TO_STORE = 120


def up_to_date(table: WholeTable) -> WholeTable:
    if table.format == FORMAT:
        return table
    if table.format > FORMAT:
        raise NewerFormat
    decode, game = msgspec.json.decode, BY_ID[table.game]
    entries = [decode(entry) for _, entry in table.entries]
    if table.format == 1:
        table = _with_import_noted(table, entries)
    old = {"opening": decode(table.opening), "entries": entries, "state": decode(table.state)}
    new = upgrade_table(old, table.format, game.upgrades, game.state_type)
    log = [(entry["id"], _in_full(entry, Entry)) for entry in new["entries"]]
    opening, state = (_in_full(new[name], game.state_type) for name in ("opening", "state"))
    return replace(table, opening=opening, entries=log, state=state, format=FORMAT)


def _in_full(json: Json, kind: type[Any]) -> bytes:
    """With every field written out, in order, as for a record that this release has built.

    msgspec leaves a missing field's default on the class, where neither `vars` nor its own encoder
    finds it. So whatever is stored in FORMAT has all its fields, and decoding need not add any.
    """
    encode = msgspec.json.encode
    return encode(asdict(decoded(encode(json), kind)))


def _with_import_noted(table: WholeTable, entries: list[Json]) -> WholeTable:
    """Format 1 did not say which entries came by import, but two things can show that one did.

    Its device never joined this table, or the table was last written long after its newest entry.
    """
    numbers = [access.highest_number([entry["device"]]) for entry in entries]
    imported = max((at for at, number in enumerate(numbers, 1) if number > table.joined), default=0)
    if entries and table.touched > _seconds(entries[-1]["at"]) + MOST_SECONDS_TO_STORE:
        imported = len(entries)
    notes = {IMPORTED: str(imported)} if imported else {}
    return replace(table, joined=max([table.joined, *numbers]), notes={**table.notes, **notes})


def _seconds(moment: str) -> float:
    """An import may have brought a moment that is in no calendar."""
    try:
        return datetime.fromisoformat(moment).timestamp()
    except ValueError:
        return 0
