from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated

from trackers.core.game import Options
from trackers.core.model.shapes import Length, Malformed, PlayerId
from trackers.core.rules.seats import require_seat
from trackers.godzilla.model.box import Awakening, Box, EnergyCap
from trackers.godzilla.model.state import GodzillaState, Player
from trackers.godzilla.model.vocabulary import KAIJU, Event, Kaiju


class GodzillaOptions(Options):
    """`kaiju` are in seat order. `events` are the upper event, then the lower.

    `awakening_start` and `energy_cap` replace the values in the box.
    """

    kaiju: Annotated[tuple[Kaiju, ...], Length(2, 4)] | None = None
    king: PlayerId = "p1"
    events: Annotated[tuple[Event, ...], Length(2, 2)] = ("armored_assault", "rush_hour")
    awakening_start: Awakening | None = None
    energy_cap: EnergyCap | None = None
    box: Box = field(default_factory=Box)


def opening_state(names: Mapping[str, str], options: GodzillaOptions) -> GodzillaState:
    kaiju = options.kaiju or KAIJU[: len(names)]
    if len(kaiju) != len(names):
        raise Malformed("options.kaiju", "one_each")
    for name, values in (("kaiju", kaiju), ("events", options.events)):
        if len(set(values)) < len(values):
            raise Malformed(f"options.{name}", "repeated")
    box = replace(options.box, energy_cap=options.energy_cap or options.box.energy_cap)
    if options.awakening_start is not None:
        box = replace(box, awakening_start=options.awakening_start)
    state = GodzillaState(
        players={
            seat: Player(name=names[seat], kaiju=own_kaiju)
            for seat, own_kaiju in zip(names, kaiju, strict=True)
        },
        king=options.king,
        active_player=options.king,
        awakening=box.awakening_start if "king_ghidorah" in kaiju else None,
        upper_event=options.events[0],
        lower_event=options.events[1],
        box=box,
    )
    require_seat(state, options.king, "options.king")
    return state
