"""Requests at the size limits, shared by the tests and the benchmark."""

import json
from itertools import islice, product
from string import ascii_lowercase

from tests.client import API
from trackers.core.formats import FORMAT
from trackers.core.history.log import EntryHeader, Log
from trackers.core.model.shapes import to_json
from trackers.mars.game import Mars

MIB = 1024 * 1024
MARS = Mars()


def shift_move(by=1, key="players.p1.stock.heat"):
    return {"type": "adjust", "edits": [{"op": "shift", "key": key, "value": by}]}


def first_move_with_a_plant():
    """Replaces an export's first move. It adds a plant to every later state, and nothing else."""
    return shift_move() | {
        "edits": shift_move()["edits"] + shift_move(key="players.p1.stock.plants")["edits"]
    }


def export_of(moves, amendments=0, padding=0):
    """An export in which Ada's heat goes up and down. Each amendment edits one move's note."""
    opening = state = MARS.start(["Ada", "Ben"], MARS.options_type())
    header, up_and_down = (
        EntryHeader(id="-", device="d1", at="2026-01-31T19:30:00Z", digest="0"),
        [],
    )
    for by in 1, -1:
        move = MARS.read_move(shift_move(by) | {"note": "x" * 200})
        entry, state = Log(MARS, state, 0, None).enter(header, move)
        workings = [{"code": "note", "facts": {"text": "x" * padding}}] * bool(padding)
        up_and_down.append(to_json(entry) | {"workings": workings})
    assert moves % 2 == 0, "The game must end as it began."
    entries = [up_and_down[index % 2] for index in range(moves)]
    entries += [
        _note_amendment(entries, moves - index, moves + index + 1) for index in range(amendments)
    ]
    entries = [
        e | {"id": str(index), "revision": index, "undoable": index}
        for index, e in enumerate(entries, 1)
    ]
    metadata = {"format": "tablekeeper", "version": FORMAT, "game": MARS.id}
    return metadata | {"opening": to_json(opening), "entries": entries, "state": to_json(state)}


def _note_amendment(entries, target, revision):
    old = entries[target - 1]
    copied_fields = ("round", "device", "breaches", "forced", "changes")
    step = {name: old[name] for name in copied_fields} | {"revision": target, "entry": revision}
    amended = {"amended": [{"op": "replace", "target": target}], "target": target, "changes": []}
    revised = [step | {"move": old["move"] | {"note": "Checked"}}]
    return old | amended | {"kind": "amendment", "revised": revised}


def json_bytes(document):
    return json.dumps(document, separators=(",", ":")).encode()


def export_with_errors(count):
    export = export_of(2)
    export["entries"][0]["changes"] = [{}] * count
    return json_bytes(export)


def _suffixes(count):
    return map("".join, islice(product(ascii_lowercase, repeat=3), count))


def box_of(cards):
    """Guardians cards whose names of 40 letters differ only in the last three."""
    stem = "Thunderouswanderingspiritofthemountai"
    return {"cards": {f"c{end}": {"name": stem + end, "kind": "spell"} for end in _suffixes(cards)}}


def deck_of_near_misses(cards=2000, rows=300):
    names = (card["name"] for card in box_of(rows)["cards"].values())
    return {"box": box_of(cards), "list": "\n".join(n.replace("spirit", "sprite") for n in names)}


def deck_of_unknown_rows(rows=300):
    lines = (f"3\tLurking {end} of the Vale\tCreature\tRare\tNear mint" for end in _suffixes(rows))
    return {"list": "\n".join(lines)}


def largest_adjustment():
    face = {"kind": "automated", "cost": 1, "tags": ["space"] * 4}
    edits = (
        {"op": "set", "key": f"players.p1.cards.{id}", "value": {"face": face | {"name": id}}}
        for id in (f"unknown_{end}" for end in _suffixes(100))
    )
    return {"type": "adjust", "edits": list(edits)}


def post(http, path, data):
    return http.post(API + path, data=data, content_type="application/json")
