"""`Measure`, a number computed from the state, and its `View`. See parts/measures.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from trackers.core.model.verdict import Phrase
from trackers.mars.model.phrases import Part, make_phrase
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.surface import Surface

if TYPE_CHECKING:
    from trackers.mars.engine.cards.card import Card
    from trackers.mars.engine.rulebook.rulebook import Rulebook

DescribeCount = Callable[[int], Phrase]


class View(NamedTuple):
    """The state from one player's side. `card` is the card being evaluated.

    `acting` is true during the player's own move, and false in scoring.
    """

    state: MarsState
    rulebook: "Rulebook"
    player: str
    card: str = ""
    acting: bool = False

    @property
    def me(self) -> Player:
        return self.state.players[self.player]

    @property
    def surface(self) -> Surface:
        return Surface(self.rulebook.spaces, self.state)

    @property
    def cards(self) -> Iterator["Card"]:
        return self.rulebook.deck.cards_of(self.me)

    @property
    def wild_tags(self) -> int:
        return self.me.tags.wild if self.acting else 0


class Measure(Part, ABC):
    # What a score sheet must list for this measure to be computed from it.
    read_from: ClassVar[Literal["tiles", "cards", "tags", "rating", "mat"] | None] = None

    @abstractmethod
    def of(self, view: View) -> int: ...

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        """Describe an effect whose amount is this measure."""
        return make_phrase("per", what=describe_count(1), measure=self)

    def describe_plural(self) -> Phrase:
        one = self.describe()
        return replace(one, code=f"{one.code}_plural")


Amount = int | Measure


def evaluate(amount: Amount, view: View) -> int:
    return amount if isinstance(amount, int) else amount.of(view)


def describe_amount(amount: Amount, describe_count: DescribeCount) -> Phrase:
    if isinstance(amount, int):
        return describe_count(amount)
    return amount.describe_scaled(describe_count)
