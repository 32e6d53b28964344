"""Converts a stored table of an earlier format to the current one."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

import msgspec

from api.stores.base import WholeTable
from api.tables import access
from api.tables.decoding import decode_stored
from trackers.core.formats import FORMAT, NewerFormat, upgrade_table
from trackers.core.history.log import Entry
from trackers.core.model.shapes import Json
from trackers.registry import GAMES

# The note that says how many entries a table was imported with.
IMPORTED_NOTE = "imported"
BY_ID = {game.id: game for game in GAMES}
# Far longer than the time between an entry's timestamp and its write.
MAX_SECONDS_TO_STORE = 120


def upgrade_stored_table(table: WholeTable) -> WholeTable:
    if table.format == FORMAT:
        return table
    if table.format > FORMAT:
        raise NewerFormat
    decode, game = msgspec.json.decode, BY_ID[table.game]
    entries = [decode(entry) for _, entry in table.entries]
    if table.format == 1:
        table = _add_import_note(table, entries)
    old = {"opening": decode(table.opening), "entries": entries, "state": decode(table.state)}
    new = upgrade_table(old, table.format, game.upgrades, game.state_type)
    log = [(entry["id"], _encode_all_fields(entry, Entry)) for entry in new["entries"]]
    opening, state = (
        _encode_all_fields(new[name], game.state_type) for name in ("opening", "state")
    )
    return replace(table, opening=opening, entries=log, state=state, format=FORMAT)


def _encode_all_fields(json: Json, kind: type[Any]) -> bytes:
    """Encode a record with every field, in order, like one that this release built.

    When decoding, msgspec leaves a missing field's default on the class, where neither `vars` nor
    its encoder finds it. So data stored in FORMAT must have all its fields.
    """
    encode = msgspec.json.encode
    return encode(asdict(decode_stored(encode(json), kind)))


def _add_import_note(table: WholeTable, entries: list[Json]) -> WholeTable:
    """Format 1 did not record which entries were imported, so infer it.

    An entry was imported if its device never joined this table. All were, if the table was last
    written long after its newest entry's timestamp.
    """
    numbers = [access.highest_number([entry["device"]]) for entry in entries]
    imported = max((at for at, number in enumerate(numbers, 1) if number > table.joined), default=0)
    if entries and table.touched > _unix_time(entries[-1]["at"]) + MAX_SECONDS_TO_STORE:
        imported = len(entries)
    notes = {IMPORTED_NOTE: str(imported)} if imported else {}
    return replace(table, joined=max([table.joined, *numbers]), notes={**table.notes, **notes})


def _unix_time(timestamp: str) -> float:
    """An imported timestamp may not be a valid date."""
    try:
        return datetime.fromisoformat(timestamp).timestamp()
    except ValueError:
        return 0
