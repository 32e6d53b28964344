"""A request's body and query as plain JSON, within the limits."""

import json
import math
import re
from itertools import islice
from urllib.parse import parse_qs

from trackers.core.model.shapes import Json, Malformed, hints_of, shape_of

MOST_BYTES = 256 * 1024
MOST_NESTING = 16
# A full table's export has far fewer. Parsed, each takes 30 times the room of a "[]".
MOST_NESTS = 1_500_000


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_decode = json.JSONDecoder(parse_float=_finite, parse_constant=_finite).decode
# A decoder that never calls back into Python lets no other thread run until it is done.
_decode_in_steps = json.JSONDecoder(
    parse_float=_finite,
    parse_constant=_finite,
    parse_int=lambda text: int(text),
    object_hook=lambda members: members,
).decode
_ESCAPED_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")


def json_in(data: bytes) -> object:
    nests = data.count(b"[") + data.count(b"{")
    if nests > MOST_NESTS and _has_too_many_nests(data):
        raise Malformed("", "too_many_nests", most=MOST_NESTS)
    try:
        decode = _decode if len(data) <= MOST_BYTES else _decode_in_steps
        body = decode(data.decode("utf-8-sig"))
        if _ESCAPED_SURROGATE.search(data):
            # The decoder lets half a pair through, which could be neither stored nor sent back.
            json.dumps(body, ensure_ascii=False).encode()
    except ValueError:
        raise Malformed("", "invalid_json") from None
    except RecursionError:
        raise Malformed("", "too_deep", most=MOST_NESTING) from None
    if nests > MOST_NESTING:
        _check_nesting(body)
    return body


def query_values(record: type, query: str) -> Json:
    """The query as the JSON that it stands for. Lists are separated by commas, or repeated."""
    values: Json = {}
    hints = hints_of(record)
    for name, given in parse_qs(query, keep_blank_values=True).items():
        if name not in hints:
            continue
        kind = shape_of(hints[name]).kind
        if kind is tuple:
            values[name] = [item.strip() for item in ",".join(given).split(",") if item.strip()]
        elif kind is bool:
            values[name] = {"true": True, "false": False}.get(given[0], given[0])
        else:
            values[name] = whole_number(given[0]) if kind is int else given[0]
    return values


def whole_number(text: str) -> int | str:
    """Anything else stays text, to be refused by name."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text


def _has_too_many_nests(data: bytes) -> bool:
    """A bracket inside a string opens nothing."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    nests = (each for each in re.finditer(rb'"[^"]*"|([\[{])', unescaped) if each.lastindex)
    return any(islice(nests, MOST_NESTS, None))


def _check_nesting(body: object) -> None:
    level = [body]
    for _ in range(MOST_NESTING + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise Malformed("", "too_deep", most=MOST_NESTING)
