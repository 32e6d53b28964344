"""Corrections that every game has: adjusting values by hand, and waiving a rule."""

from typing import Annotated, Any, Literal

from trackers.core.model.moves import Choice, Move
from trackers.core.model.shapes import (
    ONE_LINE,
    Id,
    Length,
    Malformed,
    PlayerId,
    Record,
    Signed,
    from_json,
)
from trackers.core.model.state import Key, Reason, S, is_group, parse_value, range_of, value_at
from trackers.core.rules.play import Play

ADJUSTMENT = Reason("adjustment")
# `overruled` is shown with the score, so nobody may reset it. The others have their own moves.
NOT_ADJUSTABLE = ("overruled", "house_rules", "tracking", "sheet", "missing_figures")


class Edit(Record):
    """`key` is a path into the state. `set` can also add a piece, and `remove` removes one."""

    op: Literal["set", "shift", "remove"]
    key: Key
    value: Any = None


class TableMove(Move):
    player: PlayerId | None = None
    choices: Annotated[tuple[Choice, ...], Length(0, 0)] = ()


class Adjust(TableMove):
    """Edits the state to match the real table. No card, bonus or trigger takes effect."""

    type: Literal["adjust"] = "adjust"
    edits: Annotated[tuple[Edit, ...], Length(1, 100)]
    note: Annotated[str, Length(0, 200), ONE_LINE] | None = None


class HouseRule(TableMove):
    """Stops checking one breach code for the rest of the game, or resumes checking it."""

    type: Literal["house_rule"] = "house_rule"
    code: Id
    waived: bool = True


def adjust(play: Play[S], move: Adjust) -> None:
    for index, edit in enumerate(move.edits):
        try:
            play.set(edit.key, _new_value(play.state, edit), ADJUSTMENT)
        except Malformed as error:
            raise error_in_field(f"edits.{index}", error, edit.key) from None


def error_in_field(field: str, error: Malformed, key: str) -> Malformed:
    """Turn an error at a state key into an error in the request field that gave the key."""
    return Malformed(field, error.code, **error.facts | {"key": error.field or key})


def _new_value(state: S, edit: Edit) -> object:
    if edit.key.partition(".")[0] in NOT_ADJUSTABLE or is_group(state, edit.key):
        raise Malformed(edit.key, "not_adjustable")
    if edit.op == "shift":
        range_of(state, edit.key)
        shifted = (value_at(state, edit.key) or 0) + from_json(Signed, edit.value)
        return parse_value(state, edit.key, shifted)
    if edit.op == "set" and edit.value is None:
        raise Malformed(edit.key, "required")
    if edit.op == "remove" and edit.value is not None:
        raise Malformed(edit.key, "no_value_to_remove")
    return parse_value(state, edit.key, edit.value)


def change_house_rule(play: Play[S], move: HouseRule) -> None:
    others = set(play.state.house_rules) - {move.code}
    codes = others | {move.code} if move.waived else others
    play.set("house_rules", tuple(sorted(codes)), Reason("house_rule"))
