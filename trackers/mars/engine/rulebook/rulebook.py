"""The boxes in play at one table, merged. The rules never ask which box a thing came from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from trackers.core.model.verdict import Breach, breach
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.expansion import Awaiting, Board, Expansion, Gap, Honours
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.face import Face
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import RESOURCES

PRINTED_BONUSES = (*RESOURCES, "cards", "ocean")


class Rulebook:
    def __init__(
        self, boxes: Sequence[Expansion], every: Sequence[Expansion], board: Board, deck: Deck
    ) -> None:
        self.boxes = boxes
        # Every card of every box, since one that is left out may be recorded anyway.
        self.deck = deck
        self.left_out = dict(_left_out(every, {box.id: box for box in every if box not in boxes}))
        self.cards = [card for card in deck.printed.values() if card.id not in self.left_out]
        self.tags = [tag for box in boxes for tag in box.tags]
        self.moves = {move.type: rule for box in boxes for move, rule in box.moves.items()}
        self.projects = {id: each for box in boxes for id, each in box.projects.items()}
        self.tracks = {track.id: track for box in boxes for track in box.tracks}
        self.means = [means for box in boxes for means in box.means]
        self.table_perks = [box.table_perks for box in boxes if box.table_perks]
        self._fees = [box.charges_fees for box in boxes if box.charges_fees]
        self.barriers = [box.barriers for box in boxes if box.barriers]
        self.solo_goals = {id: goal for box in boxes for id, goal in box.solo_goals.items()}
        self.score_parts = [part for box in boxes for part in box.score_parts]
        self.interludes = [each for box in boxes for each in box.interludes]
        self.phases = {e.phase: e for e in reversed(self.interludes) if isinstance(e, Awaiting)}
        self.space_bonuses = {id: each for box in boxes for id, each in box.space_bonuses.items()}
        spaces = (*board.spaces.values(), *(space for box in boxes for space in box.spaces))
        self.spaces = {space.id: self._as_played(space) for space in spaces}
        self._every_honour = milestone_selection.on_offer(every)
        self._pool = milestone_selection.playable(self._every_honour, boxes)
        self._of_map = milestone_selection.playable(board, boxes)

    def honours(self, state: MarsState) -> Honours:
        honours = milestone_selection.chosen(state, self._of_map, self._pool)
        for box in self.boxes:
            if box.revise_honours:
                honours = box.revise_honours(state, honours)
        added = (box.honours for box in self.boxes)
        return milestone_selection.merged((honours, *added, milestone_selection.unlisted(state)))

    def check_lineup(self, state: MarsState, prefix: str) -> None:
        milestone_selection.check_choice(state, self._pool, self._every_honour, prefix)

    def charges_fees(self, state: MarsState) -> bool:
        return any(holds(state) for holds in self._fees)

    def is_terraformed(self, state: MarsState) -> bool:
        goals = (track for track in self.tracks.values() if track.ends_game)
        return all(state.level(track.id) == track.scale.most for track in goals)

    def is_between_generations(self, state: MarsState) -> bool:
        interlude = self.phases.get(state.phase)
        return interlude is not None and interlude.gap is not Gap.AFTER_SETUP

    def solo_generations(self, state: MarsState) -> int:
        limits = (limit for box in self.boxes for limit in box.solo_limits)
        return min(limit.generations for limit in limits if limit.in_play(state))

    def _as_played(self, space: Space) -> Space:
        if all(bonus in PRINTED_BONUSES or bonus in self.space_bonuses for bonus in space.bonuses):
            return space
        return replace(space, bonuses={}, cost=0)


def _left_out(
    every: Sequence[Expansion], absent: Mapping[str, Expansion]
) -> Iterator[tuple[str, Breach]]:
    """The cards that this table does not use, and why."""
    for box in every:
        for card in box.cards:
            if lacks := next((absent[id] for id in (box.id, *card.needs) if id in absent), None):
                yield card.id, breach(lacks.left_out, card=card.id, expansion=lacks.id)
            elif card.replaces:
                yield card.replaces, breach(Rule.CARD_REPLACED, card=card.replaces, other=card.id)


class Library:
    """Every box, and a rulebook for each way in which a table has combined them."""

    def __init__(self, boxes: Sequence[Expansion], from_face: Callable[[str, Face], Card]) -> None:
        self.boxes = boxes
        self.deck = Deck((card for box in boxes for card in box.cards), from_face)
        self.boards = {id: board for box in boxes for id, board in box.boards.items()}
        self.japanese = {id: name for box in boxes for id, name in box.japanese.items()}
        self._rulebooks: dict[tuple[object, ...], Rulebook] = {}

    def rulebook(self, state: MarsState) -> Rulebook:
        in_play = [box for box in self.boxes if box.in_play(state)]
        if (key := (state.board, *in_play)) not in self._rulebooks:
            board = self.boards[state.board]
            self._rulebooks[key] = Rulebook(in_play, self.boxes, board, self.deck)
        return self._rulebooks[key]
