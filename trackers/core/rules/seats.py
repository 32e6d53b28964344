"""Checks players' ids and the colours of their pieces."""

from collections.abc import Mapping, Sequence

from trackers.core.model.shapes import Malformed, require_one_of
from trackers.core.model.state import Colour, S, State, with_value


def with_colours(state: S, colours: Sequence[Colour | None]) -> S:
    if len(colours) > len(state.players):
        raise Malformed("options.colours", "list_length", least=0, most=len(state.players))
    require_distinct_colours(
        {f"options.colours.{index}": colour for index, colour in enumerate(colours)}
    )
    for n, colour in enumerate(colours, 1):
        state = with_value(state, f"players.p{n}.colour", colour)
    return state


def require_distinct_colours(by_field: Mapping[str, Colour | None]) -> None:
    taken = set()
    for field, colour in by_field.items():
        if colour and colour in taken:
            raise Malformed(field, "colour_taken")
        taken.add(colour)


def require_seat(state: State, player: str, field: str) -> None:
    require_one_of(sorted(state.players), player, field)
