"""The boxes in play at one table, merged. The rules never ask which box a thing came from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from trackers.core.model.verdict import Breach, breach
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.expansion import (
    Board,
    Expansion,
    ExtraPhase,
    MilestonesAndAwards,
    Timing,
)
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import Face
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import RESOURCES

PRINTED_BONUSES = (*RESOURCES, "cards", "ocean")


class Rulebook:
    def __init__(
        self, expansions: Sequence[Expansion], every: Sequence[Expansion], board: Board, deck: Deck
    ) -> None:
        self.expansions = expansions
        # Every card of every box, since one that is left out may be recorded anyway.
        self.deck = deck
        self.left_out = dict(
            _left_out(
                every,
                {expansion.id: expansion for expansion in every if expansion not in expansions},
            )
        )
        self.cards = [card for card in deck.printed.values() if card.id not in self.left_out]
        self.tags = [tag for expansion in expansions for tag in expansion.tags]
        self.moves = {
            move.type: rule for expansion in expansions for move, rule in expansion.moves.items()
        }
        self.projects = {
            id: each for expansion in expansions for id, each in expansion.projects.items()
        }
        self.tracks = {track.id: track for expansion in expansions for track in expansion.tracks}
        self.payment_methods = [
            method for expansion in expansions for method in expansion.payment_methods
        ]
        self.table_perks = [
            expansion.table_perks for expansion in expansions if expansion.table_perks
        ]
        self._fees = [expansion.charges_fees for expansion in expansions if expansion.charges_fees]
        self.space_restrictions = [
            expansion.space_restrictions for expansion in expansions if expansion.space_restrictions
        ]
        self.solo_goals = {
            id: goal for expansion in expansions for id, goal in expansion.solo_goals.items()
        }
        self.score_parts = [part for expansion in expansions for part in expansion.score_parts]
        self.extra_steps = [each for expansion in expansions for each in expansion.extra_steps]
        self.phases = {e.phase: e for e in reversed(self.extra_steps) if isinstance(e, ExtraPhase)}
        self.space_bonuses = {
            id: each for expansion in expansions for id, each in expansion.space_bonuses.items()
        }
        spaces = (
            *board.spaces.values(),
            *(space for expansion in expansions for space in expansion.spaces),
        )
        self.spaces = {space.id: self._as_played(space) for space in spaces}
        self._selectable = milestone_selection.all_selectable(every)
        self._pool = milestone_selection.playable(self._selectable, expansions)
        self._of_map = milestone_selection.playable(board, expansions)

    def milestones_and_awards(self, state: MarsState) -> MilestonesAndAwards:
        milestones_and_awards = milestone_selection.chosen(state, self._of_map, self._pool)
        for expansion in self.expansions:
            if expansion.revise_milestones_and_awards:
                milestones_and_awards = expansion.revise_milestones_and_awards(
                    state, milestones_and_awards
                )
        added = (expansion.milestones_and_awards for expansion in self.expansions)
        return milestone_selection.merged(
            (milestones_and_awards, *added, milestone_selection.unlisted(state))
        )

    def check_selection(self, state: MarsState, prefix: str) -> None:
        milestone_selection.check_choice(state, self._pool, self._selectable, prefix)

    def charges_fees(self, state: MarsState) -> bool:
        return any(holds(state) for holds in self._fees)

    def is_terraformed(self, state: MarsState) -> bool:
        goals = (track for track in self.tracks.values() if track.ends_game)
        return all(state.level(track.id) == track.scale.most for track in goals)

    def is_between_generations(self, state: MarsState) -> bool:
        step = self.phases.get(state.phase)
        return step is not None and step.timing is not Timing.AFTER_SETUP

    def solo_generations(self, state: MarsState) -> int:
        limits = (limit for expansion in self.expansions for limit in expansion.solo_limits)
        return min(limit.generations for limit in limits if limit.in_play(state))

    def _as_played(self, space: Space) -> Space:
        if all(bonus in PRINTED_BONUSES or bonus in self.space_bonuses for bonus in space.bonuses):
            return space
        return replace(space, bonuses={}, cost=0)


def _left_out(
    every: Sequence[Expansion], absent: Mapping[str, Expansion]
) -> Iterator[tuple[str, Breach]]:
    """The cards that this table does not use, and why."""
    for expansion in every:
        for card in expansion.cards:
            if lacks := next(
                (absent[id] for id in (expansion.id, *card.needs) if id in absent), None
            ):
                yield card.id, breach(lacks.left_out_breach, card=card.id, expansion=lacks.id)
            elif card.replaces:
                yield card.replaces, breach(Rule.CARD_REPLACED, card=card.replaces, other=card.id)


class Content:
    """Every box, and a rulebook for each way in which a table has combined them."""

    def __init__(
        self, expansions: Sequence[Expansion], from_face: Callable[[str, Face], Card]
    ) -> None:
        self.expansions = expansions
        self.deck = Deck((card for expansion in expansions for card in expansion.cards), from_face)
        self.boards = {
            id: board for expansion in expansions for id, board in expansion.boards.items()
        }
        self._rulebooks: dict[tuple[object, ...], Rulebook] = {}

    def rulebook(self, state: MarsState) -> Rulebook:
        in_play = [expansion for expansion in self.expansions if expansion.in_play(state)]
        if (key := (state.board, *in_play)) not in self._rulebooks:
            board = self.boards[state.board]
            self._rulebooks[key] = Rulebook(in_play, self.expansions, board, self.deck)
        return self._rulebooks[key]
