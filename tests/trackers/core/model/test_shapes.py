"""JSON is held strictly to the types and ranges that the annotations give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import pytest

from trackers.core.model.shapes import (
    Between,
    Count,
    Id,
    Length,
    Malformed,
    Name,
    PlayerId,
    from_json,
    to_json,
)


@dataclass(frozen=True, kw_only=True)
class Cube:
    kind: Literal["cube"] = "cube"
    count: Count


@dataclass(frozen=True, kw_only=True)
class Token:
    kind: Literal["token"] = "token"
    face_up: bool = True


@dataclass(frozen=True, kw_only=True)
class Box:
    pieces: Annotated[tuple[Cube | Token, ...], Length(0, 2)] = ()
    scores: Mapping[PlayerId, Count] = field(default_factory=dict)
    label: Name | None = None


EVEN = Annotated[int, Between(-4, 4, step=2)]


def fault(hint, value):
    with pytest.raises(Malformed) as raised:
        from_json(hint, value)
    return raised.value.field, raised.value.code


def test_json_becomes_typed_records_and_back():
    json = {
        "pieces": [{"kind": "cube", "count": 3}, {"kind": "token", "face_up": False}],
        "scores": {"p1": 0},
        "label": "火星",
    }
    box = Box(pieces=(Cube(count=3), Token(face_up=False)), scores={"p1": 0}, label="火星")
    assert from_json(Box, json) == box
    assert to_json(box) == json


def test_fields_left_out_take_their_defaults_and_none_is_left_out():
    assert from_json(Box, {}) == from_json(Box, {"label": None}) == Box()
    assert to_json(Box()) == {"pieces": [], "scores": {}}


@pytest.mark.parametrize(("hint", "value"), [(Count, 0), (Count, 9999), (EVEN, -4), (Any, [None])])
def test_limits_are_inclusive(hint, value):
    assert from_json(hint, value) == value


@pytest.mark.parametrize(
    ("hint", "value", "code"),
    [
        (Count, "3", "not_an_integer"),
        (Count, 3.0, "not_an_integer"),
        (Count, True, "not_an_integer"),
        (Count, None, "not_an_integer"),
        (Count, -1, "out_of_range"),
        (Count, 10_000, "out_of_range"),
        (EVEN, 1, "off_step"),
        (bool, 1, "not_a_boolean"),
        (Literal[False], 0, "not_one_of"),
        (Id, 7, "not_text"),
        (Id, "a.b", "not_an_id"),
        (Id, "mine\n", "not_an_id"),
        (PlayerId, "p0", "not_a_player"),
        (Name, "", "text_length"),
        (Name, "x" * 41, "text_length"),
        (Name, " \u3000", "blank"),
        (Name, "a\nb", "not_one_line"),
        (Box, [], "not_an_object"),
    ],
)
def test_nothing_is_coerced_or_let_past_its_limits(hint, value, code):
    assert fault(hint, value) == ("", code)


@pytest.mark.parametrize(
    ("box", "field", "code"),
    [
        ({"lid": 1}, "lid", "unknown_field"),
        ({"pieces": {}}, "pieces", "not_a_list"),
        ({"pieces": [{"kind": "token"}] * 3}, "pieces", "list_length"),
        ({"pieces": [3]}, "pieces.0", "not_an_object"),
        ({"pieces": [{}]}, "pieces.0.kind", "not_one_of"),
        ({"pieces": [{"kind": ["cube"]}]}, "pieces.0.kind", "not_one_of"),
        ({"pieces": [{"kind": "token"}, {"kind": "cube"}]}, "pieces.1.count", "required"),
        ({"scores": {"red": 1}}, "scores.red", "not_a_player"),
        ({"scores": {"p1": -1}}, "scores.p1", "out_of_range"),
    ],
)
def test_a_fault_names_the_path_to_its_field(box, field, code):
    assert fault(Box, box) == (field, code)


def test_a_fault_can_be_placed_within_a_larger_document():
    placed = Malformed("count", "out_of_range", most=4).within("move")
    assert (placed.field, placed.facts) == ("move.count", {"most": 4})
    assert Malformed("", "not_an_object").within("move").field == "move"
