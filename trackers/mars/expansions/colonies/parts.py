from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.cards.measure import DescribeCount, Measure, View
from trackers.mars.engine.play import MarsPlay, ResourceSubstitute
from trackers.mars.expansions.colonies.shapes import HeatChoice
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import Resource, Tag
from trackers.mars.parts.measures import OwnTags

STORMCRAFT = "stormcraft_incorporated"


class OnAnyCard(Trigger):
    watches = (CardPlayed,)


class TaglessCards(Measure):
    """Face-up cards, including the corporation and preludes. Wild tags are ignored."""

    read_from = "tags"

    def of(self, view: View) -> int:
        return sum(set(card.face_up_tags) <= {"wild"} for card in view.cards)


@dataclass(frozen=True)
class NoMoreThan(Measure):
    most: int
    measure: Measure

    def of(self, view: View) -> int:
        return min(self.measure.of(view), self.most)

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        return self.phrase(what=self.measure.describe_scaled(describe_count), most=self.most)


@dataclass(frozen=True)
class DrawPerTags(Effect):
    """Adds 1 for the event's own tag, which is not on the mat."""

    count: int
    tag: Tag

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        tags = OwnTags(self.tag).of(play.view(cause)) + 1
        play.draw(cause.player, tags // self.count, cause.reason)


class ProduceForNewTags(Effect):
    """The card's tags are already counted, so a tag is new if the player has no others like it."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.game_event, CardPlayed)
        tags = cause.game_event.card.face_up_tags
        new = sum(play.me.tags[tag] == tags.count(tag) for tag in {*tags} - {"wild", "event"})
        play.produce(cause.player, "megacredits", new, cause.reason)


@dataclass(frozen=True)
class FloatersAsHeat(ResourceSubstitute):
    worth: int

    def spend_substitute(
        self, play: MarsPlay, resource: Resource, amount: int, reason: Reason
    ) -> int:
        if resource != "heat":
            return amount

        def remaining_heat(floaters: int) -> int:
            return max(amount - floaters * self.worth, 0)

        def faults(choice: HeatChoice) -> Iterator[Breach]:
            if choice.floaters > max_floaters or choice.heat != remaining_heat(choice.floaters):
                yield breach(Rule.WRONG_AMOUNT, amount=amount)
            yield from play.card_shortfall(play.player, STORMCRAFT, choice.floaters)
            yield from play.stock_shortfall(play.player, "heat", choice.heat)

        max_floaters = ceil(amount / self.worth)
        counts = range(min(play.me.resources_on(STORMCRAFT), max_floaters) + 1)
        mixes = [HeatChoice(heat=remaining_heat(count), floaters=count) for count in counts]
        answers = [mix for mix in mixes if mix.heat <= play.me.stock.heat] or mixes[-1:]
        question = Phrase("spend_heat", {"amount": amount})
        choice = play.choose(Ask(question, answers, of_kind(HeatChoice), faults)) or answers[0]
        play.add_to_card(play.player, STORMCRAFT, -choice.floaters, reason)
        return choice.heat
