"""Effects, perks and measures that one card of Colonies has."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Pick, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.happenings import CardPlayed
from trackers.mars.engine.cards.measure import Measure, View, Wording
from trackers.mars.engine.play import MarsPlay, StandIn
from trackers.mars.expansions.colonies.shapes import HeatChoice
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import Resource, Tag
from trackers.mars.parts.measures import OwnTags

STORMCRAFT = "stormcraft_incorporated"


class OnAnyCard(Trigger):
    watches = (CardPlayed,)


class TaglessCards(Measure):
    """Face up, the corporation and preludes included. A wild tag is no tag here."""

    def of(self, view: View) -> int:
        return sum(set(card.face_up_tags) <= {"wild"} for card in view.cards)


@dataclass(frozen=True)
class NoMoreThan(Measure):
    most: int
    measure: Measure

    def of(self, view: View) -> int:
        return min(self.measure.of(view), self.most)

    def scaling(self, wording: Wording) -> Phrase:
        return self.phrase(what=self.measure.scaling(wording), most=self.most)


@dataclass(frozen=True)
class DrawPerTags(Effect):
    """An event's own tag is not on the mat, but counts."""

    count: int
    tag: Tag

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        tags = OwnTags(self.tag).of(play.view(cause)) + 1
        play.draw(cause.player, tags // self.count, cause.why)


class ProduceForNewTags(Effect):
    """The card's tags are on the mat already, so a kind is new if it has them all."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.happening, CardPlayed)
        tags = cause.happening.card.face_up_tags
        new = sum(play.me.tags[tag] == tags.count(tag) for tag in {*tags} - {"wild", "event"})
        play.produce(cause.player, "megacredits", new, cause.why)


@dataclass(frozen=True)
class FloatersAsHeat(StandIn):
    worth: int

    def left_to_spend(self, play: MarsPlay, resource: Resource, amount: int, why: Reason) -> int:
        if resource != "heat":
            return amount

        def heat_beside(floaters: int) -> int:
            return max(amount - floaters * self.worth, 0)

        def faults(choice: HeatChoice) -> Iterator[Breach]:
            if choice.floaters > enough or choice.heat != heat_beside(choice.floaters):
                yield breach(Rule.WRONG_AMOUNT, amount=amount)
            yield from play.lacks_on_card(play.player, STORMCRAFT, choice.floaters)
            yield from play.lacks(play.player, "heat", choice.heat)

        enough = ceil(amount / self.worth)
        counts = range(min(play.me.resources_on(STORMCRAFT), enough) + 1)
        mixes = [HeatChoice(heat=heat_beside(count), floaters=count) for count in counts]
        answers = [mix for mix in mixes if mix.heat <= play.me.stock.heat] or mixes[-1:]
        question = Phrase("spend_heat", {"amount": amount})
        choice = play.choose(Pick(question, answers, of_kind(HeatChoice), faults)) or answers[0]
        play.add_to_card(play.player, STORMCRAFT, -choice.floaters, why)
        return choice.heat
