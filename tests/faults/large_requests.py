"""Requests at the size limits, shared by the tests and the benchmark."""

import json
import socket
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse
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


def mended_first_move():
    """Replaces an export's first move. It adds a plant to every later state, and nothing else."""
    return shift_move() | {
        "edits": shift_move()["edits"] + shift_move(key="players.p1.stock.plants")["edits"]
    }


def export_of(moves, amendments=0, padding=0):
    """An export in which Ada's heat goes up and down. Each amendment edits one move's note."""
    opening = state = MARS.start(["Ada", "Ben"], MARS.options_type())
    header, up_and_down = (
        EntryHeader(id="-", device="d1", index="2026-01-31T19:30:00Z", digest="0"),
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


def text_of(document):
    return json.dumps(document, separators=(",", ":")).encode()


def export_with_faults(count):
    export = export_of(2)
    export["entries"][0]["changes"] = [{}] * count
    return text_of(export)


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


def _send_headers(server, line, *headers):
    """The receive buffer is small, so unread data stays in the server and not in the kernel."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(
        "\r\n".join([f"{line} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()
    )
    return connection


def upload(server, announced, sent):
    """Announce an import of `announced` MiB, send `sent` MiB of it, and return the socket."""
    headers = "Content-Type: application/json", f"Content-Length: {announced * MIB}"
    connection = _send_headers(server, f"POST {API}/imports", *headers)
    # The server may reject the upload before it is complete.
    with suppress(ConnectionError):
        for _ in range(sent):
            connection.sendall(b" " * MIB)
    return connection


def status_of(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status


@contextmanager
def unfinished_imports(server, count, sent=31):
    with ExitStack() as stack:
        yield [stack.enter_context(upload(server, 32, sent)) for _ in range(count)]


@contextmanager
def readers(phone, path, count):
    """The sockets of clients that all send the same request at once."""
    line, token = f"GET {API}/tables/{phone.table}{path}", f"Authorization: Bearer {phone.token}"
    with ExitStack() as stack:
        yield [stack.enter_context(_send_headers(phone.http, line, token)) for _ in range(count)]


@contextmanager
def stalled_readers(client, path, count):
    """Each client is sent the beginning of its reply, and reads no more."""
    with readers(client, path, count) as connections:
        for connection in connections:
            assert connection.recv(1024, socket.MSG_PEEK).startswith(b"HTTP/1.1 200")
        yield connections
