"""Prelude: an opening phase with cards of its own, more cards for the decks, and a solo variant."""

from collections.abc import Iterator

from trackers.core.verdict import Phrase
from trackers.mars.engine.box import Expansion, Project, SoloLimit
from trackers.mars.model.state import MarsState
from trackers.mars.parts.effects.mat import RaiseRating
from trackers.mars.sets.prelude import cards, phase, preludes
from trackers.mars.sets.prelude.breaches import PreludeRule
from trackers.mars.sets.prelude.japanese import NAMES

SOLO_RATING_GOAL = 63


def _rating_short(state: MarsState) -> Iterator[Phrase]:
    if (rating := state.players["p1"].terraform_rating) < SOLO_RATING_GOAL:
        yield Phrase("rating_short", {"has": rating, "needs": SOLO_RATING_GOAL})


EXPANSION = Expansion(
    "prelude",
    cards=[*preludes.CARDS, *cards.PROJECTS, *cards.CORPORATIONS],
    japanese=NAMES,
    moves={phase.PlayPrelude: phase.play_prelude},
    steps=[phase.STEP],
    projects={
        "buffer_gas": Project(
            16, [RaiseRating(1)], lambda state: state.solo and state.solo_goal == "rating"
        )
    },
    solo_goals={"rating": _rating_short},
    solo_limits=[SoloLimit(12, lambda state: state.prelude)],
    breach_codes=list(PreludeRule),
)
