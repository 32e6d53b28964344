"""What a box can add to the game, and the rulebook that all the boxes make together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from trackers.core.verdict import Phrase
from trackers.mars.engine.card import Card, Effect, Japanese
from trackers.mars.engine.deck import Deck
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.board import Board
from trackers.mars.model.moves import MarsMove, ProjectId
from trackers.mars.model.state import BoardId, MarsState, SoloGoal
from trackers.mars.model.surface import BOARDS
from trackers.mars.model.vocabulary import Phase
from trackers.mars.parts.unlisted import card_from

Handler = Callable[[MarsPlay, Any], None]
Condition = Callable[[MarsState], bool]
# What a solo game still lacks of its goal.
Shortfalls = Callable[[MarsState], Iterable[Phrase]]


@dataclass(frozen=True)
class Project:
    """A standard project."""

    cost: int
    effects: Sequence[Effect]
    in_play: Condition = lambda state: True


@dataclass(frozen=True, kw_only=True)
class Step:
    """A phase between two others. It lasts while a player is `awaited`."""

    phase: Phase
    follows: Phase
    leads_to: Phase
    in_play: Condition
    awaited: Callable[[MarsState], str | None]
    moves_to_try: Callable[[MarsState, Deck, str], Iterable[MarsMove]]


@dataclass(frozen=True)
class SoloLimit:
    """Of those in play, the shortest holds."""

    generations: int
    in_play: Condition = lambda state: True


@dataclass(frozen=True)
class Expansion:
    id: str
    _: KW_ONLY
    cards: Sequence[Card] = ()
    japanese: Mapping[str, Japanese] = field(default_factory=dict)
    boards: Mapping[BoardId, Board] = field(default_factory=dict)
    moves: Mapping[type[MarsMove], Handler] = field(default_factory=dict)
    projects: Mapping[ProjectId, Project] = field(default_factory=dict)
    steps: Sequence[Step] = ()
    solo_goals: Mapping[SoloGoal, Shortfalls] = field(default_factory=dict)
    solo_limits: Sequence[SoloLimit] = ()
    breach_codes: Sequence[str] = ()


class Rulebook:
    """The rules look things up here, and never ask which box they came from."""

    def __init__(self, *boxes: Expansion) -> None:
        self.boxes = boxes
        self.deck = Deck((card for box in boxes for card in box.cards), card_from)
        self.japanese = {id: name for box in boxes for id, name in box.japanese.items()}
        self.moves = {type: rule for box in boxes for type, rule in box.moves.items()}
        self.projects = {id: each for box in boxes for id, each in box.projects.items()}
        self.steps = {step.phase: step for box in boxes for step in box.steps}
        self.solo_goals = {id: goal for box in boxes for id, goal in box.solo_goals.items()}
        self.breach_codes = [code for box in boxes for code in box.breach_codes]
        for box in boxes:
            BOARDS.update(box.boards)

    def phase_after(self, state: MarsState, usually: Phase) -> Phase:
        steps = (step for step in self.steps.values() if step.follows == state.phase)
        return next((step.phase for step in steps if step.in_play(state)), usually)

    def solo_generations(self, state: MarsState) -> int:
        limits = (limit for box in self.boxes for limit in box.solo_limits)
        return min(limit.generations for limit in limits if limit.in_play(state))
