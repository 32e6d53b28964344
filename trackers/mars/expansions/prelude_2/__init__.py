"""Prelude 2: preludes with lasting effects, and more cards. It also adds the prelude phase."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.mars.engine.rulebook.expansion import Expansion, always, copy_option
from trackers.mars.expansions import prelude
from trackers.mars.expansions.prelude_2 import cards, preludes, shapes
from trackers.mars.expansions.prelude_2.perks import NoteFirstStep

# Always tracked, because Preservation Program may be played after the first TR step.
_TABLE_PERKS = ((Reason("turn"), NoteFirstStep()),)


EXPANSION = Expansion(
    "prelude_2",
    shapes=[shapes.Prelude2Options, shapes.Prelude2State, shapes.Prelude2Player],
    choices=[shapes.SpendChoice],
    set_up=copy_option("prelude_2"),
    in_play=lambda state: state.as_type(shapes.Prelude2State).prelude_2,
    cards=[*preludes.CARDS, *cards.PROJECTS, *cards.CORPORATIONS],
    extra_steps=[replace(step, in_play=always) for step in prelude.EXPANSION.extra_steps],
    solo_limits=[replace(limit, in_play=always) for limit in prelude.EXPANSION.solo_limits],
    table_perks=lambda play: _TABLE_PERKS,
)
