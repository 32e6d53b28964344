"""Prelude 2: preludes that last, and more cards for the decks. It too brings the prelude phase."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.mars.engine.rulebook.expansion import Expansion, always
from trackers.mars.expansions import prelude
from trackers.mars.expansions.prelude_2 import cards, preludes
from trackers.mars.expansions.prelude_2.perks import NoteFirstStep
from trackers.mars.expansions.prelude_2.shapes import (
    Prelude2Options,
    Prelude2Player,
    Prelude2State,
    SpendChoice,
)
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState

# Preservation Program may be played late, and must then know what came before it.
_MEMORY = ((Reason("turn"), NoteFirstStep()),)


def _set_up(state: MarsState, options: MarsOptions) -> MarsState:
    wanted = options.as_type(Prelude2Options).prelude_2
    return replace(state.as_type(Prelude2State), prelude_2=wanted)


EXPANSION = Expansion(
    "prelude_2",
    shapes=[Prelude2Options, Prelude2State, Prelude2Player],
    choices=[SpendChoice],
    set_up=_set_up,
    in_play=lambda state: state.as_type(Prelude2State).prelude_2,
    cards=[*preludes.CARDS, *cards.PROJECTS, *cards.CORPORATIONS],
    extra_steps=[replace(each, in_play=always) for each in prelude.EXPANSION.extra_steps],
    solo_limits=[replace(each, in_play=always) for each in prelude.EXPANSION.solo_limits],
    table_perks=lambda play: _MEMORY,
)
