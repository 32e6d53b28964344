"""Prelude: an opening phase with cards of its own, more cards for the decks, and a solo variant."""

from collections.abc import Iterator

from trackers.core.model.shapes import require_one_of
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.id_checks import require_project
from trackers.mars.engine.rulebook.expansion import Expansion, Project, SoloLimit, copy_option
from trackers.mars.expansions.prelude import cards, phase, preludes, shapes
from trackers.mars.model.choices import FaceChoice, MarsChoice
from trackers.mars.parts.effects.mat import RaiseRating

SOLO_RATING_GOAL = 63


def _rating_shortfall(view: View) -> Iterator[Phrase]:
    if (rating := view.me.terraform_rating) < SOLO_RATING_GOAL:
        yield Phrase("rating_short", {"has": rating, "needs": SOLO_RATING_GOAL})


def _check_choice(view: View, choice: MarsChoice, field: str) -> None:
    if isinstance(choice, shapes.CardChoice):
        require_project(view.rulebook.deck, choice.card, f"{field}.card")
    if isinstance(choice, shapes.AwardChoice):
        awards = view.rulebook.milestones_and_awards(view.state).awards
        require_one_of(awards, choice.award, f"{field}.award")


# Always in play, since any table may use its projects, corporations and solo variant.
EXPANSION = Expansion(
    "prelude",
    shapes=[shapes.PreludeOptions, shapes.PreludeState, shapes.PreludePlayer],
    choices=[
        shapes.AwardChoice,
        shapes.CardChoice,
        shapes.PreludeChoice,
        shapes.DiscardChoice,
        FaceChoice,
    ],
    check_choice=_check_choice,
    set_up=copy_option("prelude"),
    cards=[*preludes.CARDS, *cards.PROJECTS, *cards.CORPORATIONS],
    tags=["wild"],
    moves={shapes.PlayPrelude: phase.play_prelude, shapes.PlayUnknownPrelude: phase.play_prelude},
    extra_steps=[phase.PRELUDES],
    projects={
        "buffer_gas": Project(
            16, [RaiseRating(1)], lambda state: state.solo and state.solo_goal == "rating"
        )
    },
    solo_goals={"rating": _rating_shortfall},
    solo_limits=[SoloLimit(12, phase.PRELUDES.in_play)],
    breach_codes=list(shapes.PreludeRule),
    rests_on={"players.{me}.production.*": [shapes.PreludeRule.NOT_THE_LOWEST]},
)
