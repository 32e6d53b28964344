"""Parses a request's body and query into plain JSON, within the limits."""

import json
import math
import re
from itertools import islice
from urllib.parse import parse_qs

from trackers.core.model.shapes import Json, Malformed, shapes_of

MAX_BYTES = 256 * 1024
MAX_NESTING = 16
# Lists and objects. A full table's export has far fewer. Parsed, "[]" grows 30 times.
MAX_CONTAINERS = 1_500_000


def _parse_finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_decode = json.JSONDecoder(parse_float=_parse_finite, parse_constant=_parse_finite).decode
# The hooks call back into Python, which lets other threads run during a long decode.
_decode_interruptibly = json.JSONDecoder(
    parse_float=_parse_finite,
    parse_constant=_parse_finite,
    parse_int=lambda text: int(text),
    object_hook=lambda members: members,
).decode
_ESCAPED_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


def parse_json(data: bytes) -> object:
    containers = data.count(b"[") + data.count(b"{")
    if containers > MAX_CONTAINERS and _has_too_many_containers(data):
        raise Malformed("", "too_many_nests", most=MAX_CONTAINERS)
    try:
        decode = _decode if len(data) <= MAX_BYTES else _decode_interruptibly
        body = decode(data.decode("utf-8-sig"))
        if _ESCAPED_SURROGATE.search(data):
            # The decoder accepts half a surrogate pair, which cannot be stored or sent.
            json.dumps(body, ensure_ascii=False).encode()
    except ValueError:
        raise Malformed("", "invalid_json") from None
    except RecursionError:
        raise Malformed("", "too_deep", most=MAX_NESTING) from None
    if containers > MAX_NESTING:
        _check_nesting(body)
    return body


def parse_query(record: type, query: str) -> Json:
    """The query as JSON values. Lists are separated by commas, or repeated."""
    values: Json = {}
    shapes = shapes_of(record)
    for name, given in parse_qs(query, keep_blank_values=True).items():
        if name not in shapes:
            continue
        kind = shapes[name].kind
        if kind is tuple:
            values[name] = [item.strip() for item in ",".join(given).split(",") if item.strip()]
        elif kind is bool:
            values[name] = {"true": True, "false": False}.get(given[0], given[0])
        else:
            values[name] = parse_integer(given[0]) if kind is int else given[0]
    return values


def parse_integer(text: str) -> int | str:
    """Other text is returned as it is, for the validator to reject."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text


def _has_too_many_containers(data: bytes) -> bool:
    """Brackets inside strings do not count."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    containers = (each for each in re.finditer(rb'"[^"]*"|([\[{])', unescaped) if each.lastindex)
    return any(islice(containers, MAX_CONTAINERS, None))


def _check_nesting(body: object) -> None:
    level = [body]
    for _ in range(MAX_NESTING + 1):
        containers = [each for each in level if isinstance(each, dict | list)]
        if not containers:
            return
        level = [
            x
            for container in containers
            for x in (container.values() if isinstance(container, dict) else container)
        ]
    raise Malformed("", "too_deep", most=MAX_NESTING)
