"""Effects, perks and measures that one card of Colonies has."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Pick, of_kind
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
    """Face up, the corporation and preludes included. A wild tag is no tag here."""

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
    """An event's own tag is not on the mat, but counts."""

    count: int
    tag: Tag

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        tags = OwnTags(self.tag).of(play.view(cause)) + 1
        play.draw(cause.player, tags // self.count, cause.reason)


class ProduceForNewTags(Effect):
    """The card's tags are on the mat already, so a kind is new if it has them all."""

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

        def heat_beside(floaters: int) -> int:
            return max(amount - floaters * self.worth, 0)

        def faults(choice: HeatChoice) -> Iterator[Breach]:
            if choice.floaters > enough or choice.heat != heat_beside(choice.floaters):
                yield breach(Rule.WRONG_AMOUNT, amount=amount)
            yield from play.card_shortfall(play.player, STORMCRAFT, choice.floaters)
            yield from play.stock_shortfall(play.player, "heat", choice.heat)

        enough = ceil(amount / self.worth)
        counts = range(min(play.me.resources_on(STORMCRAFT), enough) + 1)
        mixes = [HeatChoice(heat=heat_beside(count), floaters=count) for count in counts]
        answers = [mix for mix in mixes if mix.heat <= play.me.stock.heat] or mixes[-1:]
        question = Phrase("spend_heat", {"amount": amount})
        choice = play.choose(Pick(question, answers, of_kind(HeatChoice), faults)) or answers[0]
        play.add_to_card(play.player, STORMCRAFT, -choice.floaters, reason)
        return choice.heat
