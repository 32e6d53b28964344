"""Reads a request's body and query into dataclasses, within the limits."""

import re
from typing import Any

import msgspec
from flask import request

from api.http.problems import Failure
from trackers.core.shapes import Malformed, hints_of, shape_of

MOST_BYTES = 256 * 1024
MOST_NESTING = 16
# A full table's export has far fewer. Parsed, each takes 30 times the room of a "[]".
MOST_NESTS = 1_500_000


def body_bytes(most_bytes: int) -> bytes:
    if not request.is_json:
        raise Failure(415, "not_json")
    if (request.content_length or 0) <= most_bytes:
        # One more than the limit, since a body of unknown length is cut there without complaint.
        request.max_content_length = most_bytes + 1
        if len(data := request.get_data()) <= most_bytes:
            return data
    raise Failure(413, "too_large", most=most_bytes)


def json_in(data: bytes) -> object:
    nests = data.count(b"[") + data.count(b"{")
    if nests > MOST_NESTS:
        raise Malformed("", "too_many_nests", most=MOST_NESTS)
    try:
        body = msgspec.json.decode(data.decode("utf-8-sig"))
    except ValueError:
        raise Malformed("", "invalid_json") from None
    except RecursionError:
        raise Malformed("", "too_deep", most=MOST_NESTING) from None
    if nests > MOST_NESTING:
        _check_nesting(body)
    return body


def query_values(record: type) -> dict[str, Any]:
    """The query as the JSON that it stands for. Lists are separated by commas, or repeated."""
    values: dict[str, Any] = {}
    for name, hint in hints_of(record).items():
        if name not in request.args:
            continue
        kind, given = shape_of(hint).kind, request.args.getlist(name)
        if kind is tuple:
            values[name] = [item.strip() for item in ",".join(given).split(",") if item.strip()]
        else:
            values[name] = whole_number(given[0]) if kind is int else given[0]
    return values


def whole_number(text: str) -> int | str:
    """Anything else stays text, for the schema to refuse by name."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else text


def _check_nesting(body: object) -> None:
    level = [body]
    for _ in range(MOST_NESTING + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise Malformed("", "too_deep", most=MOST_NESTING)
