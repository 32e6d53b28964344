"""The two moves that every game has: adjusting a value, and waiving a rule."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from trackers.core.model.moves import Choice, Move
from trackers.core.model.shapes import ONE_LINE, Id, Length, Malformed, PlayerId, Signed, from_json
from trackers.core.model.state import Key, Reason, S, is_group, parse_value, range_of, value_at
from trackers.core.rules.play import Play

ADJUSTMENT = Reason("adjustment")
NOT_ADJUSTABLE = ("overruled", "house_rules", "tracking", "sheet", "missing_figures")


@dataclass(frozen=True, kw_only=True)
class Edit:
    """`key` is a path into the state. `set` also adds a piece, and `remove` takes one away."""

    op: Literal["set", "shift", "remove"]
    key: Key
    value: Any = None


@dataclass(frozen=True, kw_only=True)
class TableMove(Move):
    player: PlayerId | None = None
    choices: Annotated[tuple[Choice, ...], Length(0, 0)] = ()


@dataclass(frozen=True, kw_only=True)
class Adjust(TableMove):
    """Makes the books match the table. No card, bonus or trigger takes effect."""

    type: Literal["adjust"] = "adjust"
    edits: Annotated[tuple[Edit, ...], Length(1, 100)]
    note: Annotated[str, Length(0, 200), ONE_LINE] | None = None


@dataclass(frozen=True, kw_only=True)
class HouseRule(TableMove):
    """Stops checking one breach code for the rest of the game, or starts again."""

    type: Literal["house_rule"] = "house_rule"
    code: Id
    waived: bool = True


def adjust(play: Play[S], move: Adjust) -> None:
    for at, edit in enumerate(move.edits):
        try:
            play.set(edit.key, _edited(play.state, edit), ADJUSTMENT)
        except Malformed as fault:
            raise error_in_field(f"edits.{at}", fault, edit.key) from None


def error_in_field(field: str, fault: Malformed, key: str) -> Malformed:
    """A fault found at a key of the state, as one in the field that gave that key."""
    return Malformed(field, fault.code, **fault.facts | {"key": fault.field or key})


def _edited(state: S, edit: Edit) -> object:
    # The count of overruled breaches is the mark on the score sheet, so nobody may rub it out.
    # The others have moves of their own.
    if edit.key.partition(".")[0] in NOT_ADJUSTABLE:
        raise Malformed(edit.key, "not_adjustable")
    if is_group(state, edit.key):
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
