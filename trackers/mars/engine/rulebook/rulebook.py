"""Merges the expansions in play at a table, so the rules need not know which one added what."""

from collections.abc import Callable, Iterator, Sequence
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
        self, in_play: Sequence[Expansion], known: Sequence[Expansion], board: Board, deck: Deck
    ) -> None:
        self.expansions = in_play
        # Includes the cards of absent expansions, since a player may record one anyway.
        self.deck = deck
        self.left_out = dict(_left_out(known, in_play))
        self.cards = [card for card in deck.printed.values() if card.id not in self.left_out]
        self.tags = [tag for e in in_play for tag in e.tags]
        self.moves = {move.type: handler for e in in_play for move, handler in e.moves.items()}
        self.projects = {id: project for e in in_play for id, project in e.projects.items()}
        self.tracks = {track.id: track for e in in_play for track in e.tracks}
        self.payment_methods = [method for e in in_play for method in e.payment_methods]
        self.table_perks = [e.table_perks for e in in_play if e.table_perks]
        self._fee_conditions = [e.charges_fees for e in in_play if e.charges_fees]
        self.space_restrictions = [e.space_restrictions for e in in_play if e.space_restrictions]
        self.solo_goals = {id: goal for e in in_play for id, goal in e.solo_goals.items()}
        self.score_parts = [part for e in in_play for part in e.score_parts]
        self.extra_steps = [step for e in in_play for step in e.extra_steps]
        self.phases = {s.phase: s for s in reversed(self.extra_steps) if isinstance(s, ExtraPhase)}
        self.space_bonuses = {id: bonus for e in in_play for id, bonus in e.space_bonuses.items()}
        spaces = (*board.spaces.values(), *(space for e in in_play for space in e.spaces))
        self.spaces = {space.id: self._without_absent_bonuses(space) for space in spaces}
        self._selectable = milestone_selection.all_selectable(known)
        self._playable = milestone_selection.playable(self._selectable, in_play)
        self._of_map = milestone_selection.playable(board, in_play)

    def milestones_and_awards(self, state: MarsState) -> MilestonesAndAwards:
        selected = milestone_selection.chosen(state, self._of_map, self._playable)
        for expansion in self.expansions:
            if expansion.revise_milestones_and_awards:
                selected = expansion.revise_milestones_and_awards(state, selected)
        added = (expansion.milestones_and_awards for expansion in self.expansions)
        return milestone_selection.merged((selected, *added, milestone_selection.unlisted(state)))

    def check_selection(self, state: MarsState, prefix: str) -> None:
        milestone_selection.check_choice(state, self._playable, self._selectable, prefix)

    def charges_fees(self, state: MarsState) -> bool:
        return any(condition(state) for condition in self._fee_conditions)

    def is_terraformed(self, state: MarsState) -> bool:
        goals = (track for track in self.tracks.values() if track.ends_game)
        return all(state.level(track.id) == track.scale.most for track in goals)

    def is_between_generations(self, state: MarsState) -> bool:
        step = self.phases.get(state.phase)
        return step is not None and step.timing is not Timing.AFTER_SETUP

    def solo_generations(self, state: MarsState) -> int:
        limits = (limit for expansion in self.expansions for limit in expansion.solo_limits)
        return min(limit.generations for limit in limits if limit.in_play(state))

    def _without_absent_bonuses(self, space: Space) -> Space:
        if all(bonus in PRINTED_BONUSES or bonus in self.space_bonuses for bonus in space.bonuses):
            return space
        return replace(space, bonuses={}, cost=0)


def _left_out(
    known: Sequence[Expansion], in_play: Sequence[Expansion]
) -> Iterator[tuple[str, Breach]]:
    """Each card that this table does not use, with the breach of playing it."""
    absent = {expansion.id: expansion for expansion in known if expansion not in in_play}
    for expansion in known:
        for card in expansion.cards:
            needs = (expansion.id, *card.needs)
            if missing := next((absent[id] for id in needs if id in absent), None):
                yield card.id, breach(missing.left_out_breach, card=card.id, expansion=missing.id)
            elif card.replaces:
                yield card.replaces, breach(Rule.CARD_REPLACED, card=card.replaces, other=card.id)


class Content:
    """All expansions, cards and maps, and a cached `Rulebook` for each combination in use."""

    def __init__(
        self, expansions: Sequence[Expansion], from_face: Callable[[str, Face], Card]
    ) -> None:
        self.expansions = expansions
        self.deck = Deck((card for expansion in expansions for card in expansion.cards), from_face)
        self.boards = {id: board for e in expansions for id, board in e.boards.items()}
        self._rulebooks: dict[tuple[object, ...], Rulebook] = {}

    def rulebook(self, state: MarsState) -> Rulebook:
        in_play = [expansion for expansion in self.expansions if expansion.in_play(state)]
        if (key := (state.board, *in_play)) not in self._rulebooks:
            board = self.boards[state.board]
            self._rulebooks[key] = Rulebook(in_play, self.expansions, board, self.deck)
        return self._rulebooks[key]
